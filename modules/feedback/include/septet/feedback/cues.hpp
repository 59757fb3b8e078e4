#pragma once

#include <septet/engine/data/catalog.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/feedback/art.hpp>
#include <septet/pixel/particles.hpp>

namespace septet::feedback {

/// What is heard and seen when something happens. Nothing in the simulation depends on it.
struct Cue {
    static constexpr std::string_view noun = "cue";

    Asset<Sound> sound{}; ///< By default `find_sound` of the cue's name.
    float volume = 1;
    float rest = 0.05F;           ///< Seconds for which its sound is not played again, so that a crowd is no louder.
    Asset<pixel::Sheet> effect{}; ///< Played once on the spot. By default the picture `effects/` and the name.
    int count = 0;                ///< Of particles.
    pixel::ParticleStyle particles{};
    float height = 6; ///< Pixels above the spot at which the particles start.
    float shake = 0;  ///< Pixels.
    float shake_seconds = 0.25F;
    std::optional<Color> flash{}; ///< For the entity that it happens to.
    float flash_seconds = 0.1F;
    std::optional<Color> ring{};      ///< Of an explosion that plays this cue.
    Color arc = Color::rgb(0x8fd0ff); ///< Of the lightning of a `combat::Chain` whose damage's kind is this cue's name.
    float pitch = 1;
    float pitch_spread = 0; ///< Each playing is up to this share of `pitch` higher or lower: 0.1 gives 0.9 to 1.1.
    bool placed = true;     ///< Whether its sound is panned, and softer from beyond the view.
    std::string bus{};      ///< By default `sounds`.

    void visit(IVisitor& v);
};

/// Scene component: the cues by name. A preset defines its own with `DefinedBy::preset`; `cues.json` is laid over them.
class Cues : public Catalog<Cue> {};

/// Event: emit it to play a cue. A name with no cue, no sound and no effect is a warning, once.
/// With neither a position nor an entity, its sound has no place.
struct PlayCue {
    std::string name;
    glm::vec3 position{};
    EntityId entity{}; ///< Whom it happens to, if anyone.
};

/// Other cues for what happens to this entity: `{{{"hit", "clang"}, {"shoot", ""}}}`. An empty name plays none.
struct CueOverrides {
    std::map<std::string, std::string, std::less<>> cues{};

    void visit(IVisitor& v);
};

/// Loads the cue's files now, so that its first playing neither waits nor allocates. Throws if one is bad.
void preload_cue(Scene& scene, std::string_view name);

/// Emits `PlayCue` for the entity, if that can be found.
void play_cue(Scene& scene, std::string_view name, EntityId entity);

/// Plays the cue for the entity that a member of each event names: `cue_on(scene, &Jumped::entity, "jump")`.
template <class Event> void cue_on(Scene& scene, EntityId Event::* who, std::string name) {
    scene.on<Event>([&scene, who, name = std::move(name)](const Event& event) { play_cue(scene, name, event.*who); });
}

/// Hears PlayCue, and plays it. Reads Cues and CueOverrides.
class CueSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::feedback

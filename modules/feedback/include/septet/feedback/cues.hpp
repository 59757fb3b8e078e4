#pragma once

#include <septet/engine/data/catalog.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/feedback/art.hpp>
#include <septet/pixel/particles.hpp>

namespace septet::feedback {

/// The sound, particles, screen shake and flash that play when something happens. Nothing in the simulation depends on
/// a cue.
struct Cue {
    static constexpr std::string_view noun = "cue";

    Asset<Sound> sound{}; ///< If unset, it is `find_sound` of the cue's name.
    float volume = 1;     ///< From 0, silent, to 1.
    /// A cooldown in seconds, during which the sound is not played again, so that a crowd is no louder than one. A much
    /// nearer sound still plays.
    float rest = 0.05F;
    /// A sheet whose first clip plays once on the spot. If unset, it is the picture `effects/NAME`.
    Asset<pixel::Sheet> effect{};
    int count = 0; ///< How many particles burst out.
    pixel::ParticleStyle particles{};
    float height = 6; ///< Pixels above the spot at which the particles start.
    float shake = 0;  ///< Screen shake, in pixels.
    float shake_seconds = 0.25F;
    std::optional<Color> flash{}; ///< If set, the entity that the cue happens to flashes in this colour.
    float flash_seconds = 0.1F;
    std::optional<Color> ring{}; ///< If set, an explosion that plays this cue draws a ring of this colour.
    /// The colour of the lightning of a `combat::Chain`, if the `kind` of its damage is this cue's name.
    Color arc = Color::rgb(0x8fd0ff);
    float pitch = 1;
    float pitch_spread = 0; ///< Each playing is up to this share of `pitch` higher or lower: 0.1 gives 0.9 to 1.1.
    bool placed = true;     ///< Whether the sound is positional: panned, and quieter from outside the view.
    std::string bus{};      ///< The bus that the sound plays on. Empty means `sounds`.

    void visit(IVisitor& v);
};

/// Scene component: every `Cue`, by name. A preset defines its cues with `DefinedBy::preset`, and `cues.json` overrides
/// their fields.
class Cues : public Catalog<Cue> {};

/// Event: emit it to play a cue. A name that has no cue, no sound and no effect gives one warning. With neither a
/// position nor an entity, the sound is not positional.
struct PlayCue {
    std::string name;
    glm::vec3 position{};
    EntityId entity{}; ///< The entity that the cue happens to, if any.
};

/// Replaces cues for this entity alone, so that it can clang when it is hit, or shoot in silence.
struct CueOverrides {
    /// From the usual cue's name to the cue to play instead: `{"hit": "clang", "shoot": ""}`. An empty name plays
    /// nothing.
    std::map<std::string, std::string, std::less<>> cues{};

    void visit(IVisitor& v);
};

/// Loads the cue's files now, so that its first playing neither waits nor allocates. Throws if a file is bad.
void preload_cue(Scene& scene, std::string_view name);

/// Plays a cue at the entity, by emitting `PlayCue`. Does nothing if the entity is gone.
void play_cue(Scene& scene, std::string_view name, EntityId entity);

/// Plays the cue on each such event, at the entity in the member `who`: `cue_on(scene, &Jumped::entity, "jump")`.
template <class Event> void cue_on(Scene& scene, EntityId Event::* who, std::string name) {
    scene.on<Event>([&scene, who, name = std::move(name)](const Event& event) { play_cue(scene, name, event.*who); });
}

/// Hears PlayCue, and plays the cue's sound, effect, particles, shake and flash. Reads Cues and CueOverrides.
class CueSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::feedback

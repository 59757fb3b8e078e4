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
    float shake = 0;              ///< Pixels.
    std::optional<Color> flash{}; ///< For the entity that it happens to.
    float flash_seconds = 0.1F;

    void visit(IVisitor& v);
};

/// Scene component: the cues by name. A preset defines its own with `DefinedBy::preset`; `cues.json` is laid over them.
class Cues : public Catalog<Cue> {};

/// Event: emit it to play a cue. A name with no cue, no sound and no effect is a warning, once.
struct PlayCue {
    std::string name;
    glm::vec3 position{};
    EntityId entity{}; ///< Whom it happens to, if anyone.
};

/// Emits `PlayCue` for the entity, if that can be found.
void play_cue(Scene& scene, std::string_view name, EntityId entity);

/// Plays the cue for the entity that a member of each event names: `cue_on(scene, &Jumped::entity, "jump")`.
template <class Event> void cue_on(Scene& scene, EntityId Event::* who, std::string name) {
    scene.on<Event>([&scene, who, name = std::move(name)](const Event& event) { play_cue(scene, name, event.*who); });
}

/// Hears PlayCue, and plays it.
class CueSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::feedback

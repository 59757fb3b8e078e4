#pragma once

#include <septet/engine/platform/audio.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/pixel/particles.hpp>

namespace septet::topdown {

/// What is heard and seen when something happens.
struct Cue {
    Asset<Sound> sound{}; ///< By default `find_sound` of the cue's name.
    float volume = 1;
    Asset<pixel::Sheet> effect{}; ///< Played once on the spot. By default `find_sheet` of `effects/` and the name.
    int count = 0;                ///< Of particles.
    pixel::ParticleStyle particles{};
    float shake = 0; ///< Pixels.

    void visit(IVisitor& v);
};

/// Scene component: the cues by name. `cues.json` is laid over the built-in ones.
struct Cues {
    std::map<std::string, Cue, std::less<>> named{};

    /// Each cue is a field, so reading lays values over the cues as `cues.json` does.
    void visit(IVisitor& v);
};

/// Event: emit it to play a cue. A name with no cue, no sound and no effect is a warning, once.
struct PlayCue {
    std::string name;
    glm::vec3 position{};
};

/// Hears PlayCue, and plays it.
class CueSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Hears the events of combat, props and this module, and answers with PlayCue, Flash, Blink and rumble. Nothing in the
/// simulation depends on it.
class FeedbackSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Warns, once, if the loaded map's own `music` or `ambience` is misspelt, is no text or cannot be loaded.
/// `MusicSystem` calls it for each map.
void check_map_music(const Scene& scene);

/// Animate: plays the files in the properties `music` and `ambience` of the current room, or else of the map. It acts
/// only when they change or a map loads, so a game can play its own music in between.
class MusicSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void shutdown(Scene& scene) override;
    void animate(Scene& scene) override;

private:
    std::string music_;
    std::string ambience_;
    SoundId ambience_playing_ = SoundId::none;
    std::string map_;
    bool reloaded_ = false;
};

} // namespace septet::topdown

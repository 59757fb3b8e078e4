#pragma once

#include <septet/engine/platform/audio.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::feedback {

/// Warns once if the loaded map's own `music` or `ambience` is misspelt, is not a text, or cannot be loaded.
/// `MusicSystem` calls it for each map.
void check_map_music(const Scene& scene);

/// Goes back to the room's or the map's music in the next step, or to silence if they have none. Call it after playing
/// music of your own, as for a battle.
void resume_music(Scene& scene);

/// Plays a map's music. Animate: plays the files in the properties `music` and `ambience` of the current room, or else
/// of the map. It acts only when those properties change or a map loads, so a game can play its own music in between.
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
    bool resuming_ = false;
};

} // namespace septet::feedback

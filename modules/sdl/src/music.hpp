#pragma once

#include "subsystem.hpp"

#include <septet/engine/platform/audio.hpp>

#include <SDL_mixer.h>

namespace septet::sdl {

/// From 0 to 1 onto 0 to `full`; NaN is 0.
inline int mixer_level(float level, int full = MIX_MAX_VOLUME) {
    return level > 0 ? static_cast<int>(SDL_lroundf(SDL_min(level, 1.0F) * static_cast<float>(full))) : 0;
}

inline SDL_RWops* open_bytes(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

[[noreturn]] void throw_undecodable(const Asset<Sound>& sound);

/// The mixer's one stream of music, and the piece that waits for it to fade out.
class MusicPlayer {
public:
    MusicPlayer() = default;
    MusicPlayer(const MusicPlayer&) = delete;
    MusicPlayer& operator=(const MusicPlayer&) = delete;
    /// Freeing music that is fading out would wait for the fade.
    ~MusicPlayer() { Mix_HaltMusic(); }

    void play(const MusicRequest& request);
    /// Multiplies the volume of every piece.
    void set_gain(float gain);
    void update();

private:
    struct Piece {
        MusicRequest request;
        const Sound* version = nullptr; ///< A live reload makes another.
        std::string bytes;              ///< It is decoded as it plays, on the mixer's thread.
        Owned<Mix_Music, Mix_FreeMusic> music;
    };

    static std::unique_ptr<Piece> open(const MusicRequest& request);
    void restart_if_reloaded();

    std::unique_ptr<Piece> current_;
    std::unique_ptr<Piece> next_;
    bool changing_ = false;
    float gain_ = 1;
};

} // namespace septet::sdl

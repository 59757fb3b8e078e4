#include "music.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <cmath>

namespace septet::sdl {
namespace {

int fade_milliseconds(float seconds) {
    constexpr int longest_seconds = 600;
    return mixer_level(seconds / longest_seconds, longest_seconds * 1000);
}

} // namespace

void throw_undecodable(const Asset<Sound>& sound) {
    throw Error(fmt::format("{}: cannot be decoded: {}", sound.path(), SDL_GetError()));
}

std::unique_ptr<MusicPlayer::Piece> MusicPlayer::open(const MusicRequest& request) {
    auto piece = std::make_unique<Piece>(Piece{request, request.sound.get(), request.sound->bytes(), nullptr});
    piece->music.reset(Mix_LoadMUS_RW(open_bytes(piece->bytes), SDL_TRUE));
    return piece;
}

void MusicPlayer::restart_if_reloaded() {
    if (changing_ || !current_ || current_->version == current_->request.sound.get()) return;
    current_->version = current_->request.sound.get();
    std::unique_ptr<Piece> piece = open(current_->request);
    if (!piece->music || Mix_PlayingMusic() == 0) return;
    piece->request.fade_seconds = 0;
    piece->request.start_seconds = 0;
    next_ = std::move(piece);
    Mix_HaltMusic();
    changing_ = true;
}

void MusicPlayer::play(const MusicRequest& request) {
    Piece* wanted = changing_ ? next_.get() : current_.get();
    if (wanted != nullptr && wanted->request.sound == request.sound && (changing_ || Mix_PlayingMusic() != 0)) {
        wanted->request.volume = request.volume;
        set_gain(gain_);
        return;
    }

    std::unique_ptr<Piece> piece = request.sound ? open(request) : nullptr;
    if (piece && !piece->music) throw_undecodable(request.sound);
    next_ = std::move(piece);

    const int fade = fade_milliseconds(request.fade_seconds);
    if (fade == 0) {
        Mix_HaltMusic();
    } else if (!changing_) {
        Mix_FadeOutMusic(fade);
    }
    changing_ = true;
    update();
}

void MusicPlayer::set_gain(float gain) {
    gain_ = gain;
    if (current_) Mix_VolumeMusic(mixer_level(current_->request.volume * gain));
}

void MusicPlayer::update() {
    restart_if_reloaded();
    if (!changing_ || Mix_PlayingMusic() != 0) return;
    changing_ = false;
    current_ = std::move(next_);
    if (!current_) return;
    set_gain(gain_);
    const MusicRequest& request = current_->request;
    Mix_Music* music = current_->music.get();
    double start = request.start_seconds > 0 ? request.start_seconds : 0;
    if (start > 0) {
        const double length = Mix_MusicDuration(music);
        if (length > 0 && start >= length && !request.loop) return;
        start = length > 0 && std::isfinite(start) ? std::fmod(start, length) : 0;
    }
    if (Mix_FadeInMusicPos(music, request.loop ? -1 : 1, fade_milliseconds(request.fade_seconds), start) < 0) {
        throw_undecodable(request.sound);
    }
}

} // namespace septet::sdl

#include "run_audio.hpp"

#include <algorithm>
#include <utility>

namespace septet::detail {

void RunAudio::suspend() {
    if (suspended_) return;
    constexpr std::uint64_t maybe_still_playing = 1024;
    for (std::uint64_t id = played_; id >= first_audible_ && played_ - id < maybe_still_playing; --id)
        device_->stop(on_device(SoundId{id}));
    for (const Loop& loop : loops_) device_->stop(loop.on_device);
    device_->play_music({});
    suspended_ = true;
}

void RunAudio::resume() {
    if (!std::exchange(suspended_, false)) return;
    device_->set_volumes(volumes_);
    for (Loop& loop : loops_) loop.on_device = device_->play(loop.request);
    first_audible_ = played_ + 1;
    if (!music_.sound) return;
    MusicRequest rest = music_;
    rest.start_seconds += static_cast<float>(now_() - music_began_);
    if (rest.start_seconds > rest.fade_seconds) rest.fade_seconds = 0;
    device_->play_music(rest);
}

SoundId RunAudio::play(const SoundRequest& request) {
    const SoundId id{++played_};
    const SoundId heard = suspended_ ? SoundId::none : device_->play(request);
    if (!suspended_) device_id_offset_ = static_cast<std::uint64_t>(heard) - played_;
    if (request.loop && request.sound) loops_.push_back({id, request, heard});
    return id;
}

SoundId RunAudio::on_device(SoundId id) const {
    if (suspended_) return SoundId::none;
    if (const auto loop = std::ranges::find(loops_, id, &Loop::id); loop != loops_.end()) return loop->on_device;
    const auto number = static_cast<std::uint64_t>(id);
    return number >= first_audible_ && number <= played_ ? SoundId{number + device_id_offset_} : SoundId::none;
}

void RunAudio::adjust(SoundId id, float volume, float pan) {
    if (const auto loop = std::ranges::find(loops_, id, &Loop::id); loop != loops_.end()) {
        loop->request.volume = volume;
        loop->request.pan = pan;
    }
    if (!suspended_) device_->adjust(on_device(id), volume, pan);
}

void RunAudio::stop(SoundId id) {
    if (!suspended_) device_->stop(on_device(id));
    std::erase_if(loops_, [id](const Loop& loop) { return loop.id == id; });
}

void RunAudio::play_music(const MusicRequest& request) {
    if (!suspended_) device_->play_music(request);
    if (request.sound == music_.sound) {
        music_.volume = request.volume;
        return;
    }
    music_ = request;
    music_began_ = now_();
}

void RunAudio::set_volumes(const Volumes& volumes) {
    volumes_ = volumes;
    if (!suspended_) device_->set_volumes(volumes);
}

} // namespace septet::detail

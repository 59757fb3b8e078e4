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
    for (const auto& [name, bus] : buses_) device_->set_bus(name, {});
    suspended_ = true;
}

void RunAudio::resume() {
    if (!std::exchange(suspended_, false)) return;
    device_->set_volumes(volumes_);
    for (const auto& [name, bus] : buses_) device_->set_bus(name, bus);
    for (Loop& loop : loops_) {
        loop.on_device = device_->play(loop.request);
        if (loop.paused) device_->set_paused(loop.on_device, true);
    }
    first_audible_ = played_ + 1;
    if (!music_.sound) return;
    catch_up_with_music();
    MusicRequest rest = music_;
    if (rest.start_seconds > rest.fade_seconds) rest.fade_seconds = 0;
    device_->play_music(rest);
}

void RunAudio::catch_up_with_music() {
    const double now = now_();
    music_.start_seconds += static_cast<float>(now - std::exchange(music_began_, now)) * music_.pitch;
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

void RunAudio::set_pitch(SoundId id, float pitch) {
    if (const auto loop = std::ranges::find(loops_, id, &Loop::id); loop != loops_.end()) loop->request.pitch = pitch;
    if (!suspended_) device_->set_pitch(on_device(id), pitch);
}

void RunAudio::set_paused(SoundId id, bool paused) {
    if (const auto loop = std::ranges::find(loops_, id, &Loop::id); loop != loops_.end()) loop->paused = paused;
    if (!suspended_) device_->set_paused(on_device(id), paused);
}

void RunAudio::stop(SoundId id) {
    if (!suspended_) device_->stop(on_device(id));
    std::erase_if(loops_, [id](const Loop& loop) { return loop.id == id; });
}

void RunAudio::play_music(const MusicRequest& request) {
    if (!suspended_) device_->play_music(request);
    if (request.sound == music_.sound) {
        if (request.pitch != music_.pitch) catch_up_with_music();
        music_.volume = request.volume;
        music_.pitch = request.pitch;
        return;
    }
    music_ = request;
    music_began_ = now_();
}

void RunAudio::set_volumes(const Volumes& volumes) {
    volumes_ = volumes;
    if (!suspended_) device_->set_volumes(volumes);
}

void RunAudio::set_bus(std::string_view name, const Bus& bus) {
    auto found = buses_.find(name);
    if (found == buses_.end()) found = buses_.emplace(name, bus).first;
    found->second = bus;
    if (!suspended_) device_->set_bus(name, bus);
}

} // namespace septet::detail

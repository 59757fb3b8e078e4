#include "run_audio.hpp"

#include <algorithm>
#include <utility>

namespace septet::detail {

void RunAudio::suspend() {
    if (std::exchange(output_, Output::suspended) == Output::suspended) return;
    for (const std::vector<Heard>* sounds : {&recent_, &loops_, &in_doubt_}) {
        for (const Heard& heard : *sounds) {
            if (heard.id != SoundId::none) device_->stop(heard.on_device);
        }
    }
    std::ranges::fill(recent_, Heard{});
    loops_.clear();
    in_doubt_.clear();
    device_->play_music({});
    music_ = {};
    for (const std::string& name : std::exchange(buses_, {})) device_->set_bus(name, {});
}

void RunAudio::repeat() {
    if (output_ == Output::suspended) return;
    output_ = Output::repeating;
    for (std::vector<Heard>* sounds : {&recent_, &loops_}) {
        for (Heard& heard : *sounds) {
            if (heard.id > SoundId{wanted_.played}) in_doubt_.push_back(std::exchange(heard, {}));
        }
    }
    std::erase_if(loops_, [](const Heard& heard) { return heard.id == SoundId::none; });
    std::ranges::sort(in_doubt_, {}, &Heard::on_device);
}

void RunAudio::resume() {
    if (std::exchange(output_, Output::live) == Output::live) return;
    for (const Heard& wrong : in_doubt_) device_->stop(wrong.on_device);
    in_doubt_.clear();

    device_->set_volumes(wanted_.volumes);
    for (const std::string& name : std::exchange(buses_, {})) {
        if (!wanted_.buses.contains(name)) device_->set_bus(name, {});
    }
    for (const auto& [name, bus] : wanted_.buses) device_->set_bus(buses_.emplace_back(name), bus);
    resume_loops();
    if (!wanted_.music.sound && !music_) return;
    MusicRequest rest = rest_of_music();
    if (rest.start_seconds > rest.fade_seconds) rest.fade_seconds = 0;
    // Music that has ended would begin again.
    if (std::exchange(music_, rest.sound) != rest.sound || rest.loop) device_->play_music(rest);
}

void RunAudio::resume_loops() {
    std::erase_if(loops_, [this](const Heard& heard) {
        if (wanted_loop(heard.id) == nullptr) device_->stop(heard.on_device);
        return wanted_loop(heard.id) == nullptr;
    });
    for (const WantedAudio::Loop& loop : wanted_.loops) {
        if (const Heard* heard = find(loop.id)) {
            device_->adjust(heard->on_device, loop.request.volume, loop.request.pan);
            device_->set_pitch(heard->on_device, loop.request.pitch);
            device_->set_paused(heard->on_device, loop.paused);
            continue;
        }
        start(loop.id, loop.request);
        if (loop.paused) device_->set_paused(loops_.back().on_device, true);
    }
}

MusicRequest RunAudio::rest_of_music() const {
    MusicRequest rest = wanted_.music;
    rest.start_seconds += static_cast<float>(now_() - wanted_.music_began) * rest.pitch;
    return rest;
}

void RunAudio::start(SoundId id, const SoundRequest& request) {
    const auto outside = ArenaScope::outside();
    const bool loop = request.loop && request.sound;
    Heard heard{id, {}, request.sound, loop};
    const auto same = std::ranges::find_if(
        in_doubt_, [&](const Heard& earlier) { return earlier.sound == request.sound && earlier.loop == loop; });
    if (same == in_doubt_.end()) {
        heard.on_device = device_->play(request);
    } else {
        heard.on_device = same->on_device;
        in_doubt_.erase(same);
    }
    (loop ? loops_.emplace_back() : recent_[static_cast<std::uint64_t>(id) % most_recent]) = std::move(heard);
}

RunAudio::Heard* RunAudio::find(SoundId id) {
    if (const auto loop = std::ranges::find(loops_, id, &Heard::id); loop != loops_.end()) return &*loop;
    Heard& heard = recent_[static_cast<std::uint64_t>(id) % most_recent];
    return heard.id == id && id != SoundId::none ? &heard : nullptr;
}

WantedAudio::Loop* RunAudio::wanted_loop(SoundId id) const {
    const auto loop = std::ranges::find(wanted_.loops, id, &WantedAudio::Loop::id);
    return loop != wanted_.loops.end() ? &*loop : nullptr;
}

template <class Send> void RunAudio::with_device(SoundId id, const Send& send) {
    const Heard* heard = find(id);
    // A loop is set right when the run resumes, and must not go through its past again.
    if (heard == nullptr || (heard->loop && output_ == Output::repeating)) return;
    const auto outside = ArenaScope::outside();
    send(heard->on_device);
}

SoundId RunAudio::play(const SoundRequest& request) {
    const auto beside = ArenaScope::beside(&wanted_);
    const SoundId id{++wanted_.played};
    if (output_ != Output::suspended) start(id, request);
    if (request.loop && request.sound) wanted_.loops.push_back({id, request});
    return id;
}

void RunAudio::adjust(SoundId id, float volume, float pan) {
    if (WantedAudio::Loop* loop = wanted_loop(id)) {
        loop->request.volume = volume;
        loop->request.pan = pan;
    }
    with_device(id, [&](SoundId heard) { device_->adjust(heard, volume, pan); });
}

void RunAudio::set_pitch(SoundId id, float pitch) {
    if (WantedAudio::Loop* loop = wanted_loop(id)) loop->request.pitch = pitch;
    with_device(id, [&](SoundId heard) { device_->set_pitch(heard, pitch); });
}

void RunAudio::set_paused(SoundId id, bool paused) {
    if (WantedAudio::Loop* loop = wanted_loop(id)) loop->paused = paused;
    with_device(id, [&](SoundId heard) { device_->set_paused(heard, paused); });
}

void RunAudio::stop(SoundId id) {
    with_device(id, [&](SoundId heard) {
        device_->stop(heard);
        std::erase_if(loops_, [id](const Heard& loop) { return loop.id == id; });
    });
    std::erase_if(wanted_.loops, [id](const WantedAudio::Loop& loop) { return loop.id == id; });
}

void RunAudio::play_music(const MusicRequest& request) {
    if (output_ == Output::live) {
        const auto outside = ArenaScope::outside();
        device_->play_music(request);
        music_ = request.sound;
    }
    MusicRequest& music = wanted_.music;
    const bool same = request.sound == music.sound;
    if (!same || request.pitch != music.pitch) {
        music = same ? rest_of_music() : request;
        wanted_.music_began = now_();
    }
    music.volume = request.volume;
    music.pitch = request.pitch;
}

void RunAudio::set_volumes(const Volumes& volumes) {
    wanted_.volumes = volumes;
    const auto outside = ArenaScope::outside();
    if (output_ == Output::live) device_->set_volumes(volumes);
}

void RunAudio::set_bus(std::string_view name, const Bus& bus) {
    const auto beside = ArenaScope::beside(&wanted_);
    auto found = wanted_.buses.find(name);
    if (found == wanted_.buses.end()) found = wanted_.buses.emplace(name, bus).first;
    found->second = bus;
    if (output_ != Output::live) return;
    const auto outside = ArenaScope::outside();
    device_->set_bus(name, bus);
    if (std::ranges::find(buses_, name) == buses_.end()) buses_.emplace_back(name);
}

void RunAudio::update() {
    const auto outside = ArenaScope::outside();
    device_->update();
}

} // namespace septet::detail

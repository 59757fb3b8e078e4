#include "scene/scene_audio.hpp"

#include <algorithm>
#include <utility>

namespace septet::detail {

SceneAudio::~SceneAudio() {
    for (const Loop& loop : loops_) device_.stop(loop.id);
}

void SceneAudio::set_covered(bool covered) {
    if (std::exchange(covered_, covered) == covered) return;
    for (const Loop& loop : loops_) device_.set_paused(loop.id, covered || loop.paused);
}

SoundId SceneAudio::play(const SoundRequest& request) {
    request.check();
    const SoundId id = device_.play(request);
    if (request.loop && request.sound) {
        loops_.push_back({id});
        if (covered_) device_.set_paused(id, true);
    }
    return id;
}

void SceneAudio::set_pitch(SoundId id, float pitch) {
    check_pitch(pitch);
    device_.set_pitch(id, pitch);
}

void SceneAudio::set_paused(SoundId id, bool paused) {
    const auto loop = std::ranges::find(loops_, id, &Loop::id);
    if (loop != loops_.end()) loop->paused = paused;
    device_.set_paused(id, paused || (covered_ && loop != loops_.end()));
}

void SceneAudio::stop(SoundId id) {
    std::erase_if(loops_, [id](const Loop& loop) { return loop.id == id; });
    device_.stop(id);
}

void SceneAudio::play_music(const MusicRequest& request) {
    request.check();
    device_.play_music(request);
}

void SceneAudio::set_bus(std::string_view name, const Bus& bus) {
    bus.check(name);
    device_.set_bus(name, bus);
}

} // namespace septet::detail

#include "playback.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <chrono>
#include <utility>

namespace septet::detail {
namespace {

/// Long beside a picture, which is all that a seek costs more than a headless run.
constexpr std::chrono::milliseconds seek_slice{200};
constexpr double seconds_between_reloads = 0.1;

} // namespace

Playback::Playback(Timeline& timeline, PlaybackOptions options) : timeline_(timeline), options_(std::move(options)) {
    if (!options_.seeks.empty()) timeline_.seek(options_.seeks.front());
}

bool Playback::advance(double seconds) {
    if (timeline_.seeking()) return advance();
    if (std::exchange(just_sought_, false)) seconds = 0; // they went on the seek
    reload(seconds);
    if (!paused_) pacer_.pass(seconds, states().services().dt, time_scale_);
    for (; steps_asked_ > 0; --steps_asked_) {
        if (!advance()) return false;
    }
    while (!paused_ && pacer_.take_step()) {
        if (!advance()) return false;
    }
    return !at_last_frame();
}

bool Playback::advance() {
    if (!timeline_.seeking()) return !at_last_frame() && step();
    seek_a_slice();
    return true;
}

bool Playback::step() {
    try {
        if (!timeline_.step()) return false;
        if (step_problem_.empty()) return true;
        step_problem_.clear();
    } catch (const std::exception& error) {
        if (!forgiving_ || !edited()) throw;
        step_problem_ = fmt::format("paused on frame {}: {}", timeline_.frame(), error.what());
        states().services().warn(step_problem_);
        set_paused(true);
    }
    list_problems();
    return true;
}

void Playback::draw_forgiving(FunctionRef<void()> draw) {
    std::string problem;
    try {
        draw();
    } catch (const std::exception& error) {
        if (!forgiving_ || !edited()) throw;
        problem = fmt::format("cannot draw: {}", error.what());
    }
    if (problem == draw_problem_) return;
    draw_problem_ = std::move(problem);
    if (!draw_problem_.empty()) states().services().warn(draw_problem_);
    list_problems();
}

void Playback::seek_a_slice() {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + seek_slice;
    const bool can_stay = timeline_.going_back() && options_.seeks.empty();
    try {
        timeline_.seek_on([&] { return Clock::now() >= deadline; });
    } catch (const std::exception& error) {
        if (!can_stay) throw;
        seek_problem_ = fmt::format("cannot rewind: {}", error.what());
        states().services().warn(seek_problem_);
        list_problems();
    }
    pacer_ = {};
    just_sought_ = true;
    if (timeline_.seeking() || options_.seeks.empty()) return;
    options_.seeks.pop_front();
    if (!options_.seeks.empty()) timeline_.seek(options_.seeks.front());
}

void Playback::reload(double seconds) {
    since_reload_ += seconds;
    if (options_.reload == nullptr || since_reload_ < seconds_between_reloads) return;
    since_reload_ = 0;
    if (options_.reload(*states().services().assets)) {
        timeline_.mark_edited();
        seek_problem_.clear();
        if (!step_problem_.empty()) set_paused(false);
    }
    list_problems();
}

void Playback::list_problems() {
    const auto& of_files = states().services().assets->reload_problems();
    problems_.assign(of_files.begin(), of_files.end());
    for (const std::string* own : {&step_problem_, &draw_problem_, &seek_problem_}) {
        if (!own->empty()) problems_.push_back(*own);
    }
}

void Playback::set_paused(bool on) {
    paused_ = on;
    if (on) pacer_ = {}; // It shows the last step as it is, and goes on from just there.
}

void Playback::step_once() {
    set_paused(true);
    steps_asked_ += 1;
}

void Playback::set_time_scale(float scale) {
    if (!(scale >= 0)) throw Error(fmt::format("the time scale cannot be {}", scale));
    time_scale_ = std::min(scale, max_time_scale);
}

void Playback::seek(std::uint64_t frame) {
    timeline_.seek(frame);
    options_.seeks.clear();
    steps_asked_ = 0;
    step_problem_.clear();
    seek_problem_.clear();
    list_problems();
}

std::optional<float> Playback::seek_progress() const {
    return timeline_.seeking() ? std::optional(timeline_.seek_progress()) : std::nullopt;
}

} // namespace septet::detail

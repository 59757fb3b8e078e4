#include "playback.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <chrono>
#include <utility>

namespace septet::detail {
namespace {

/// Long beside drawing a frame, which is all that a seek costs more than a headless run.
constexpr std::chrono::milliseconds seek_slice{200};
constexpr double seconds_between_reloads = 0.1;
constexpr double save_notice_seconds = 3;

} // namespace

Playback::Playback(Timeline& timeline, PlaybackOptions options) : timeline_(timeline), options_(std::move(options)) {
    if (!options_.seeks.empty()) timeline_.seek(options_.seeks.front());
    // From now on a scene waits for a broken file, the first scene too.
    if (options_.reload != nullptr && !options_.only_match) options_.reload(*timeline_.states().services().assets);
}

bool Playback::advance(double seconds) {
    if (const IMatch* online = match()) {
        timestep_.accumulate(seconds, states().services().dt, online->pace());
        int steps = 0;
        while (timestep_.consume_step()) ++steps;
        return advance_match(seconds, steps);
    }
    if (options_.match != nullptr) {
        const bool going = advance_match(seconds, 0);
        if (match() != nullptr) return going;
    }
    if (timeline_.seeking() && !waiting()) return advance();
    if (std::exchange(just_sought_, false)) seconds = 0; // they went on the seek
    reload(seconds);
    waited_ = waiting() ? waited_ + seconds : 0;
    if (options_.frames && waited_ > max_scripted_wait_seconds) throw Error(std::string(states().waiting_error()));
    if (save_notice_seconds_ > 0) {
        save_notice_seconds_ -= seconds;
        if (save_notice_seconds_ <= 0) hide_save_notice();
    }
    if (timeline_.seeking()) return true;
    if (!paused_) timestep_.accumulate(seconds, states().services().dt, time_scale_);
    for (; steps_asked_ > 0; --steps_asked_) {
        if (!advance()) return false;
    }
    while (!paused_ && timestep_.consume_step()) {
        if (!advance()) return false;
    }
    return !at_last_frame();
}

bool Playback::advance_match(double seconds, int steps) {
    const bool going = options_.match->advance(seconds, steps);
    if (const LobbyStatus status = options_.match->status();
        options_.only_match && status.stage == LobbyStatus::Stage::failed)
        throw Error(status.problem);
    return going;
}

IMatch* Playback::match() const {
    return options_.match != nullptr && (options_.only_match || options_.match->started()) ? options_.match : nullptr;
}

Input& Playback::device_input() const {
    return match() != nullptr ? match()->local_input() : *timeline_.states().services().input;
}

float Playback::alpha() const {
    // Between the last two steps, things move forwards.
    return timeline_.run() != nullptr && timeline_.run()->has_rewound() ? 1 : timestep_.alpha();
}

bool Playback::advance() {
    if (IMatch* online = match()) {
        online->wait();
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> passed = now - std::exchange(match_advanced_, now);
        return advance_match(passed.count(), std::numeric_limits<int>::max());
    }
    if (!timeline_.seeking()) return !at_last_frame() && step();
    seek_a_slice();
    return true;
}

bool Playback::step() {
    try {
        // Only a step's own saves are told of, and not those of the setup or of a seek.
        const auto unkept = [run = timeline_.run()] { return run != nullptr && run->saves().take_unkept_change(); };
        unkept();
        if (!timeline_.step()) return false;
        if (unkept()) {
            save_notice_seconds_ = save_notice_seconds;
        } else if (save_notice_seconds_ > 0 && timeline_.run()->saves().last_change_kept()) {
            save_notice_seconds_ = 0;
        } else if (step_problem_.empty()) {
            return true;
        }
        step_problem_.clear();
    } catch (const std::exception& error) {
        if (!catches_errors_ || !edited()) throw;
        step_problem_ = fmt::format("paused on frame {}: {}", timeline_.frame(), error.what());
        states().services().warn(step_problem_);
        set_paused(true);
    }
    list_problems();
    return true;
}

void Playback::try_drawing(FunctionRef<void()> draw) {
    std::string problem;
    try {
        draw();
    } catch (const std::exception& error) {
        if (!catches_errors_ || !edited()) throw;
        problem = fmt::format("cannot draw: {}", error.what());
    }
    if (problem == draw_problem_) return;
    draw_problem_ = std::move(problem);
    if (!draw_problem_.empty()) states().services().warn(draw_problem_);
    list_problems();
}

void Playback::hide_save_notice() {
    save_notice_seconds_ = 0;
    list_problems();
}

void Playback::seek_a_slice() {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + seek_slice;
    const bool can_stay = timeline_.going_back() && options_.seeks.empty();
    try {
        timeline_.continue_seek([&] { return Clock::now() >= deadline; });
    } catch (const std::exception& error) {
        if (!can_stay) throw;
        seek_problem_ = fmt::format("cannot rewind: {}", error.what());
        states().services().warn(seek_problem_);
        list_problems();
    }
    timestep_ = {};
    just_sought_ = true;
    if (timeline_.seeking() || options_.seeks.empty()) return;
    options_.seeks.pop_front();
    if (!options_.seeks.empty()) timeline_.seek(options_.seeks.front());
}

void Playback::reload(double seconds) {
    since_reload_ += seconds;
    if (options_.reload == nullptr || since_reload_ < seconds_between_reloads) return;
    since_reload_ = 0;
    const bool setup_failed = waiting() && timeline_.frame() == 0;
    if (options_.reload(*states().services().assets)) {
        setup_failed ? timeline_.restart() : timeline_.mark_reloaded();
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
    if (save_notice_seconds_ > 0)
        problems_.emplace_back("Not saved to disk: this is a replay, or there is no save folder");
}

void Playback::set_paused(bool on) {
    paused_ = on;
    if (on) timestep_ = {}; // It shows the last step as it is, and goes on from just there.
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

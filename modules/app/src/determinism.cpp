// Two plays are compared by one checksum a frame, which finds the frame. Further plays then look inside that frame,
// after each system.

#include "determinism.hpp"

#include "difference.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/checksum.hpp>
#include <septet/engine/scene/dump.hpp>
#include <septet/engine/scene/profiler.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace septet::detail {
namespace {

/// The state at one point of a frame, and what has run last.
struct Sample {
    std::string after;
    std::uint64_t checksum = 0;
    std::shared_ptr<const Value> dump;
};

struct Trial {
    std::vector<std::uint64_t> checksums; ///< After the setup, and after each step.
    std::vector<Sample> samples;          ///< Those of its last frame, or just the end of that.
};

class Trials {
public:
    Trials(const RunContext& context, const Recording& recording, const StateSetup& setup)
        : context_(context), recording_(recording), setup_(setup) {}

    /// Plays up to `frames`, but no further than it agrees with `other`. It looks inside the step to `frames` if asked.
    Trial play(std::uint64_t frames, bool look_inside, const Trial* other = nullptr) {
        // So that even a clock that counts whole seconds reads differently in each play.
        std::this_thread::sleep_until(next_start_);
        Trial trial;
        std::uint64_t above = 0;
        bool inside = false;
        RunContext context = context_;
        context.services.assets = std::make_shared<Assets>(context.services.files);
        context.services.profiler = std::make_shared<Profiler>();
        context.services.after_system = [&](const Scene& scene, Pass pass, std::string_view system) {
            if (inside) note(trial, scene, describe(pass, system, trial.samples.empty()));
            // A menu's scene steps above the topmost one that was made from a setup.
            const StateStack* stack = scene.services().states;
            if (pass == Pass::animate && system.empty() && stack != nullptr && stack->top_scene() != &scene)
                above = 3 * checksum(scene);
        };
        Run run(context, recording_, Run::Kind::replay);
        StateStack& states = run.states();
        states.push(setup_);
        for (bool going = true; going;) {
            const Scene* top = states.top_scene();
            trial.checksums.push_back((top == nullptr ? 0 : checksum(*top)) + std::exchange(above, 0));
            const std::size_t last = trial.checksums.size() - 1;
            const bool agrees =
                other == nullptr || (last < other->checksums.size() && other->checksums[last] == trial.checksums[last]);
            if (!agrees || run.frame() == frames) break;
            inside = look_inside && run.frame() + 1 == frames;
            going = states.step();
        }
        if (const Scene* top = states.top_scene())
            note(trial, *top, run.frame() == 0 ? "the game's setup" : "the change of scene or the frame's end");
        // `time` may lag the precise clock by a tick.
        next_start_ = std::chrono::ceil<std::chrono::seconds>(Clock::now()) + std::chrono::milliseconds(20);
        return trial;
    }

private:
    using Clock = std::chrono::system_clock;

    static std::string describe(Pass pass, std::string_view system, bool first) {
        if (first) return "the scene's setup, or an event between frames";
        if (system.empty()) return fmt::format("an event handler after the pass {}", enum_name(pass));
        return fmt::format("system {} ({})", system, enum_name(pass));
    }

    static void note(Trial& trial, const Scene& scene, std::string after) {
        const std::uint64_t sum = checksum(scene);
        const bool unchanged = !trial.samples.empty() && trial.samples.back().checksum == sum;
        auto state = unchanged ? trial.samples.back().dump : std::make_shared<const Value>(dump(scene));
        trial.samples.push_back({std::move(after), sum, std::move(state)});
    }

    const RunContext& context_;
    const Recording& recording_;
    const StateSetup& setup_;
    Clock::time_point next_start_;
};

/// Empty if they agree.
std::string sample_difference(const Trial& first, const Trial& second) {
    for (std::size_t i = 0; i < std::min(first.samples.size(), second.samples.size()); ++i) {
        const Sample& a = first.samples[i];
        const Sample& b = second.samples[i];
        if (a.after != b.after) return fmt::format("{} runs, and then {} in its place", a.after, b.after);
        if (a.checksum != b.checksum) return fmt::format("{}: {}", a.after, first_difference(*a.dump, *b.dump));
    }
    return {};
}

[[noreturn]] void throw_difference(std::uint64_t frame, std::string_view what) {
    throw Error(fmt::format("two plays of the same input differ on frame {}: {}", frame, what));
}

/// What is left to chance may come out the same in two plays, or differ sooner than it did before.
[[noreturn]] void throw_cause(Trials& trials, const Trial& differing) {
    constexpr int most_plays = 8;
    const std::uint64_t found_on = differing.checksums.size() - 1;
    std::uint64_t frame = found_on;
    Trial first = trials.play(frame, true);
    for (int plays = 0; plays < most_plays; ++plays) {
        const Trial second = trials.play(frame, true, &first);
        if (const std::uint64_t reached = second.checksums.size() - 1; reached < frame) {
            frame = reached;
            first = trials.play(frame, true);
        } else if (const std::string what = sample_difference(first, second); !what.empty()) {
            throw_difference(frame, what);
        }
    }
    if (frame == found_on && !first.samples.empty() && !differing.samples.empty()) {
        const std::string what = first_difference(*first.samples.back().dump, *differing.samples.back().dump);
        if (!what.empty()) throw_difference(frame, what + "; it is too rare to catch its system");
    }
    // As when a static variable is set only once: every play but the very first is the same.
    throw_difference(found_on, "later plays did not show it again; is there a static or global variable?");
}

constexpr std::string_view checksums_heading = "septet checksums 1";

std::vector<std::string_view> filled_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
        lines.push_back(text.substr(at, text.find_last_not_of(" \t", end - 1) + 1 - at));
        at = end;
    }
    return lines;
}

} // namespace

std::uint64_t check_determinism(const RunContext& context, const Recording& recording, const StateSetup& setup,
                                std::uint64_t frames) {
    Trials trials(context, recording, setup);
    const Trial first = trials.play(frames, false);
    const Trial second = trials.play(frames, false, &first);
    if (second.checksums == first.checksums) return first.checksums.size() - 1;
    if (std::ranges::mismatch(second.checksums, first.checksums).in1 == second.checksums.end())
        throw_difference(second.checksums.size(), "the game goes on, and then it has ended");
    throw_cause(trials, second);
}

std::string checksums_of(const RunContext& context, const Recording& recording, const StateSetup& setup,
                         std::uint64_t frames) {
    std::string text = fmt::format("{}\n", checksums_heading);
    const Trial trial = Trials(context, recording, setup).play(frames, false);
    for (const std::uint64_t sum : trial.checksums) text += fmt::format("{:016x}\n", sum);
    return text;
}

void compare_checksums(std::string_view ours, std::string_view theirs, std::string_view file) {
    const std::string decoded = decode_text(theirs, file);
    const std::vector<std::string_view> own = filled_lines(ours);
    const std::vector<std::string_view> other = filled_lines(decoded);
    if (other.size() < 2 || other.front() != checksums_heading)
        throw Error(
            fmt::format("{}: it does not start with \"{}\"; write it with --checksums", file, checksums_heading));
    const auto [here, there] = std::ranges::mismatch(own, other);
    const auto frame = here - own.begin() - 1;
    if (here != own.end() && there != other.end()) {
        throw Error(fmt::format(
            "{}: this build first differs on frame {}; to see how, give both builds --frames {} --dump FILE", file,
            frame, frame));
    }
    if (own.size() != other.size())
        throw Error(fmt::format("{}: it has {} frames, and this play has {}", file, other.size() - 2, own.size() - 2));
}

} // namespace septet::detail

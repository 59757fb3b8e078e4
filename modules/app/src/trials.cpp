#include "trials.hpp"

#include "difference.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/scene/checksum.hpp>
#include <septet/engine/scene/dump.hpp>
#include <septet/engine/scene/profiler.hpp>

#include <fmt/format.h>

#include <thread>

namespace septet::detail {
namespace {

constexpr const char* in_setup = "the game's setup";
constexpr const char* at_frames_end = "the change of scene or the frame's end";

std::string describe_turn(Pass pass, std::string_view system, bool first) {
    if (first) return "the scene's setup, or an event between frames";
    if (system.empty()) return fmt::format("an event handler after the pass {}", enum_name(pass));
    return fmt::format("system {} ({})", system, enum_name(pass));
}

void add_sample(Trial& trial, const Scene& scene, std::string after) {
    const auto in_game = [&scene](auto read) {
        const auto beside = ArenaScope::beside(&scene);
        return read(scene);
    };
    const std::uint64_t sum = in_game(checksum);
    if (!trial.samples.empty() && trial.samples.back().checksum == sum)
        return trial.samples.push_back({std::move(after), sum, trial.samples.back().dump});
    const Value state = in_game([](const Scene& each) { return dump(each); });
    trial.samples.push_back({std::move(after), sum, std::make_shared<const Value>(state)});
}

} // namespace

Trial Trials::play(std::uint64_t frames, bool look_inside, const Trial* other, const TrialHooks& hooks) {
    // So that even a clock that counts whole seconds reads differently in each play.
    if (!hooks.before_step) std::this_thread::sleep_until(next_start_);
    Trial trial;
    RunContext context = context_;
    context.services.assets = std::make_shared<Assets>(context.services.files);
    context.services.profiler = std::make_shared<Profiler>();
    std::optional<Run> run;
    bool inside = false;
    bool first_turn = true;
    context.services.after_system = [&](const Scene& scene, Pass pass, std::string_view system) {
        const auto outside = ArenaScope::outside();
        const auto what = [&, first = std::exchange(first_turn, false)] { return describe_turn(pass, system, first); };
        if (inside) add_sample(trial, scene, what());
        if (hooks.after) hooks.after(*run, what);
    };

    run.emplace(context, recording_, Run::Kind::replay).begin(setup_);
    const auto last_turn = [&run] { return std::string(run->frame() == 0 ? in_setup : at_frames_end); };
    for (bool going = true; going;) {
        if (hooks.after) hooks.after(*run, last_turn);
        trial.checksums.push_back(frame_checksum(run->states()));
        const std::size_t last = trial.checksums.size() - 1;
        const bool agrees =
            other == nullptr || (last < other->checksums.size() && other->checksums[last] == trial.checksums[last]);
        if (!agrees || run->frame() == frames) break;
        if (hooks.before_step) hooks.before_step(*run);
        inside = look_inside && run->frame() + 1 == frames;
        first_turn = true;
        going = run->step();
    }
    if (const Scene* top = run->states().top_scene()) add_sample(trial, *top, last_turn());
    const std::shared_ptr<IArena> arena = run->arena();
    run.reset();
    if (arena) trial.bytes_left = arena->live_bytes();
    // `time` may lag the precise clock by a tick.
    next_start_ = std::chrono::ceil<std::chrono::seconds>(Clock::now()) + std::chrono::milliseconds(20);
    return trial;
}

std::string sample_difference(const Trial& first, const Trial& second) {
    for (std::size_t i = 0; i < std::min(first.samples.size(), second.samples.size()); ++i) {
        const Sample& a = first.samples[i];
        const Sample& b = second.samples[i];
        if (a.after != b.after) return fmt::format("{} runs, and then {} in its place", a.after, b.after);
        if (a.checksum != b.checksum) return fmt::format("{}: {}", a.after, first_difference(*a.dump, *b.dump));
    }
    return {};
}

} // namespace septet::detail

#include "rollback_check.hpp"

#include "trials.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/null.hpp>
#include <septet/engine/states/match.hpp>

#include <fmt/format.h>

namespace septet::detail {
namespace {

constexpr const char* where_state_belongs =
    "Keep a game's state in components, and make a cache under ArenaScope::outside()";

/// Before each step, plays some with made-up input and takes them back.
class WrongGuesses {
public:
    void operator()(Run& run) {
        constexpr std::uint64_t frames_between_pictures = 64;
        const Run::Snapshot before = run.save();
        const bool is_long = before.frame % max_guessed_frames == 0;
        most_bytes_ = std::max(most_bytes_, run.arena()->live_bytes());
        const Recording nothing;
        run.input().follow(nothing);
        const auto start = std::chrono::steady_clock::now();
        std::vector<Run::Snapshot> snapshots;
        try {
            while (snapshots.size() < (is_long ? max_guessed_frames : 1)) {
                guess(run.input());
                if (!run.step() || !is_long) break;
                frame_checksum(run.states());
                snapshots.push_back(run.save());
            }
            if (before.frame % frames_between_pictures == 1) run.states().render(*renderer_);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): in a match too, only a right guess can fail
        }
        run.restore(before);
        run.recorder.forget_future();
        if (snapshots.size() == max_guessed_frames) times_.emplace_back(std::chrono::steady_clock::now() - start);
    }

    /// What a match would pay.
    std::string costs() {
        if (times_.empty()) return {};
        std::ranges::sort(times_);
        return fmt::format(
            "\nA rollback of {} frames takes {:.2f} ms, and one in a hundred over {:.2f}. The state is at "
            "most {:.2f} MB.",
            max_guessed_frames, times_[times_.size() / 2].count(), times_[times_.size() * 99 / 100].count(),
            static_cast<double>(most_bytes_) / 1e6);
    }

private:
    void guess(Input& input) {
        using Kind = InputChange::Kind;
        const int player = random_.chance(0.5F) ? 0 : random_.integer(0, max_players - 1);
        for (const auto& [name, binding] : input.bindings(player).actions) {
            const Kind kind = input.is_down(name, player) ? Kind::release : Kind::press;
            if (random_.chance(0.15F)) input.queue({.kind = kind, .player = player, .name = name});
        }
        for (const auto& [name, binding] : input.bindings(player).axes) {
            const glm::vec2 value{random_.real(-1, 1), random_.real(-1, 1)};
            if (random_.chance(0.3F)) input.queue({.kind = Kind::axis, .player = player, .name = name, .value = value});
        }
    }

    Random random_{1};
    std::vector<std::chrono::duration<double, std::milli>> times_;
    std::size_t most_bytes_ = 0;
    std::shared_ptr<IRenderer> renderer_ = linked_rollback()->wrap(std::make_shared<NullRenderer>());
};

/// Looks for a static variable that points into the arena whenever something has been allocated, and after each step.
class StaticSearch {
public:
    void operator()(const Run& run, FunctionRef<std::string()> what) {
        const std::pair now(run.frame(), run.arena()->live_bytes());
        if (found_ || std::exchange(searched_, now) == now) return;
        if (const std::optional<std::uintptr_t> address = run.arena()->find_static()) {
            found_ = fmt::format("on frame {}, {} leaves a static or global variable pointing into the game's memory, "
                                 "where a rollback would break it. {}. To name the variable, give gdb the program and "
                                 "\"info symbol {:#x}\"",
                                 run.frame(), what(), where_state_belongs, *address);
        }
    }
    const std::optional<std::string>& found() const { return found_; }

private:
    std::pair<std::uint64_t, std::size_t> searched_;
    std::optional<std::string> found_;
};

} // namespace

std::string check_rollback(const RunContext& context, const Recording& recording, const StateSetup& setup,
                           std::uint64_t frames) {
    Trials trials(context, recording, setup);
    StaticSearch search;
    const TrialHooks unhurried{.before_step = [](Run&) {}};
    const Trial straight = trials.play(frames, false, nullptr, {unhurried.before_step, std::ref(search)});
    if (search.found()) throw Error(*search.found());
    if (straight.bytes_left > 0) {
        throw Error(
            fmt::format("{} bytes that the game allocated have outlived it, and a rollback would break whatever "
                        "holds them: a variable that the setup has captured, a static one, or an asset. {}",
                        straight.bytes_left, where_state_belongs));
    }

    WrongGuesses guesses;
    const Trial guessing = trials.play(frames, false, &straight, {std::ref(guesses)});
    if (guessing.checksums == straight.checksums) {
        return fmt::format("A play with rollbacks agrees with a straight one on all {} frames.{}",
                           straight.checksums.size() - 1, guesses.costs());
    }
    const std::uint64_t frame = guessing.checksums.size() - 1;
    const Trial first = trials.play(frame, true, nullptr, unhurried);
    const std::string what = sample_difference(first, trials.play(frame, true, nullptr, {WrongGuesses()}));
    throw Error(fmt::format("a play with rollbacks differs from a straight one on frame {}{}{}. Something outside the "
                            "game's memory has changed, as a static or captured variable would",
                            frame, what.empty() ? "" : ": ", what));
}

} // namespace septet::detail

// Two plays are compared by one checksum a frame, which finds the frame. Further plays then look inside that frame,
// after each system.

#include "determinism.hpp"

#include "difference.hpp"
#include "trials.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::detail {
namespace {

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

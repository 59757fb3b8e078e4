#pragma once

#include "grid.hpp"

namespace septet::motion {

/// Up to four neighbours in a grid's order, to be tested against one of a batch of askers.
struct Probe {
    std::uint32_t at;
    std::uint32_t tag; ///< The asker above 8 bits, and below them how many are left in the run.

    std::uint32_t asker() const { return tag >> 8U; }
    /// The lanes that are in the run.
    lanes::Ints valid() const { return lanes::counting_from(0) < static_cast<std::int32_t>(tag & 255U); }
};

/// In one list.
inline constexpr std::size_t most_probes = 256;

/// One who searches.
struct Asker {
    lanes::Floats area;
    Layers mask;
};

/// A run of a grid's order.
struct GridRun {
    std::uint32_t first;
    std::uint32_t end;
};

/// Searches a grid for a whole batch at once. How many neighbours each has cannot be foreseen, and a loop over them
/// would spend most of its time on wrongly guessed branches. So the runs are cut into probes without branching, and
/// `test(std::span<const Probe>)` takes long lists of them; it gives whether to go on.
/// `clip(asker, run, cells)` may shorten a run that is unusually long.
template <class Clip, class Test> void probe(const Grid& grid, std::span<const Asker> askers, Clip clip, Test test) {
    constexpr std::uint32_t at_once = 4;
    constexpr std::uint32_t longest_short_run = at_once * lanes::width;
    constexpr std::size_t batch = most_probes - 2 * std::size_t{at_once};
    std::array<Probe, most_probes> probes;
    std::size_t count = 0;
    bool going = true;
    const auto flush = [&] {
        going = going && test(std::span<const Probe>(probes.data(), count));
        count = 0;
    };
    const auto add_short = [&](std::uint32_t asker, std::uint32_t first, std::uint32_t length) {
        const std::uint32_t tag = asker << 8U | length;
        const lanes::Words two = lanes::Words{first, tag, first, tag} + lanes::Words{0, 0, 4, 0U - 4};
        const lanes::Words two_more = two + lanes::Words{8, 0U - 8, 8, 0U - 8};
        std::memcpy(&probes[count], &two, sizeof two);
        std::memcpy(&probes[count + 2], &two_more, sizeof two_more);
        count += (length + lanes::width - 1) / lanes::width;
    };

    Layers masks = 0;
    for (const Asker& asker : askers) masks |= asker.mask;
    for (const CellGroup& shared : grid.groups()) {
        if ((shared.layers & masks) == 0) continue;
        const CellGroup group = shared; // which no store to `probes` can change
        const std::uint32_t* const starts = grid.starts_of(group);
        for (std::uint32_t i = 0; i < askers.size() && going; ++i) {
            if ((askers[i].mask & group.layers) == 0 || group.misses(askers[i].area)) continue;
            if (count >= batch) flush();
            const CellGroup::Window window = group.window_on(askers[i].area);
            const std::uint32_t upper = group.wrapped(window.bucket);
            const std::uint32_t lower = group.wrapped(window.bucket + (window.rows - 1) * group.stride());
            if (window.rows <= 2 && group.is_small(window) &&
                std::max(upper, lower) + window.columns <= group.buckets()) [[likely]] {
                const std::uint32_t upper_length = starts[upper + window.columns] - starts[upper];
                const std::uint32_t lower_length = (starts[lower + window.columns] - starts[lower]) * (window.rows - 1);
                if (std::max(upper_length, lower_length) <= longest_short_run) [[likely]] {
                    add_short(i, starts[upper], upper_length);
                    add_short(i, starts[lower], lower_length);
                    continue;
                }
            }
            shared.each_run(window, starts, [&](std::uint32_t first, std::uint32_t end, std::uint32_t cells) {
                const GridRun run = clip(i, GridRun{first, end}, cells);
                for (std::uint32_t at = run.first; at < run.end && going; at += longest_short_run) {
                    if (count >= batch) flush();
                    add_short(i, at, std::min(run.end - at, longest_short_run));
                }
            });
        }
    }
    flush();
}

} // namespace septet::motion

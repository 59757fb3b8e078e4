#pragma once

#include "grid.hpp"

namespace septet::motion {

/// Up to four neighbours in a grid's order, to be tested against one of a batch of askers.
struct Probe {
    std::uint32_t at;
    std::uint32_t tag; ///< The asker above 8 bits, and below them how many are left in the run.

    std::uint32_t asker() const { return tag >> 8U; }
    /// From 1 to 16. Only the lanes below it are in the run.
    std::uint32_t left() const { return tag & 255U; }
};

/// In one list.
inline constexpr std::size_t most_probes = 512;

/// Those who search together: up to `chunk_size`, each of which must be `set`.
class Askers {
public:
    void set(std::uint32_t asker, lanes::Floats area, Layers mask) {
        areas_[asker] = area;
        masks_[asker] = mask;
    }
    void resize(std::uint32_t size) {
        size_ = size;
        for (std::uint32_t i = 0; i < lanes::width; ++i) set(size + i, lanes::Floats{}, layer::none);
    }

    std::uint32_t size() const { return size_; }
    const lanes::Floats& area(std::uint32_t asker) const { return areas_[asker]; }
    const Layers& mask(std::uint32_t asker) const { return masks_[asker]; }

private:
    std::array<lanes::Floats, chunk_size + lanes::width> areas_;
    std::array<Layers, chunk_size + lanes::width> masks_;
    std::uint32_t size_ = 0;
};

/// A run of a grid's order.
struct GridRun {
    std::uint32_t first;
    std::uint32_t end;
};

/// Finds the boxes that lie near each asker. `test(std::span<const Probe>)` gets them in lists, and gives whether to go
/// on. `clip(asker, run, cells)` may shorten a run.
///
/// This is the plain version of `probe`, which the tests compare with it.
template <class Clip, class Test> void probe_plainly(const Grid& grid, const Askers& askers, Clip clip, Test test) {
    std::array<Probe, most_probes> probes;
    std::size_t count = 0;
    bool going = true;
    const auto flush = [&] {
        going = going && test(std::span<const Probe>(probes.data(), count));
        count = 0;
    };
    for (const CellGroup& group : grid.groups()) {
        for (std::uint32_t asker = 0; asker < askers.size() && going; ++asker) {
            if ((group.layers & askers.mask(asker)) == 0 || group.misses(askers.area(asker))) continue;
            const auto add_run = [&](std::uint32_t first, std::uint32_t end, std::uint32_t cells) {
                const GridRun run = clip(asker, GridRun{first, end}, cells);
                for (std::uint32_t at = run.first; at < run.end && going; at += lanes::width) {
                    if (count == most_probes) flush();
                    probes[count++] = {at, asker << 8U | std::min<std::uint32_t>(run.end - at, lanes::width)};
                }
            };
            group.each_run(group.window_on(askers.area(asker)), grid.starts_of(group), add_run);
        }
    }
    flush();
}

/// `probe_plainly` for four askers at once. The number of neighbours cannot be foreseen, so the plain loops spend
/// their time on wrongly guessed branches. Here the usual asker, which has two short runs, becomes probes without a
/// branch, and `clip` is called only for the other askers.
template <class Clip, class Test> void probe(const Grid& grid, const Askers& askers, Clip clip, Test test) {
    constexpr std::uint32_t at_once = 4;
    constexpr std::uint32_t longest_short_run = at_once * lanes::width;
    constexpr std::size_t batch = most_probes - std::size_t{2} * at_once * lanes::width;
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
    for (std::uint32_t i = 0; i < askers.size(); ++i) masks |= askers.mask(i);
    for (const CellGroup& shared : grid.groups()) {
        if ((shared.layers & masks) == 0) continue;
        const CellGroup group = shared; // which no store to `probes` can change
        const std::uint32_t* const starts = grid.starts_of(group);
        for (std::uint32_t four = 0; four < askers.size() && going; four += lanes::width) {
            const CellGroup::Windows windows = group.windows_on(&askers.area(four), lanes::load(&askers.mask(four)));
            if (lanes::bits(windows.meets) == 0) continue;
            if (count >= batch) flush();
            unsigned unusual = lanes::bits(windows.meets & ~windows.simple);
#pragma GCC unroll 4
            for (std::uint32_t lane = 0; lane < lanes::width; ++lane) {
                const std::uint32_t upper = starts[windows.upper_first[lane]];
                const std::uint32_t lower = starts[windows.lower_first[lane]];
                const std::uint32_t upper_length = starts[windows.upper_end[lane]] - upper;
                const std::uint32_t lower_length = starts[windows.lower_end[lane]] - lower;
                if (upper_length > longest_short_run || lower_length > longest_short_run) [[unlikely]] {
                    unusual |= 1U << lane;
                    continue;
                }
                add_short(four + lane, upper, upper_length);
                add_short(four + lane, lower, lower_length);
            }
            for (; unusual != 0; unusual &= unusual - 1) {
                const std::uint32_t asker = four + static_cast<std::uint32_t>(std::countr_zero(unusual));
                const auto add_long = [&](std::uint32_t first, std::uint32_t end, std::uint32_t cells) {
                    const GridRun run = clip(asker, GridRun{first, end}, cells);
                    for (std::uint32_t at = run.first; at < run.end && going; at += longest_short_run) {
                        if (count >= batch) flush();
                        add_short(asker, at, std::min(run.end - at, longest_short_run));
                    }
                };
                shared.each_run(shared.window_on(askers.area(asker)), starts, add_long);
            }
        }
    }
    flush();
}

} // namespace septet::motion

#pragma once

#include "grid.hpp"

#include <septet/engine/scene/entity_id.hpp>

namespace septet::motion {

/// What a search needs of a collider, in half a cache line.
struct alignas(32) Indexed {
    Rect bounds{};
    EntityId id{};
    Layers layer = 0;
    Layers mask = 0;

    lanes::Floats area() const { return lanes::join(bounds.position, bounds.end()); }
};

/// Finds the colliders near a box, four at a time. It is a `Grid` of slots, and a copy of the boxes in its order.
class BroadPhase {
public:
    /// To `begin` and `fill`, before `build`.
    Grid& grid() { return grid_; }
    const Grid& grid() const { return grid_; }
    void build(IExecutor& executor, std::span<const Indexed> by_slot);

    std::size_t size() const { return grid_.order().size(); }

    // By place, from 0 to `size`.
    std::uint32_t slot(std::uint32_t at) const { return grid_.order()[at]; }
    Layers mask(std::uint32_t at) const { return masks_[at]; }
    lanes::Floats area(std::uint32_t at) const {
        return lanes::Floats{lefts_[at], tops_[at], rights_[at], bottoms_[at]};
    }

    /// One bit for each of the four boxes from `at` that overlaps or touches the area.
    unsigned meet(std::uint32_t at, lanes::Floats area) const {
        return lanes::bits((lanes::load(&lefts_[at]) <= area[2]) & (lanes::load(&rights_[at]) >= area[0]) &
                           (lanes::load(&tops_[at]) <= area[3]) & (lanes::load(&bottoms_[at]) >= area[1]));
    }

    /// Calls `fn(slot)` once for each such box on a layer of `mask`, and for some that share a group with those.
    template <class Fn> void each(lanes::Floats area, Layers mask, Fn&& fn) const {
        any(area, mask, [&](std::uint32_t slot) {
            fn(slot);
            return false;
        });
    }
    /// The same until `fn` gives true, and whether it did.
    template <class Fn> bool any(lanes::Floats area, Layers mask, Fn&& fn) const {
        bool found = false;
        const auto test = [&](std::uint32_t at, std::uint32_t end, std::uint32_t /*cells*/) {
            for (; at < end && !found; at += lanes::width) {
                const unsigned in_run = (1U << std::min(end - at, lanes::width)) - 1;
                lanes::each_bit(meet(at, area) & in_run,
                                [&](std::uint32_t lane) { found = found || fn(slot(at + lane)); });
            }
        };
        for (const CellGroup& group : grid_.groups()) {
            if ((group.layers & mask) == 0 || group.misses(area)) continue;
            group.each_run(group.window_on(area), grid_.starts_of(group), test);
        }
        return found;
    }

private:
    Grid grid_;
    std::vector<float> lefts_;
    std::vector<float> tops_;
    std::vector<float> rights_;
    std::vector<float> bottoms_;

    std::vector<Layers> masks_;
};

} // namespace septet::motion

#pragma once

#include "floor_plan.hpp"
#include "walls.hpp"

namespace septet::motion {

/// All that bodies move among in one step. Threads share it, and only read.
class Surroundings {
public:
    /// `solids` has the platforms too. `waiting` holds, by slot, whether a solid body is still to move.
    Surroundings(Scene& scene, const ColliderIndex& solids, const std::vector<bool>& waiting, const FloorPlan& plan);

    Walls walls;
    const ColliderIndex& solids;
    const std::vector<bool>& waiting;
    float dt;
    float gravity;
    bool any_platforms;

    /// Calls `fn(const Placed&)` for the solids and platforms near a body. Throws if there are so many that a pile of
    /// them would take all day.
    template <class Fn> void each_solid(const Entity& asker, const Rect& area, Layers mask, Fn fn) const {
        std::size_t count = 0;
        solids.each(area, mask, [&](const Placed& placed) {
            if (++count > most_solids) refuse_pile(asker);
            fn(placed);
        });
    }

    /// A quick test that most bodies pass: it goes a short way, and nothing near could stop, shove or carry it.
    bool is_open(const Rect& bounds, glm::vec2 motion, Layers blocked_by) const {
        const lanes::Floats box = lanes::join(bounds.position, bounds.end());
        const lanes::Floats way = lanes::join(motion, motion);
        const lanes::Floats zero{};
        // More than the sweeper's margin, with its skin, as far out as this test goes.
        constexpr float margin = 0.625F;
        const lanes::Floats area = box + lanes::join(glm::min(motion, 0.0F) - margin, glm::max(motion, 0.0F) + margin);
        const auto beyond = [&](lanes::Floats value, float limit) {
            return lanes::at_least(value, zero - value) > limit;
        };
        if (lanes::bits(beyond(way, longest_stride) | beyond(area, FloorPlan::farthest)) != 0) return false;
        return plan_.is_bare(area) && (solids.empty() || !any_solid_in(area, blocked_by));
    }

    /// A fast body goes in strides, so that its way along one axis and then the other stays close to a straight line.
    static constexpr float longest_stride = 4;

private:
    static constexpr std::size_t most_solids = 1024;

    [[noreturn]] static void refuse_pile(const Entity& asker);
    bool any_solid_in(lanes::Floats area, Layers blocked_by) const;

    const FloorPlan& plan_;
};

} // namespace septet::motion

#pragma once

#include "floor_plan.hpp"
#include "walls.hpp"

namespace septet::motion {

/// All that bodies move among in one step. Threads share it, and only read.
class Surroundings {
public:
    /// `solids` has the platforms too. `waiting` holds, by slot, whether a solid body is still to move.
    Surroundings(Scene& scene, const ColliderIndex& solids, const std::vector<bool>& waiting, const FloorPlan& plan);

    bool side_view(const Body& body) const { return body.view.value_or(usual_view_) == View::side; }
    const Walls& walls(const Body& body) const { return side_view(body) ? side_walls_ : top_walls_; }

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

    /// The left, top, right and bottom of all that a body comes near.
    static lanes::Floats area_passed(const Rect& bounds, glm::vec2 motion) {
        // More than the sweeper's margin, with its skin, as far out as `is_short` goes.
        constexpr float margin = 0.625F;
        return lanes::join(bounds.position, bounds.end()) +
               lanes::join(glm::min(motion, 0.0F) - margin, glm::max(motion, 0.0F) + margin);
    }
    /// Whether that is one stride, not too far from the origin. The two tests below are only for such.
    static bool is_short(lanes::Floats area, glm::vec2 motion) {
        const auto beyond = [](lanes::Floats value, float limit) { return lanes::at_least(value, -value) > limit; };
        return lanes::bits(beyond(lanes::join(motion, motion), longest_stride) | beyond(area, FloorPlan::farthest)) ==
               0;
    }
    /// What most bodies find: nothing near could stop, shove or carry them.
    [[gnu::always_inline]] bool is_open(lanes::Floats area, Layers blocked_by) const {
        return plan_.is_bare(area) && !any_solid_in(area, blocked_by);
    }
    /// The view is from the top, and there are no solids near and no slopes at all.
    bool has_only_plain_walls(lanes::Floats area, const Body& body) const {
        return !side_view(body) && plan_.is_level() && !any_solid_in(area, body.blocked_by);
    }

    /// A fast body goes in strides, so that its way along one axis and then the other stays close to a straight line.
    static constexpr float longest_stride = 4;

private:
    static constexpr std::size_t most_solids = 1024;

    [[noreturn]] static void refuse_pile(const Entity& asker);
    bool any_solid_in(lanes::Floats area, Layers blocked_by) const {
        return !solids.empty() && finds_solid(area, blocked_by);
    }
    bool finds_solid(lanes::Floats area, Layers blocked_by) const;

    const FloorPlan& plan_;
    View usual_view_;
    Walls top_walls_;
    Walls side_walls_;
};

} // namespace septet::motion

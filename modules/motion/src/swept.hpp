#pragma once

#include "trails.hpp"

#include <septet/motion/touch.hpp>

namespace septet::motion {

/// A shape and its path in this step.
struct Swept {
    Rect area{}; ///< From the path.
    Shape shape = Shape::box;
    Path path{};
    float angle = 0; ///< As in a `Region`.
    float turn = 0;

    static Swept of(const Region& region) {
        return {region.area, region.shape, Path::of(*region.entity), region.angle, region.turn};
    }
    bool upright() const { return angle == 0 && turn == 0; }
    bool fast() const { return is_fast(path.move, area.size); }
};

/// Whether the two overlap at a fraction of the step.
bool overlap_at(const Swept& a, const Swept& b, float fraction);
/// As the public `touch`.
std::optional<float> first_touch(const Swept& a, const Swept& b);

} // namespace septet::motion

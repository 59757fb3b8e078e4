#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::motion {

/// What follows the last point of a `Route`.
enum class RouteEnd : std::uint8_t { turn_back, loop, stop };

/// Steers a `Body` from point to point at a steady speed, as for a lift, a raft or the result of `find_path`.
/// Gravity does not pull it meanwhile.
struct Route {
    std::vector<glm::vec2> points{}; ///< World positions.
    float speed = 40;                ///< Pixels a second.
    float wait = 0;                  ///< Seconds at each point.
    RouteEnd end = RouteEnd::turn_back;

    std::uint32_t next = 0; ///< The point that it is heading for. After a `stop`, the number of points.
    bool backwards = false;
    float waiting = 0; ///< Seconds left.

    void visit(IVisitor& v);
};

/// Physics, before bodies move: reads Route, writes Body.
class RouteSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::motion

#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::motion {

/// What a body does after the last point of its `Route`.
enum class RouteEnd : std::uint8_t { turn_back, loop, stop };

/// Steers the entity's `Body` from point to point at a steady speed, as for a moving platform or the result of
/// `find_path`. Gravity does not pull the body meanwhile.
struct Route {
    std::vector<glm::vec2> points{};    ///< The waypoints, as positions in the world.
    float speed = 40;                   ///< Pixels a second.
    float wait = 0;                     ///< Seconds to pause at each point.
    RouteEnd end = RouteEnd::turn_back; ///< What the body does after the last point.

    std::uint32_t next = 0; ///< Set by the system: the index of the point ahead. After a `stop`, the number of points.
    bool backwards = false; ///< Set by the system: whether the body is on its way back.
    float waiting = 0;      ///< Set by the system: the seconds left of the pause.

    void visit(IVisitor& v);
};

/// Event: a body whose `Route` ends with `stop` has reached the last point.
struct RouteFinished {
    EntityId entity;
};

/// Steers bodies along their routes.
/// Physics, before bodies move: writes Route and the velocity of Body, and emits RouteFinished.
class RouteSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::motion

#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

#include <optional>
#include <vector>

namespace septet {
class IVisitor;
}

// Simple AI components. They only write `Intent`, which a genre's controller turns into movement. They combine: an
// entity wanders or patrols until `Aggro` gives its `Chase` a target. Points and directions lie in the ground's plane,
// which in 3D is x and z. A body that falls in side view goes by x alone. In a 3D scene with a navigation mesh, they
// follow that.
namespace septet::combat {

/// Walks in a random direction, rests, and walks again.
struct Wander {
    static constexpr DefaultMeasure usual_radius{48, 4};

    float walk_seconds = 1;              ///< On average.
    float rest_seconds = 0.7F;           ///< On average.
    float pace = 0.6F;                   ///< The length of `Intent::move`.
    float radius = usual_radius.unset(); ///< Further than this from `home`, it heads back.
    std::optional<glm::vec2> home{};     ///< By default where it starts.
    glm::vec2 direction{};
    float wait = 0;
    std::optional<float> home_height{}; ///< On a navigation mesh, the y of `home`. By default where it starts.
    std::optional<glm::vec3> goal{};    ///< On a navigation mesh, where it is walking to.

    void visit(IVisitor& v);
};

/// Walks from point to point.
struct Patrol {
    std::vector<glm::vec2> points{}; ///< In the world.
    bool loop = true;                ///< After the last point comes the first; otherwise it walks back.
    float rest_seconds = 0;          ///< At each point.
    float pace = 1;                  ///< The length of `Intent::move`.
    int next = 0;
    bool returning = false;
    float wait = 0;
    /// On a navigation mesh, the y of each point. A point that has none is on the entity's own storey.
    std::vector<float> heights{};

    void visit(IVisitor& v);
};

/// Goes for a target, while it has one, and aims at it. In side view it takes ladders, and jumps at a wall or towards a
/// target above.
struct Chase {
    EntityId target{};
    float pace = 1;         ///< The length of `Intent::move`. With 0 it is a turret.
    float keep_away = 0;    ///< It comes no nearer than this.
    float attack_range = 0; ///< It holds `Intent::attack` within this distance.
    bool finds_path = true; ///< Round walls: in 2D from the top, and in 3D on a navigation mesh.
    std::vector<glm::vec2> path{};
    float replan = 0; ///< Seconds until it looks for a way again.

    void visit(IVisitor& v);
};

/// Gives `Chase` the nearest living entity of another `Team` as its target.
struct Aggro {
    static constexpr DefaultMeasure usual_range{72, 10};

    float range = usual_range.unset(); ///< Within which it notices one.
    float give_up = 1.6F;              ///< It forgets a target that is so many times `range` away.
    bool needs_sight = true;           ///< Walls hide a target that it has not yet noticed.

    void visit(IVisitor& v);
};

/// Event: `Aggro` found a target.
struct Noticed {
    EntityId entity;
    EntityId target;
};

/// Gather: reads Aggro, Team and Health, writes the target of Chase.
class AggroSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Controller: reads Wander, writes Intent.
class WanderSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Controller: reads Patrol, writes Intent.
class PatrolSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Controller: reads Chase, writes Intent.
class ChaseSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::combat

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

// Simple AI components. They write only the entity's `Intent`, which a genre's controller turns into movement. They
// combine: an entity wanders or patrols until `Aggro` gives its `Chase` a target. Points and directions lie in the
// ground's plane, which in 3D is x and z. A body that falls in side view steers by x alone. In a 3D scene with a
// navigation mesh, the AI follows the mesh.
namespace septet::combat {

/// AI that walks in a random direction, rests, and walks again. The entity needs an `Intent`.
struct Wander {
    static constexpr DefaultMeasure usual_radius{48, 4};

    float walk_seconds = 1;    ///< The average length of a walk.
    float rest_seconds = 0.7F; ///< The average length of a rest.
    float pace = 0.6F;         ///< The share of its full speed: the length of `Intent::move`.
    /// Further than this from `home`, the entity heads back. In 3D the default is 4.
    float radius = usual_radius.unset();
    std::optional<glm::vec2> home{}; ///< The middle of the area to wander in. By default where the entity starts.
    glm::vec2 direction{};           ///< Set by the system: the direction of the present walk, or zero at rest.
    float wait = 0;                  ///< Set by the system: the seconds left of the present walk or rest.
    /// On a navigation mesh, the y of `home`. By default the y at which the entity starts.
    std::optional<float> home_height{};
    /// Set by the system: on a navigation mesh, the point that the entity is walking to.
    std::optional<glm::vec3> goal{};

    void visit(IVisitor& v);
};

/// AI that walks from waypoint to waypoint, and skips a point that a wall bars. The entity needs an `Intent`.
struct Patrol {
    std::vector<glm::vec2> points{}; ///< The waypoints, in the world. In 3D they are x and z.
    bool loop = true;                ///< Whether the first point follows the last. Otherwise the entity walks back.
    float rest_seconds = 0;          ///< The pause at each point.
    float pace = 1;                  ///< The share of its full speed: the length of `Intent::move`.
    int next = 0;                    ///< Set by the system: the index of the point ahead.
    bool returning = false;          ///< Set by the system: whether the entity is on its way back.
    float wait = 0;                  ///< Set by the system: the seconds left of the pause.
    /// On a navigation mesh, the y of each point. A point with no height is on the entity's own storey.
    std::vector<float> heights{};

    void visit(IVisitor& v);
};

/// AI that goes after its `target`, aims at it, and attacks when in range. In side view the entity takes ladders, and
/// jumps at a wall or towards a target above. The entity needs an `Intent`.
struct Chase {
    /// The entity to chase. Set it yourself, or let `Aggro` choose. It is cleared when the target dies.
    EntityId target{};
    float pace = 1;         ///< The share of its full speed: the length of `Intent::move`. With 0 it is a turret.
    float keep_away = 0;    ///< The entity stops at this distance from the target. It does not back away.
    float attack_range = 0; ///< The entity holds `Intent::attack` within this distance of the target.
    /// Whether to find a path round walls: in 2D in top-down view, and in 3D on a navigation mesh.
    bool finds_path = true;
    std::vector<glm::vec2> path{}; ///< Set by the system: the turning points that are still ahead.
    float replan = 0;              ///< Set by the system: the seconds until the next search for a path.

    void visit(IVisitor& v);
};

/// AI that picks the `target` of the entity's `Chase`: the nearest living entity that has `Health` and is on another
/// `Team`. An entity on team 0 is never picked.
struct Aggro {
    static constexpr DefaultMeasure usual_range{72, 10};

    float range = usual_range.unset(); ///< The distance within which a target is noticed. In 3D the default is 10.
    float give_up = 1.6F;              ///< A target is forgotten when it is this many times `range` away.
    bool needs_sight = true; ///< Whether a target must be in line of sight to be noticed. Walls do not end a chase.

    void visit(IVisitor& v);
};

/// Event: an entity with `Aggro` that had no target has found one.
struct Noticed {
    EntityId entity;
    EntityId target;
};

/// Picks and forgets the targets of chases.
/// Gather: reads Aggro, Team and Health, writes the target of Chase, and emits Noticed.
class AggroSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Steers each wandering entity, unless it is chasing.
/// Controller: reads Wander, writes Intent.
class WanderSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Steers each patrolling entity, unless it is chasing.
/// Controller: reads Patrol, writes Intent.
class PatrolSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Steers, aims and attacks for each entity that has a target.
/// Controller: reads Chase, writes Intent.
class ChaseSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::combat

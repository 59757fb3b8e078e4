#pragma once

#include <septet/engine/math/vectors.hpp>

#include <optional>

// Where AI meets a navigation mesh. Rules ask `navigator_of(scene)`, and the navigation module answers.
namespace septet {

class Entity;
class Scene;

/// How an agent should walk in this step.
struct Steering {
    glm::vec2 move{};      ///< For `Intent::move`: x and z, and no longer than the pace.
    bool arrived = false;  ///< The agent has come as near to its goal as it can.
    bool reachable = true; ///< False if its path ends short of the goal, as at a closed door.
};

/// Pathfinding: leads entities over walkable ground, round walls and round each other. An entity counts as an agent for
/// as long as `steer` or `stop` is called for it at least once a second.
class INavigator {
public:
    virtual ~INavigator() = default;

    /// Call it in each step. `pace` is the fraction of the entity's full speed. Empty if the entity or the goal is far
    /// from walkable ground.
    virtual std::optional<Steering> steer(const Entity& entity, glm::vec3 goal, float pace) = 0;
    /// The entity stands still, and other agents walk round it.
    virtual void stop(const Entity& entity) = 0;
    /// Where a walk from a point by an offset in x and z ends, sliding along walls and edges. Empty if the point is
    /// far from walkable ground.
    virtual std::optional<glm::vec3> walk_from(glm::vec3 point, glm::vec2 offset) const = 0;
};

/// For a navigation bundle. Null takes the offer back, which must be done before the navigator is destroyed.
void offer_navigator(Scene& scene, INavigator* navigator);
/// Null unless one has been offered and the scene's rules are in 3D.
INavigator* navigator_of(Scene& scene);

} // namespace septet

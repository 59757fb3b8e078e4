#pragma once

#include "search.hpp"

#include <septet/engine/space/space.hpp>

// What stands between things, as the rules count it: solids and kinematic bodies, apart from those on the layers
// `players` and `enemies`.
namespace septet::bullet {

/// The first collider on a ray that `counts`. None for a ray that is not finite.
std::optional<Touch> first_on_ray(const Scene& scene, glm::vec3 from, glm::vec3 to,
                                  FunctionRef<bool(const Mirror&)> counts);

/// The walls between two entities, which with their children are no walls themselves. Either may be null.
struct WallsBetween {
    const Scene& scene;
    const Entity* source = nullptr;
    const Entity* target = nullptr;

    /// It stops just short of `to`, which may lie on a wall.
    std::optional<Touch> first(glm::vec3 from, glm::vec3 to) const;
    /// Whether some of the target's box shows, with the target at `position`. One that is set into a wall is open to
    /// the side where it lies shallowest.
    bool expose(const CarriedBox& box, glm::vec3 position, glm::vec3 from) const;
};

} // namespace septet::bullet

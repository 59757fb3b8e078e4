#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>

namespace septet {
class Scene;
}

// Questions about the colliders of admitted entities, where those entities now are. None finds what is disabled or
// terminated, and none changes what the simulation does. A collider that is enabled or edited counts from the next
// Physics pass. Each throws for a ray or a volume that is not finite.
namespace septet::bullet {

struct Filter {
    Layers mask = layer::any;
    EntityId ignore{};        ///< Usually the one who asks.
    bool solids_only = false; ///< Leaves out colliders that stop nothing, as most triggers.
};

struct CastHit {
    float fraction = 0; ///< Of the whole way, from 0 to 1.
    glm::vec3 point{};  ///< Where the ray's tip, or the moving volume's centre, then is.
    glm::vec3 normal{}; ///< Of length one, out of what was hit. Zero if the volume overlapped it from the start.
    EntityId entity{};
};

/// The first collider on the way. A ray does not hit the shape that it starts in.
std::optional<CastHit> cast(const Scene& scene, const Ray3D& ray, const Filter& filter = {});
std::optional<CastHit> cast(const Scene& scene, const Volume& volume, glm::vec3 motion, const Filter& filter = {});

/// Calls `fn` for each collider that shares some room with the volume, nearest centre first. Any change is legal in it.
void each_overlapping(Scene& scene, const Volume& volume, const Filter& filter, FunctionRef<void(Entity&)> fn);
void each_overlapping(const Scene& scene, const Volume& volume, const Filter& filter,
                      FunctionRef<void(const Entity&)> fn);

} // namespace septet::bullet

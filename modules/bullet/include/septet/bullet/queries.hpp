#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>

namespace septet {
class Scene;
}

// Raycasts, shape casts and overlap tests. They find the colliders of admitted entities at their current positions,
// skip what is disabled or terminated, and never change the simulation. A collider that is enabled or edited counts
// from the next Physics pass. Each query throws for a ray or a volume that is not finite.
namespace septet::bullet {

/// Chooses the colliders that a query can find.
struct Filter {
    Layers mask = layer::any; ///< The collision layers to look in.
    EntityId ignore{};        ///< An entity to skip, usually the one that asks.
    bool solids_only = false; ///< Skips colliders with no `Solid`, `Body` or `Character`, such as most triggers.
};

/// The first thing that a raycast or a shape cast hits.
struct CastHit {
    float fraction = 0; ///< How far along the cast the hit is, from 0 to 1.
    glm::vec3 point{};  ///< The point that a ray hits, or the centre of a moving volume at the hit.
    glm::vec3 normal{}; ///< The surface's unit normal. Zero if the volume overlapped the collider from the start.
    EntityId entity{};
};

/// Raycast: the first collider along the ray. A ray does not hit a shape that it starts inside.
std::optional<CastHit> cast(const Scene& scene, const Ray3D& ray, const Filter& filter = {});
/// Shape cast: the first collider that the volume meets as it moves by `motion`.
std::optional<CastHit> cast(const Scene& scene, const Volume& volume, glm::vec3 motion, const Filter& filter = {});

/// Calls `fn` for each collider that overlaps the volume, nearest centre first. `fn` may change the scene in any way.
void each_overlapping(Scene& scene, const Volume& volume, const Filter& filter, FunctionRef<void(Entity&)> fn);
void each_overlapping(const Scene& scene, const Volume& volume, const Filter& filter,
                      FunctionRef<void(const Entity&)> fn);

} // namespace septet::bullet

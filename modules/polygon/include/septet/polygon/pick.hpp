#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/polygon/model.hpp>

namespace septet {
class Entity;
class Scene;
} // namespace septet

// Picking: rays against what is drawn. It needs no renderer and no window, so game logic may use it, and a replay gets
// the same answers.
namespace septet::polygon {

/// The point at which a ray hits a `Visual` or a `Billboard`.
struct Picked {
    EntityId entity{};
    float fraction = 0; ///< How far along the ray the hit is, from 0 to 1.
    glm::vec3 point{};
    glm::vec3 normal{}; ///< A unit vector, on the side that the ray came from.
};

/// The first `Visual` or `Billboard` along the ray. A visual is tested by its triangles in their current pose. The ray
/// passes through the backs of one-sided surfaces, which are not drawn either. Textures and shaders are ignored.
std::optional<Picked> pick(const Scene& scene, const Ray3D& ray);
/// Picks only among the entities for which `accept` is true.
std::optional<Picked> pick(const Scene& scene, const Ray3D& ray, FunctionRef<bool(const Entity&)> accept);
/// Picks what is under a point of the screen, such as `Input::pointer()`.
std::optional<Picked> pick(const Scene& scene, glm::vec2 point);

/// The box in world space round the entity's `Visual`, in its current pose, and its `Billboard`. Empty if the entity
/// has neither.
Bounds bounds_of(const Entity& entity);

} // namespace septet::polygon

#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/polygon/model.hpp>

namespace septet {
class Entity;
class Scene;
} // namespace septet

// These need no renderer and depend on no window, so game logic may use them, and a replay gives the same answers.
namespace septet::polygon {

/// Where a ray meets what is drawn.
struct Picked {
    EntityId entity{};
    float fraction = 0; ///< Of the ray, from 0 to 1.
    glm::vec3 point{};
    glm::vec3 normal{}; ///< Of length one, on the side that the ray came from.
};

/// The first triangle of a `Visual`, as it is posed now, or the first `Billboard` along the ray. It passes through the
/// backs of one-sided surfaces, as sight does. Textures and shaders do not count.
std::optional<Picked> pick(const Scene& scene, const Ray3D& ray);
/// The same among the entities that `accept` says yes to.
std::optional<Picked> pick(const Scene& scene, const Ray3D& ray, FunctionRef<bool(const Entity&)> accept);
/// What is seen at a point of the screen, such as `Input::pointer()`.
std::optional<Picked> pick(const Scene& scene, glm::vec2 point);

/// Round the entity's `Visual`, as it is posed now, and its `Billboard`, in the world. Empty if it has neither.
Bounds bounds_of(const Entity& entity);

} // namespace septet::polygon

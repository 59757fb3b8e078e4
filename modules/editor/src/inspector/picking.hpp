#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/viewport.hpp>

// Between a scene's world, in 2D or 3D, and the pixels of its `Screen`. A camera that is impossible throws.
namespace septet::editor {

/// Where an entity is on the screen.
struct ScreenPlace {
    bool in_3d = false;
    std::optional<glm::vec2> point{}; ///< Its position, unless that is behind the camera.
    std::optional<Rect> bounds{};     ///< If a module draws it.
};
ScreenPlace screen_place(const Scene& scene, const Entity& entity);

/// What the modules' pickers find there, or else the entity whose position is nearest, within `reach`.
EntityId pick(const Scene& scene, glm::vec2 point, float reach);

/// The place on the ground under a point. In 3D that is at y = 0, or the camera's target if the point is on the sky.
glm::vec3 ground_at(const Scene& scene, glm::vec2 point);

/// Moves an entity with the pointer. It keeps the camera as it was at the start, as that may follow the entity.
class EntityDrag {
public:
    EntityDrag(const Scene& scene, const Entity& entity, glm::vec2 point);

    /// Along the ground, or with `lift`, up and down.
    glm::vec3 position_for(glm::vec2 point, bool lift) const;

private:
    CameraView view_;
    ScreenPlace place_;
    glm::vec3 start_;
    glm::vec2 pointer_start_;
};

} // namespace septet::editor

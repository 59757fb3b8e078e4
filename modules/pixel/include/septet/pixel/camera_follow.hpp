#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// The camera follows this entity; with several, the middle of the box round them all.
struct CameraTarget {
    glm::vec2 offset{}; ///< From the entity to the point to look at.

    void visit(IVisitor& v);
};

/// Scene component: how the camera follows. It jumps to the first target, and after one that is teleported out of view.
struct CameraFollow {
    glm::vec2 dead_zone{};        ///< The size of a box in mid-screen, in which targets move without the camera.
    float lag_seconds = 0.1F;     ///< How long it takes to close about two thirds of the gap. Zero is rigid.
    float look_ahead = 0;         ///< Pixels that it leads by, the way that the targets face.
    float slide_seconds = 0.5F;   ///< From one room to the next. Zero cuts.
    std::optional<Rect> bounds{}; ///< What the view stays inside. By default the current room, or else the map.
    /// Below 1, the camera zooms out as far as this to keep all targets `margin` pixels inside the view, and back in to
    /// 1. At 1 it leaves `Camera2D::zoom` alone.
    float min_zoom = 1;
    float margin = 32;

    void visit(IVisitor& v);
};

/// Whether the camera is on its way from one room to the next, as a game may want to stand still meanwhile.
bool camera_sliding(const Scene& scene);

/// Animate: reads CameraTarget, CameraFollow and the map's bounds, writes Camera2D's scroll and zoom, and
/// the scroll of each Viewport and pane that follows an entity.
class CameraFollowSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::pixel

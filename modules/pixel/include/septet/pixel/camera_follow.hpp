#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// Makes the 2D camera follow this entity. With several targets, the camera follows the middle of the box round them.
struct CameraTarget {
    glm::vec2 offset{}; ///< From the entity to the point that the camera looks at, in pixels.

    void visit(IVisitor& v);
};

/// Scene component: how the 2D camera follows each `CameraTarget`. The camera jumps to its target at the start, at a
/// change of map, and when the target is teleported out of view.
struct CameraFollow {
    /// The size of a box in the middle of the screen, inside which targets move without moving the camera.
    glm::vec2 dead_zone{};
    /// Smoothing: the time that the camera takes to close about two thirds of its distance to the target. Zero is
    /// rigid.
    float lag_seconds = 0.1F;
    float look_ahead = 0;       ///< How many pixels the camera leads by, in the direction that the targets face.
    float slide_seconds = 0.5F; ///< How long the camera takes to slide from one room to the next. Zero cuts.
    /// The camera's limits: a box that the view stays inside. If unset, it is the current room, or else the map. A box
    /// that is smaller than the view is centred.
    std::optional<Rect> bounds{};
    /// Below 1, the camera zooms out as far as this to keep all targets in view, and zooms back in as far as 1. At 1,
    /// `Camera2D::zoom` is left alone.
    float min_zoom = 1;
    float margin = 32; ///< How many pixels zooming out keeps between the targets and the edge of the view.

    void visit(IVisitor& v);
};

/// Whether the camera is sliding from one room to the next. A game may want to stand still meanwhile.
bool camera_sliding(const Scene& scene);

/// Moves the 2D cameras after their targets.
/// Animate: reads CameraTarget, CameraFollow, MapBounds and Facing; writes Camera2D's scroll, zoom and cut, and the
/// camera of each Viewport and split-screen pane that follows an entity.
class CameraFollowSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::pixel

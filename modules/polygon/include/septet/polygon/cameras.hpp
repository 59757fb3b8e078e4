#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class IVisitor;
}

// Give one of these to the entity that `Camera3D` is to follow. With none, `Camera3D` is yours to set.
// In split screen each player's own moves their pane's camera. On an entity with a `Viewport` it moves that one's,
// about the entity that the viewport follows, and takes no input.
// Angles are in radians. At a yaw of zero the camera looks along -z, and a greater yaw turns it to the left.
namespace septet::polygon {

/// When the mouse turns a camera. `drag` is while the action `turn_camera` is held: the right or the middle button.
enum class MouseLook : std::uint8_t { never, drag, always };

/// How a player turns a camera: with the axis `aim`, which is the right stick, and `look`, the mouse's motion.
struct CameraControls {
    MouseLook mouse = MouseLook::drag;
    float mouse_speed = 0.005F; ///< Radians a pixel.
    float stick_speed = 2.6F;   ///< Radians a second.
    bool invert_y = false;

    void visit(IVisitor& v);
};

/// Circles the entity as the player turns it, and comes nearer with the axis `zoom`, the mouse's wheel.
struct OrbitCamera {
    float distance = 8;
    float yaw = 0;
    float pitch = 0.45F; ///< How far it looks down.
    glm::vec3 offset{};  ///< From the entity to the point that it looks at.
    float min_pitch = -0.1F;
    float max_pitch = 1.45F;
    float min_distance = 1.5F;
    float max_distance = 60;
    float lag_seconds = 0.08F; ///< The seconds that it takes to make up most of the entity's lead.
    /// It comes in front of any Visual that hides the entity and is at least this many metres long. Zero is never.
    float wall_size = 0;
    bool steers = true; ///< Turns the `Intent::move` of each `Player`, so that up is away from the camera.
    CameraControls controls{};

    /// Kept by `Camera3DSystem`: the point that it looks at, and the share of `distance` that walls leave it.
    std::optional<glm::vec3> focus{};
    float reach = 1;

    void visit(IVisitor& v);
};

/// Trails the entity, with no controls.
struct FollowCamera {
    glm::vec3 from{0, 5, 8}; ///< From the point that it looks at to the camera.
    glm::vec3 offset{};      ///< From the entity to that point.
    /// Whether `from` turns with the entity's heading, as behind a car; its z is then the distance behind.
    bool behind = false;
    float lag_seconds = 0.15F; ///< The seconds that it takes to make up most of the entity's lead.

    /// Kept by `Camera3DSystem`: the point that it looks at, and how far `from` has turned.
    std::optional<glm::vec3> focus{};
    float yaw = 0;

    void visit(IVisitor& v);
};

/// Looks out from the entity, whose `Visual` then only casts its shadow. The game hides and holds the pointer with
/// `scene.window().set_relative_mouse(true)`.
struct FirstPersonCamera {
    glm::vec3 offset{0, 1.6F, 0}; ///< From the entity to the eyes.
    float yaw = 0;
    float pitch = 0;    ///< How far it looks down, up to 1.55 either way.
    bool steers = true; ///< Turns the `Intent::move` of each `Player`, so that up is ahead.
    CameraControls controls{.mouse = MouseLook::always, .mouse_speed = 0.0025F};

    void visit(IVisitor& v);
};

/// Of several cameras, a first-person one counts, then an orbiting one, then a following one.
/// Gather: reads input, turns the camera, and turns Intent::move. Animate: writes Camera3D; a teleport is a cut.
class Camera3DSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::polygon

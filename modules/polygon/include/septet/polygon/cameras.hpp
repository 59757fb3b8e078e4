#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class IVisitor;
}

// Add one of these camera components to the entity that `Camera3D` should follow. Without one, set `Camera3D` yourself.
// In split screen, each player's camera component moves the camera of that player's pane. On an entity with a
// `Viewport`, the component moves the viewport's camera round the entity that the viewport follows, and takes no input.
// Angles are in radians. At a yaw of zero the camera looks along -z, and a greater yaw turns it to the left.
namespace septet::polygon {

/// When the mouse turns a camera. `drag` is while the action `turn_camera` is held: the right or the middle button.
enum class MouseLook : std::uint8_t { never, drag, always };

/// How a player turns a camera: with the input axis `aim`, which is the right stick, and `look`, the mouse's motion.
struct CameraControls {
    /// When the mouse turns the camera. `drag` is while the action `turn_camera` is held: the right or middle button.
    MouseLook mouse = MouseLook::drag;
    float mouse_speed = 0.005F; ///< Radians a pixel.
    float stick_speed = 2.6F;   ///< Radians a second.
    bool invert_y = false;      ///< Swaps looking up and looking down.

    void visit(IVisitor& v);
};

/// A third-person camera that circles the entity as the player turns it. The input axis `zoom`, which is the mouse
/// wheel, changes its distance.
struct OrbitCamera {
    float distance = 8;  ///< From the camera to the point that it looks at.
    float yaw = 0;       ///< At zero the camera looks along -z. A greater yaw turns it to the left.
    float pitch = 0.45F; ///< The angle by which the camera looks down.
    glm::vec3 offset{};  ///< From the entity to the point that the camera looks at.
    float min_pitch = -0.1F;
    float max_pitch = 1.45F;
    float min_distance = 1.5F; ///< The nearest that the player can zoom in.
    float max_distance = 60;   ///< The furthest that the player can zoom out.
    float lag_seconds = 0.08F; ///< Smoothing: the time that the camera takes to catch up most of the way.
    /// Camera collision: the camera moves in front of any opaque `Visual` that hides the entity and is at least this
    /// many metres long. Zero turns that off.
    float wall_size = 0;
    bool steers = true; ///< Rotates the `Intent::move` of each `Player`, so that up leads away from the camera.
    CameraControls controls{};

    std::optional<glm::vec3> focus{}; ///< Written by the system: the point that the camera looks at.
    float reach = 1;                  ///< Written by the system: the share of `distance` that walls leave free.

    void visit(IVisitor& v);
};

/// A camera that trails the entity, from a fixed side or from behind. The player cannot turn it.
struct FollowCamera {
    glm::vec3 from{0, 5, 8}; ///< From the point that the camera looks at to the camera.
    glm::vec3 offset{};      ///< From the entity to the point that the camera looks at.
    /// Whether `from` turns with the entity's heading, as for a chase camera. Its z is then the distance behind.
    bool behind = false;
    float lag_seconds = 0.15F; ///< Smoothing: the time that the camera takes to catch up most of the way.

    std::optional<glm::vec3> focus{}; ///< Written by the system: the point that the camera looks at.
    float yaw = 0;                    ///< Written by the system: how far `from` has turned.

    void visit(IVisitor& v);
};

/// A camera that looks out from the entity. The entity's own `Visual` is then hidden, but still casts its shadow. To
/// capture the mouse, call `scene.window().set_relative_mouse(true)`.
struct FirstPersonCamera {
    glm::vec3 offset{0, 1.6F, 0}; ///< From the entity to the eyes.
    float yaw = 0;                ///< At zero the camera looks along -z. A greater yaw turns it to the left.
    float pitch = 0;              ///< The angle by which the camera looks down, up to 1.55 either way.
    bool steers = true;           ///< Rotates the `Intent::move` of each `Player`, so that up leads straight ahead.
    CameraControls controls{.mouse = MouseLook::always, .mouse_speed = 0.0025F};

    void visit(IVisitor& v);
};

/// Moves Camera3D by a camera component. If there are several, FirstPersonCamera comes first, then OrbitCamera, then
/// FollowCamera. A teleport makes the camera cut.
/// Gather: reads the input of player 0, or of each player in split screen; writes the camera's angles; rotates each
/// Player's Intent::move.
/// Animate: writes Camera3D, and the camera of each pane and viewport.
class Camera3DSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::polygon

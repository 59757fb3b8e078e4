#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/engine/view/camera3d.hpp>

namespace septet::level3d {

/// The box round the meshes of a level's node, along the entity's local axes. The entity of every node has one, so that
/// its prefab can size a collider. For a node with no mesh it is the cube that Blender shows for an empty.
struct Extent {
    glm::vec3 size{2};  ///< The box's three sides, with the node's scale applied.
    glm::vec3 center{}; ///< From the entity's position to the middle of the box.

    void visit(IVisitor& v);
};

/// A camera that is placed in a level. It looks along the entity's local -z.
struct LevelCamera {
    float field_of_view = Camera3D{}.field_of_view; ///< The vertical field of view, in radians.
    float flat_height = 0; ///< Above zero the camera is orthographic, and its view is this many metres high.
    float nearest = Camera3D{}.nearest;   ///< The distance of the near clipping plane.
    float farthest = Camera3D{}.farthest; ///< The distance of the far clipping plane.
    bool active = false; ///< While this is set, the scene is seen through this camera and not through the player's.

    void visit(IVisitor& v);
};

enum class Perspective : std::uint8_t { first_person, third_person };

/// Scene component: settings of the first-person and third-person presets.
struct LevelSettings {
    Perspective perspective = Perspective::first_person; ///< The camera that players get when they are spawned.
    /// The kill plane: an entity with `Health` and a collider dies when its y falls below this. Loading a level sets it
    /// to ten metres under the lowest solid scenery.
    float bottom = -100;
    bool crosshair = true; ///< Whether a crosshair is drawn in first person.

    void visit(IVisitor& v);
};

/// Runs a level's areas and cameras. When a player enters or leaves the Trigger of an entity with an Extent, it emits
/// maps' AreaEntered or AreaExited.
/// Animate, after `Camera3DSystem`: reads LevelCamera; writes Camera3D.
class LevelSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::level3d

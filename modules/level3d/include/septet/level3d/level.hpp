#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/engine/view/camera3d.hpp>

namespace septet::level3d {

/// On the entity of each node, for its prefab: the box round its meshes, in metres, along the entity's own axes. With
/// no mesh it is the cube that Blender shows for an empty.
struct Extent {
    glm::vec3 size{2};
    glm::vec3 center{}; ///< From the entity's position.

    void visit(IVisitor& v);
};

/// A level's camera. It looks along the entity's -z.
struct LevelCamera {
    float field_of_view = Camera3D{}.field_of_view; ///< These four are as in `Camera3D`.
    float flat_height = 0;
    float nearest = Camera3D{}.nearest;
    float farthest = Camera3D{}.farthest;
    bool active = false; ///< While it is, the picture is this camera's, whatever camera the player has.

    void visit(IVisitor& v);
};

enum class Perspective : std::uint8_t { first_person, third_person };

/// Scene component.
struct LevelSettings {
    Perspective perspective = Perspective::first_person; ///< Of the players that are spawned from now on.
    /// Whatever has `Health` and falls below this dies. A level sets it to ten metres under its lowest point.
    float bottom = -100;
    bool crosshair = true;

    void visit(IVisitor& v);
};

/// Hears a player enter and leave the Trigger of an entity with an Extent, and emits maps' AreaEntered and AreaExited.
/// Animate, after `Camera3DSystem`: reads LevelCamera, writes Camera3D.
class LevelSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::level3d

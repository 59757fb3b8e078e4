#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::level3d {

/// Makes a player aim where its camera looks. With a `FirstPersonCamera` the player always faces that way. With an
/// `OrbitCamera` it faces that way while it attacks.
struct CameraAim {
    void visit(IVisitor& /*v*/) {}
};

/// Turns an enemy or NPC, while it stands still, to face the target of its `Chase`, or else whoever last used it.
struct Attentive {
    float turn_speed = 5; ///< Radians a second.
    EntityId user{};      ///< Written by the system: the entity that last used this one, as by talking to it.

    void visit(IVisitor& v);
};

/// Aims players by their cameras.
/// Gather, after `Camera3DSystem`: reads CameraAim; writes Intent, Shooter and Orientation.
/// Controller: turns Attentive entities.
/// Interact: kills what has fallen below `LevelSettings::bottom`.
/// Animate: captures the mouse while a player has mouse look and no menu is open.
/// Render: draws the crosshair.
class AimSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void shutdown(Scene& scene) override;
    void gather(Scene& scene) override;
    void controller(Scene& scene) override;
    void interact(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    bool holds_mouse_ = false;
};

} // namespace septet::level3d

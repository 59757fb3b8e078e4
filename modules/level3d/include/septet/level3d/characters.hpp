#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::level3d {

/// A player who aims where the camera looks. Under a `FirstPersonCamera` it also faces that way, and under an
/// `OrbitCamera` while it attacks.
struct CameraAim {
    void visit(IVisitor& /*v*/) {}
};

/// While it stands still, it turns to what it chases, or else to whoever last used it.
struct Attentive {
    float turn_speed = 5; ///< Radians a second.
    EntityId user{};

    void visit(IVisitor& v);
};

/// Gather, after `Camera3DSystem`: reads CameraAim, writes Intent, Shooter and Orientation. Controller: turns what is
/// Attentive. Interact: kills what has fallen out of the level. Animate: holds the mouse while a player looks about
/// with it and no menu is open. Render: the crosshair.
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

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::navigation {

/// 3D pathfinding: adds `bullet::BulletBundle`, and a navigation mesh that is rebuilt as the scene's solids change.
/// combat's `Chase`, `Patrol` and `Wander` then follow that mesh.
class NavigationBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::navigation

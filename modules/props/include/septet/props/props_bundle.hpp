#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::props {

/// Adds all of the module's components, systems and commands, with `CoreBundle` and `ItemsBundle` but with no physics.
/// Add `motion::MotionBundle` or `bullet::BulletBundle` first.
class PropsRules final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

/// Adds `motion::MotionBundle` and `PropsRules`. In a scene with `bullet::BulletBundle` it works in 3D too.
class PropsBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
};

} // namespace septet::props

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::props {

/// All of the module's components, systems and commands, with `CoreBundle` and `ItemsBundle`. The scene also needs a
/// space to run them in, from `motion::MotionBundle` or `bullet::BulletBundle`; add that first.
class PropsRules final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

/// `motion::MotionBundle` and `PropsRules`. Beside `bullet::BulletBundle` it serves 3D too.
class PropsBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
};

} // namespace septet::props

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::combat {

/// All of the module's components, systems and commands, with `CoreBundle`. The scene also needs a space to run them
/// in, from `motion::MotionBundle` or `bullet::BulletBundle`; add that first.
class CombatRules final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

/// `motion::MotionBundle` and `CombatRules`. Beside `bullet::BulletBundle` it serves 3D too.
class CombatBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
};

} // namespace septet::combat

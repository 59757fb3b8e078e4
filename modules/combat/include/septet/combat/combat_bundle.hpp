#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::combat {

/// All of the module's components, systems and commands, with `CoreBundle` and `motion::MotionBundle`.
class CombatBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::combat

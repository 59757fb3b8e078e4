#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::props {

/// All of the module's components, systems and commands, with `CoreBundle` and `motion::MotionBundle`.
class PropsBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::props

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::motion {

/// Adds 2D movement and collision, with `CoreBundle`. Add it before the systems that read contacts.
class MotionBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::motion

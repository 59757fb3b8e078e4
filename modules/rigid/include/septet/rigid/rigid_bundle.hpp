#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::rigid {

/// Adds 2D rigid bodies and the prefabs `rigid_body`, `rigid_rope` and `rigid_bridge`, with `MotionBundle`.
class RigidBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::rigid

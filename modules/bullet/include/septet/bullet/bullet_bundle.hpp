#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::bullet {

/// `CoreBundle`, and all that moves and touches in 3D. Add it before the systems that read contacts. It is
/// also the space in which rules, such as those of combat and props, run in 3D.
class BulletBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::bullet

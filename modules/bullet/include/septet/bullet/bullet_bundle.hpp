#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::bullet {

/// `CoreBundle`, and all that moves and touches in 3D. Add it before the systems that read contacts.
class BulletBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::bullet

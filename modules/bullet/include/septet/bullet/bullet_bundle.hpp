#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::bullet {

/// 3D physics: bodies, characters, vehicles, joints, triggers and queries. It adds `CoreBundle`, and answers the
/// overlap and cast queries of combat and props in 3D. Add it before any system that reads contacts.
class BulletBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::bullet

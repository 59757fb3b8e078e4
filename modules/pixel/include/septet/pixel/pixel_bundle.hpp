#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// 2D drawing: sprites and their animation, tiles, backdrops, shapes, particles, light, camera follow and screen
/// shake. It adds `CoreBundle`.
class PixelBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::pixel

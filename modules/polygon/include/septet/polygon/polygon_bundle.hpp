#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::polygon {

/// 3D drawing: models and shapes, their animation, light and shadow, sky and fog, post effects and cameras.
/// It adds `CoreBundle`.
class PolygonBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::polygon

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::maps {

/// Hears MapLoaded, and makes the edges of a map with no neighbours into walls. It has no passes.
class BorderSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// `BorderSystem`, for presets: any number of them can add it.
class BorderBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
};

} // namespace septet::maps

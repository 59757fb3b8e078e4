#pragma once

#include <septet/polygon/lights.hpp>

namespace septet::polygon {

/// The sky as surfaces of each roughness mirror it: panoramas one under the other, from polished to matt. The last is
/// also the light that falls on a surface that faces each way.
class SkyLight {
public:
    static constexpr int bands = 6;

    /// It is worked out again when the sky has changed.
    const ITexture& of(const Sky& sky, IRenderer& renderer);

private:
    bool is_for(const Sky& sky) const;
    void make_bands(const Sky& sky);

    Sky sky_;
    const Texture* panorama_ = nullptr; ///< A reload changes this, and not the asset.
    std::unique_ptr<ITexture> texture_;
    // Kept, so that a sky whose colours change in each picture allocates nothing.
    FloatImage sharp_;
    FloatImage small_;
    FloatImage blurred_;
    FloatImage bands_;
    std::vector<float> cosines_;
};

} // namespace septet::polygon

#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/polygon/lights.hpp>
#include <septet/polygon/picture.hpp>

namespace septet::polygon {

/// What `Picture3D` and `Shadows` ask for, as far as the quality and the renderer allow.
struct PictureSettings {
    /// Throws if a setting is out of range.
    PictureSettings(const Scene& scene, const IRenderer& renderer);

    /// The features of a shader that say how its light goes into the picture.
    unsigned output_features() const;

    Shadows shadows;
    PictureFormat format;
    bool tone_maps_all = false; ///< In each shader, since the picture is not HDR.
    float resolution = 1;
    float exposure = 1;
    std::size_t lights = PointLight::max_in_picture;
    bool normal_textures = true;
};

} // namespace septet::polygon

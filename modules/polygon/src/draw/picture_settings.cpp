#include "draw/picture_settings.hpp"

#include "draw/surface_shader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::polygon {
namespace {

/// The most that a quality allows.
struct QualityLimits {
    float resolution_share;
    int samples;
    bool hdr;
    bool fine_surfaces; ///< Soft shadows and normal textures.
    int sun_resolution;
    int light_resolution;
    int shadow_lights;
    std::size_t lights;
};

/// By `Quality`.
constexpr std::array<QualityLimits, 3> quality_limits{{
    {0.5F, 1, false, false, 512, 128, 4, 32},
    {1, 1, true, true, 1024, 256, 8, 64},
    {1, Picture3D::max_samples, true, true, Shadows::max_resolution, Shadows::max_light_resolution, Shadows::max_lights,
     PointLight::max_in_picture},
}};

template <class T> void check_picture_setting(std::string_view name, T value, T least, T most) {
    if (value >= least && value <= most) return;
    throw Error(fmt::format("{} is {}, but must be from {} to {}", name, value, least, most));
}

} // namespace

PictureSettings::PictureSettings(const Scene& scene, const IRenderer& renderer) : shadows(scene.singleton<Shadows>()) {
    const auto& picture = scene.singleton<Picture3D>();
    check_picture_setting("Picture3D: the resolution", picture.resolution, Picture3D::min_resolution,
                          Picture3D::max_resolution);
    check_picture_setting("Picture3D: the number of samples", picture.samples, 1, Picture3D::max_samples);
    if (shadows.enabled && scene.singleton<Sun>().intensity > 0)
        check_picture_setting("Shadows: the resolution", shadows.resolution, Shadows::min_resolution,
                              Shadows::max_resolution);
    check_picture_setting("Shadows: the number of lights", shadows.lights, 0, Shadows::max_lights);
    check_picture_setting("Shadows: the light_resolution", shadows.light_resolution, Shadows::min_resolution,
                          Shadows::max_light_resolution);

    const QualityLimits& most = quality_limits.at(static_cast<std::size_t>(picture.quality));
    shadows.soft = shadows.soft && most.fine_surfaces;
    shadows.resolution = std::min(shadows.resolution, most.sun_resolution);
    shadows.lights = std::min(shadows.lights, most.shadow_lights);
    shadows.light_resolution = std::min(shadows.light_resolution, most.light_resolution);
    format = {.samples = std::min(picture.samples, most.samples),
              .hdr = picture.hdr && most.hdr && renderer.has_hdr_targets(),
              .tone_mapping = picture.tone_mapping};
    tone_maps_all = !format.hdr && (picture.hdr || picture.tone_mapping != ToneMapping::soft);
    resolution = picture.resolution * most.resolution_share;
    exposure = picture.exposure;
    lights = most.lights;
    normal_textures = most.fine_surfaces;
}

unsigned PictureSettings::output_features() const {
    if (format.hdr) return feature::hdr;
    return feature::tone_mapping(format.tone_mapping) | (tone_maps_all ? feature::tone_mapped : 0);
}

} // namespace septet::polygon

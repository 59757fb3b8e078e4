#include "draw/lighting.hpp"

#include "draw/linear_light.hpp"
#include "draw/surface_shader.hpp"

#include <algorithm>

namespace septet::polygon {

void Lighting::collect(const Scene& scene, float alpha, const Viewpoint& viewpoint, const ShadowMaps& maps,
                       const PictureSettings& settings) {
    const auto& sun = scene.singleton<Sun>();
    const auto& ambient = scene.singleton<Ambient>();
    const auto& sky = scene.singleton<Sky>();
    const auto& fog = scene.singleton<Fog>();
    const float all_round = ambient.intensity * settings.exposure;
    const Color fog_color = fog.color.value_or(sky.horizon);
    light_ = {glm::vec4(-light_direction(sun), 0),
              in_linear_light(sun.color) * sun.intensity * settings.exposure,
              glm::vec4(glm::vec3(in_linear_light(ambient.above)), 1) * all_round,
              in_linear_light(ambient.below) * all_round,
              settings.format.hdr || settings.tone_maps_all ? in_linear_light(fog_color) : fog_color.to_floats(),
              glm::vec4(fog.start, fog.enabled ? 1 / std::max(fog.end - fog.start, 1e-3F) : 0, 0, 0)};
    shadow_ = maps.uniforms();
    sky_ = ambient.from_sky ? &sky_light_.of(sky, renderer_) : nullptr;

    local_lights_.choose(scene, alpha, viewpoint, settings);
    light_shadows_.begin_picture(local_lights_, settings.shadows);
    packed_lights_ = local_lights_.pack();
    features_ = local_lights_.features();
    if ((features_ & feature::light_grid) != 0)
        grid_.build(renderer_, viewpoint, local_lights_.chosen(), packed_lights_);

    if (sky_ != nullptr) features_ |= feature::sky_light;
    if (maps.side() > 0) features_ |= feature::shadows;
    if (settings.shadows.soft && (features_ & (feature::shadows | feature::light_shadows)) != 0)
        features_ |= feature::soft_shadows;
}

void Lighting::give_to(DrawState& state, std::vector<Uniform>& uniforms) const {
    using Vectors = std::span<const glm::vec4>;
    uniforms.insert(uniforms.end(), {{"septet_light", Vectors(light_)}, {"septet_shadow", Vectors(shadow_)}});
    state.textures[texture_unit::sky_light] = sky_;
    if ((features_ & feature::light_grid) != 0) {
        uniforms.push_back({"septet_grid", grid_.uniforms()});
        state.textures[texture_unit::light_grid] = grid_.texture();
    } else if ((features_ & feature::local_lights) != 0) {
        const auto count = static_cast<int>(packed_lights_.size() / LocalLights::vectors_each);
        uniforms.insert(uniforms.end(), {{"septet_lamps", packed_lights_}, {"septet_lamp_count", count}});
    }
    if ((features_ & feature::light_shadows) != 0) {
        uniforms.push_back({"septet_atlas", light_shadows_.uniform()});
        state.textures[texture_unit::light_shadows] = light_shadows_.texture();
    }
}

} // namespace septet::polygon

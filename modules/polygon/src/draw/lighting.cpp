#include "draw/lighting.hpp"

#include "draw/surface_shader.hpp"
#include "world/placement.hpp"

#include <septet/polygon/picture.hpp>

#include <algorithm>
#include <cmath>

namespace septet::polygon {

glm::vec4 in_linear_light(Color color) {
    static const std::array<float, 256> table = [] {
        std::array<float, 256> levels{};
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const float c = static_cast<float>(level) / 255;
            levels[level] = c < 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F);
        }
        return levels;
    }();
    return {table[color.r], table[color.g], table[color.b], color.to_floats().a};
}

void Lighting::collect(const Scene& scene, const RenderContext& context, const Viewpoint& viewpoint,
                       const ShadowMaps& maps) {
    const float exposure = scene.singleton<Picture3D>().exposure;
    const auto& sun = scene.singleton<Sun>();
    const auto& ambient = scene.singleton<Ambient>();
    const auto& fog = scene.singleton<Fog>();
    light_ = {glm::vec4(-light_direction(sun), 0),
              in_linear_light(sun.color) * sun.intensity * exposure,
              in_linear_light(ambient.above) * ambient.intensity * exposure,
              in_linear_light(ambient.below) * ambient.intensity * exposure,
              fog.color.value_or(scene.singleton<Sky>().horizon).to_floats(),
              glm::vec4(fog.start, fog.enabled ? 1 / std::max(fog.end - fog.start, 1e-3F) : 0, 0, 0)};
    shadow_ = maps.uniforms();
    choose_lamps(scene, context, viewpoint, exposure);

    features_ = chosen_.empty() ? 0 : feature::point_lights;
    if (maps.side() > 0) features_ |= feature::shadows | (scene.singleton<Shadows>().soft ? feature::soft_shadows : 0);
}

void Lighting::choose_lamps(const Scene& scene, const RenderContext& context, const Viewpoint& viewpoint,
                            float exposure) {
    lamps_.clear();
    scene.each<PointLight>([&](const Entity& entity, const PointLight& lamp) {
        const glm::vec3 at = light_position(entity, lamp, context.alpha());
        const float spread = lamp.range * lamp.range;
        const float away =
            std::min(glm::distance(at, viewpoint.camera.target), glm::distance(at, viewpoint.camera.position));
        const float worth = lamp.intensity * spread / (spread + away * away);
        if (!(worth > 0) || !(lamp.range > 0) || !viewpoint.sees(at, lamp.range)) return;
        lamps_.push_back(
            {worth, lamps_.size(), glm::vec4(at, 1 / spread), in_linear_light(lamp.color) * lamp.intensity * exposure});
    });
    const std::size_t count = std::min(lamps_.size(), PointLight::max_in_picture);
    std::partial_sort(
        lamps_.begin(), lamps_.begin() + static_cast<std::ptrdiff_t>(count), lamps_.end(),
        [](const Lamp& a, const Lamp& b) { return std::tie(b.worth, a.order) < std::tie(a.worth, b.order); });
    chosen_.clear();
    for (const Lamp& lamp : std::span(lamps_).first(count)) chosen_.insert(chosen_.end(), {lamp.place, lamp.light});
}

void Lighting::append_to(std::vector<Uniform>& uniforms) const {
    using Vectors = std::span<const glm::vec4>;
    uniforms.insert(uniforms.end(), {{"septet_light", Vectors(light_)},
                                     {"septet_shadow", Vectors(shadow_)},
                                     {"septet_lamps", Vectors(chosen_)},
                                     {"septet_lamp_count", static_cast<int>(chosen_.size() / 2)}});
}

} // namespace septet::polygon

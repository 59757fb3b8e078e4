#include "draw/local_lights.hpp"

#include "draw/linear_light.hpp"
#include "draw/surface_shader.hpp"
#include "world/placement.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace septet::polygon {
namespace {

template <class Light> LocalLight local_light_of(const Entity& entity, const Light& own, float alpha) {
    const glm::vec3 position = position_between(entity, alpha) + axes_between(entity, alpha) * own.offset;
    return {.entity = &entity,
            .position = position,
            .range = own.range,
            .light = glm::vec3(in_linear_light(own.color)) * own.intensity,
            .inverse_square = own.inverse_square,
            .shadows = own.shadows,
            .sphere = glm::vec4(position, own.range),
            .worth = own.intensity};
}

LocalLight spot_light_of(const Entity& entity, const SpotLight& own, float alpha) {
    constexpr float right_angle = std::numbers::pi_v<float> / 2;
    LocalLight spot = local_light_of(entity, own, alpha);
    spot.spot = true;
    spot.axes = axes_along(axes_between(entity, alpha) * own.direction);
    spot.outer_angle = std::min(own.outer_angle, right_angle);
    spot.inner_angle = std::max(std::min(own.inner_angle, spot.outer_angle), 0.0F);
    if (!(spot.outer_angle > 0)) spot.worth = 0;
    const float cosine = std::cos(spot.outer_angle);
    const bool narrow = spot.outer_angle < right_angle / 2;
    const float ahead = narrow ? own.range / (2 * cosine) : own.range * cosine;
    spot.sphere = {spot.position + spot.axes[2] * ahead, narrow ? ahead : own.range * std::sin(spot.outer_angle)};
    return spot;
}

/// Its product with the way to the light, plus its last part, is 0 at the outer angle and 1 at the inner one.
glm::vec4 packed_cone(const LocalLight& light) {
    if (!light.spot) return {0, 0, 0, 1};
    const float outer = std::cos(light.outer_angle);
    return glm::vec4(-light.axes[2], -outer) / std::max(std::cos(light.inner_angle) - outer, 1e-5F);
}

} // namespace

void each_local_light(const Scene& scene, float alpha, FunctionRef<void(const LocalLight&)> use) {
    scene.each<PointLight>(
        [&](const Entity& entity, const PointLight& own) { use(local_light_of(entity, own, alpha)); });
    scene.each<SpotLight>([&](const Entity& entity, const SpotLight& own) { use(spot_light_of(entity, own, alpha)); });
}

void LocalLights::choose(const Scene& scene, float alpha, const Viewpoint& viewpoint, const PictureSettings& settings) {
    chosen_.clear();
    features_ = feature::local_lights;
    std::size_t count = 0;
    each_local_light(scene, alpha, [&](const LocalLight& light) {
        if (light.spot || light.inverse_square) features_ |= feature::shaped_lights;
        if (light.shadows && settings.shadows.lights > 0) features_ |= feature::light_shadows;
        if (++count > most_listed_lights) features_ |= feature::light_grid;

        const float spread = light.range * light.range;
        const float away = std::min(glm::distance(light.position, viewpoint.camera.target),
                                    glm::distance(light.position, viewpoint.camera.position));
        const float worth = light.worth * spread / (spread + away * away);
        if (!(worth > 0) || !(light.range > 0) || !viewpoint.sees(light.sphere, light.sphere.w)) return;
        LocalLight& kept = chosen_.emplace_back(light);
        kept.light *= settings.exposure;
        kept.worth = worth;
        kept.order = count;
    });
    std::ranges::sort(chosen_, [](const LocalLight& a, const LocalLight& b) {
        return std::tie(b.worth, a.order) < std::tie(a.worth, b.order);
    });
    chosen_.resize(std::min(chosen_.size(), settings.lights));
}

std::span<const glm::vec4> LocalLights::pack() {
    packed_.clear();
    for (const LocalLight& light : chosen_) {
        packed_.insert(packed_.end(),
                       {glm::vec4(light.position, 1 / (light.range * light.range)),
                        glm::vec4(light.light, light.inverse_square ? 1 : 0), packed_cone(light), light.shadow});
    }
    return packed_;
}

} // namespace septet::polygon

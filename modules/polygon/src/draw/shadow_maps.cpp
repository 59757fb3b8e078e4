#include "draw/shadow_maps.hpp"

#include "world/placement.hpp"

#include <glm/matrix.hpp>

#include <cmath>

namespace septet::polygon {
namespace {

/// Half the sharp map's side, in heights of the picture at the camera's target, and at least in metres.
constexpr float sharp_map_pictures = 1.05F;
constexpr float smallest_sharp_map = 5;
/// What is up to so many metres outside the coarse map's own reach, towards the sun, still casts a shadow.
constexpr float tallest_caster = 200;

/// A map's size changes only in steps, as every change makes the edges of shadows crawl.
float in_size_steps(float metres) {
    return std::exp2(std::ceil(std::log2(metres) * 3) / 3);
}

} // namespace

glm::vec3 light_direction(const Sun& sun) {
    return axes_along(sun.direction)[2];
}

ShadowMaps::ShadowMaps(const Shadows& shadows, const Sun& sun, const Viewpoint& viewpoint) {
    if (!shadows.enabled || !(sun.intensity > 0)) return;
    side_ = shadows.resolution;
    axes_ = axes_along(sun.direction);

    const Camera3D& camera = viewpoint.camera;
    const float picture_height =
        camera.flat_height > 0 ? camera.flat_height
                               : 2 * std::tan(camera.field_of_view / 2) * glm::distance(camera.position, camera.target);
    const float smallest = std::min(smallest_sharp_map, std::max(shadows.distance / 4, 1e-6F));
    const float sharp = in_size_steps(std::max(smallest, picture_height * sharp_map_pictures));
    const float coarse = std::max(sharp * 2.5F, shadows.distance * 0.75F);
    const glm::vec3 ahead(viewpoint.forward.x, 0, viewpoint.forward.z);
    const auto square = [&](glm::vec3 center, float half) {
        // Moved by whole texels, so that still shadows stay still as the camera moves.
        const float texel = 2 * half / static_cast<float>(side_);
        return Square{glm::round(glm::vec2(center * axes_) / texel) * texel, half};
    };
    squares_ = {square(camera.target, sharp), square(camera.target + ahead * coarse * 0.45F, coarse)};
    middle_depth_ = glm::dot(axes_[2], camera.target);
    half_depth_ = coarse * 3 + std::min(tallest_caster, coarse * 10);
}

glm::mat4 ShadowMaps::to_clip(std::size_t map) const {
    const Square& square = squares_[map];
    return glm::transpose(glm::mat4(glm::vec4(axes_[0], -square.center.x) / square.half,
                                    glm::vec4(axes_[1], -square.center.y) / square.half,
                                    glm::vec4(axes_[2], -middle_depth_) / half_depth_, glm::vec4(0, 0, 0, 1)));
}

std::array<glm::vec4, 5> ShadowMaps::uniforms() const {
    const glm::mat4 rows = glm::transpose(to_clip(0));
    const auto& [sharp, coarse] = squares_;
    const float texel = 2 / static_cast<float>(std::max(side_, 1));
    return {rows[0], rows[1], rows[2],
            glm::vec4((sharp.center - coarse.center) / coarse.half, sharp.half / coarse.half, texel),
            glm::vec4(sharp.half * texel, coarse.half * texel, 1 / half_depth_, 0)};
}

} // namespace septet::polygon

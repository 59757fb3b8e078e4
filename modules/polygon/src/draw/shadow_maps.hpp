#pragma once

#include "draw/viewpoint.hpp"

#include <septet/polygon/lights.hpp>

namespace septet::polygon {

/// Where the sun's two shadow maps lie in one picture: the sharp one, then the coarse one round it. They are the left
/// and the right half of one target.
class ShadowMaps {
public:
    static constexpr std::size_t count = 2;

    ShadowMaps(const Shadows& shadows, const Sun& sun, const Viewpoint& viewpoint);

    /// Zero if there are no shadows.
    int side() const { return side_; }
    /// A bit for each map in which the box casts a shadow.
    unsigned touched_by(const PlacedBox& box) const {
        if (side_ == 0) return 0;
        const glm::vec2 at(glm::dot(axes_[0], box.center), glm::dot(axes_[1], box.center));
        const auto within = [&](glm::vec2 reach) {
            unsigned maps = 0;
            for (std::size_t map = 0; map < count; ++map) {
                const glm::vec2 gap = glm::abs(at - squares_[map].center) - reach;
                if (gap.x <= squares_[map].half && gap.y <= squares_[map].half) maps |= 1U << map;
            }
            return maps;
        };
        constexpr unsigned all = (1U << count) - 1;
        return within({}) == all ? all : within({box.reach(axes_[0]), box.reach(axes_[1])});
    }
    /// From the world to a map's clip space.
    glm::mat4 to_clip(std::size_t map) const;
    /// As the surface shader's `septet_shadow` wants them.
    std::array<glm::vec4, 5> uniforms() const;

private:
    struct Square {
        glm::vec2 center{};
        float half = 1;
    };

    int side_ = 0;
    glm::mat3 axes_{1}; ///< Right, up, and the way that the light travels.
    std::array<Square, count> squares_{};
    float middle_depth_ = 0;
    float half_depth_ = 1;
};

/// Of length one. A direction of zero is straight down.
glm::vec3 light_direction(const Sun& sun);

} // namespace septet::polygon

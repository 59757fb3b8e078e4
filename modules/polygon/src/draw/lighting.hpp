#pragma once

#include "draw/shadow_maps.hpp"

#include <septet/engine/platform/uniform.hpp>
#include <septet/engine/scene/scene.hpp>

namespace septet::polygon {

/// From sRGB. Alpha stays as it is.
glm::vec4 in_linear_light(Color color);

/// The lights and the fog of one picture, as the surface shader takes them.
class Lighting {
public:
    void collect(const Scene& scene, const RenderContext& context, const Viewpoint& viewpoint, const ShadowMaps& maps);

    /// What a lit surface needs besides its own.
    unsigned features() const { return features_; }
    /// They refer to this object.
    void append_to(std::vector<Uniform>& uniforms) const;

private:
    struct Lamp {
        float worth;
        std::size_t order;
        glm::vec4 place;
        glm::vec4 light;
    };

    void choose_lamps(const Scene& scene, const RenderContext& context, const Viewpoint& viewpoint, float exposure);

    unsigned features_ = 0;
    std::array<glm::vec4, 6> light_{};
    std::array<glm::vec4, 5> shadow_{};
    std::vector<Lamp> lamps_;
    std::vector<glm::vec4> chosen_;
};

} // namespace septet::polygon

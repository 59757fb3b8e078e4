#pragma once

#include "draw/light_grid.hpp"
#include "draw/light_shadows.hpp"
#include "draw/shadow_maps.hpp"
#include "draw/sky_light.hpp"

#include <septet/engine/platform/uniform.hpp>

namespace septet::polygon {

/// The lights and the fog of one picture, as the surface shader takes them.
class Lighting {
public:
    explicit Lighting(IRenderer& renderer) : renderer_(renderer), light_shadows_(renderer) {}

    void collect(const Scene& scene, float alpha, const Viewpoint& viewpoint, const ShadowMaps& maps,
                 const PictureSettings& settings);

    LightShadows& light_shadows() { return light_shadows_; }
    /// What a lit surface needs besides its own.
    unsigned features() const { return features_; }
    /// The uniforms refer to this object.
    void give_to(DrawState& state, std::vector<Uniform>& uniforms) const;

private:
    IRenderer& renderer_;
    LocalLights local_lights_;
    LightShadows light_shadows_;
    LightGrid grid_;
    SkyLight sky_light_;

    unsigned features_ = 0;
    std::array<glm::vec4, 6> light_{};
    std::array<glm::vec4, 5> shadow_{};
    std::span<const glm::vec4> packed_lights_;
    const ITexture* sky_ = nullptr;
};

} // namespace septet::polygon

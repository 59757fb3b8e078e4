#pragma once

#include "draw/draw_list.hpp"
#include "draw/lighting.hpp"

#include <septet/engine/assets/shader.hpp>

namespace septet::polygon {

/// Draws a `DrawList` in each of its passes.
class SurfacePasses {
public:
    SurfacePasses(IRenderer& renderer, DrawList& list, Lighting& lighting)
        : renderer_(renderer), list_(list), lighting_(lighting) {}

    /// Comes first in a picture, and begins passes of its own. Its arguments must last until the picture is drawn.
    void begin_picture(const RenderContext& context, const Viewpoint& viewpoint, const ShadowMaps& maps,
                       const PictureSettings& settings);

    // These draw into the pass that the caller has begun.

    void draw_opaque();
    void draw_see_through();
    /// `pixels` is the viewport's size.
    void draw_outlines(glm::ivec2 pixels);

private:
    void draw_sun_shadows(const ShadowMaps& maps);
    void draw_caster(const Finish& finish, std::span<const MeshInstance> instances, const glm::mat4& to_clip);
    void draw_lit(const Finish& finish, std::span<const MeshInstance> instances, DrawState state);
    void draw_silhouette(const Finish& finish, std::span<const MeshInstance> instances, const DrawState& state,
                         unsigned features);
    /// After `uniforms_` has been given what the pass needs.
    void draw(const Finish& finish, std::span<const MeshInstance> instances, DrawState state, unsigned features);

    IRenderer& renderer_;
    DrawList& list_;
    Lighting& lighting_;
    Shader plain_{"polygon's surface shader", ""};
    std::unique_ptr<IRenderTarget> shadow_target_;
    std::vector<Uniform> uniforms_;
    std::array<glm::vec4, 3> outline_{};

    const Viewpoint* viewpoint_ = nullptr;
    const PictureSettings* settings_ = nullptr;
    const RenderContext* context_ = nullptr;
};

} // namespace septet::polygon

#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/draw/shading.hpp>
#include <septet/engine/platform/uniform.hpp>

namespace septet::detail {

/// What neighbours must share to go into one draw call.
struct Material {
    const Texture* texture = nullptr;
    const IShader* shader = nullptr;
    const Shading* shading = nullptr;
    Blend blend = Blend::alpha;
    std::uint32_t clip = 0; ///< Counted from 1 in `DrawingTools::clips`.

    bool operator==(const Material&) const = default;
};

/// Takes quads and triangles in the order of drawing, joins neighbours into draw calls, and lights them.
///
/// The light map is multiplied over the picture once, as late as all that has been drawn takes the light alike. What
/// comes after that, in the lit layers, reads the light in its own shader, which costs more for each pixel.
class Batcher {
public:
    /// For each picture. The context must last until `finish`.
    void begin(const RenderContext& context);
    void light_with(const LightMap& light);

    void enter_layer(int layer);
    /// Room to fill in, in the viewport's pixels. It holds until the next call.
    SpriteInstance* add_quads(const Material& material, std::size_t count);
    void add_triangles(const Material& material, std::span<const MeshVertex> corners);
    /// Draws what has been added.
    void flush();
    /// The same, and lights it if that is still to do.
    void finish();

private:
    void switch_to(const Material& material);
    void lay_light();
    /// Null if the renderer's own program will do.
    const IShader* program_for(bool lit);
    const ITexture* upload_of(const Texture* texture) const;

    const RenderContext* context_ = nullptr;
    Material material_;
    std::vector<SpriteInstance> quads_; ///< It only grows.
    std::size_t quad_count_ = 0;
    MeshData triangles_;
    std::optional<LightMap> light_; ///< Empty outside the lit layers.
    bool light_is_laid_ = false;

    std::optional<Shader> plain_;
    std::unique_ptr<IMesh> mesh_;
    RendererId mesh_renderer_{};
    std::vector<Uniform> uniforms_;
};

} // namespace septet::detail

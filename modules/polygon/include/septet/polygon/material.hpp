#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/draw/shading.hpp>
#include <septet/polygon/model.hpp>

namespace septet::polygon {

/// Overrides the material of every surface of the entity's `Visual`. A field that is left unset stays as the model has
/// it. Entities with equal materials are still drawn in one batch.
struct Material {
    Asset<Texture> texture{}; ///< The base colour (albedo) texture.
    /// Above zero, the textures repeat every so many metres whatever the entity's size, and are projected onto each
    /// face along the nearest axis. At zero they follow the mesh's texture coordinates.
    float tile = 0;
    /// The texture filter of this material's textures. `nearest` suits pixel art.
    TextureFilter filter = TextureFilter::mipmapped;
    std::optional<float> roughness{}; ///< 0 is polished, and 1 is matt.
    std::optional<float> metallic{};  ///< 1 is metal, and 0 is any other surface.
    std::optional<Color> emissive{};  ///< The colour that the surface emits. It lights nothing else.
    /// What alpha does: `opaque` ignores it, `mask` cuts holes, and `blend` is transparency.
    std::optional<Model::Alpha> alpha{};
    bool unlit = false;        ///< If set, lights and shadows do not affect the surface.
    bool double_sided = false; ///< If set, the backs of triangles are drawn too.
    bool glows = false; ///< Additive blending: the surface adds its light to what is behind it, and casts no shadow.
    /// GLSL that defines `void vertex(inout Vertex v)`, `void surface(inout Surface s)` or both; see docs/polygon.md.
    Asset<Shader> shader{};
    Uniforms uniforms{}; ///< The values of the shader's uniforms, by name.
    // These textures are mapped and filtered as `texture` is.
    Asset<Texture> normal_texture{}; ///< A normal map in tangent space, with green upwards.
    /// Its green channel multiplies `roughness`, which is then 1 unless it is set, and its blue channel multiplies
    /// `metallic`. A greyscale image works too.
    Asset<Texture> roughness_texture{};
    Asset<Texture> occlusion_texture{}; ///< Its red channel is the share of ambient light that arrives.
    float normal_strength = 1;          ///< Multiplies the slopes of the normal map, also of the model's own.
    float emissive_strength = 1;        ///< Multiplies the emissive light, also the model's own. With HDR it can bloom.

    bool operator==(const Material&) const = default;
    void visit(IVisitor& v);
};

} // namespace septet::polygon

#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/draw/shading.hpp>
#include <septet/polygon/model.hpp>

namespace septet::polygon {

/// Changes the surface of all of the entity's `Visual`. What is left unset stays as the model has it. Entities with
/// equal materials are still drawn together.
struct Material {
    Asset<Texture> texture{};
    /// Above zero, the texture repeats every so many metres, whatever the entity's size, and is laid on each face from
    /// the nearest axis. At zero it follows the mesh's own coordinates.
    float tile = 0;
    TextureFilter filter = TextureFilter::mipmapped; ///< Of `texture`. `nearest` suits pixel art.
    std::optional<float> roughness{};                ///< From 0, polished, to 1, matt.
    std::optional<float> metallic{};                 ///< From 0 to 1.
    std::optional<Color> emissive{};                 ///< Light of its own. It lights nothing else.
    std::optional<Model::Alpha> alpha{};             ///< What the texture's alpha does.
    bool unlit = false;
    bool double_sided = false;
    bool glows = false; ///< Adds its light to what is behind, and casts no shadow.
    /// GLSL that defines `void vertex(inout Vertex v)`, `void surface(inout Surface s)` or both; see docs/polygon.md.
    Asset<Shader> shader{};
    Uniforms uniforms{};
    // These are laid on and filtered as `texture` is.
    Asset<Texture> normal_texture{}; ///< In tangent space, with green upwards.
    /// Its green multiplies `roughness`, which is then 1 unless it is set, and its blue `metallic`. Grey will do.
    Asset<Texture> roughness_texture{};
    Asset<Texture> occlusion_texture{}; ///< Its red is the share of ambient light that arrives.
    float normal_strength = 1;          ///< Multiplies the slopes of the normal texture, the model's too.
    float emissive_strength = 1;        ///< Multiplies the emissive light, the model's too. Under HDR it can bloom.

    bool operator==(const Material&) const = default;
    void visit(IVisitor& v);
};

} // namespace septet::polygon

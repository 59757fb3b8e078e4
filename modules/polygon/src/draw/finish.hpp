#pragma once

#include <septet/polygon/material.hpp>

namespace septet::polygon {

/// Null is none.
struct SurfaceTextures {
    const ITexture* color = nullptr;
    const ITexture* emissive = nullptr;
    const ITexture* normal = nullptr;
    const ITexture* metallic_roughness = nullptr;
    const ITexture* occlusion = nullptr;

    bool operator==(const SurfaceTextures&) const = default;
};

/// All that copies must share to go into one draw call.
struct Finish {
    /// Equal if the values are. Null is none.
    struct UniformValues {
        const Uniforms* values = nullptr;

        bool operator==(const UniformValues& other) const {
            return values == other.values || (values && other.values && *values == *other.values);
        }
    };

    const IMesh* mesh = nullptr;
    SurfaceTextures textures{};
    const Shader* shader = nullptr;
    UniformValues uniforms{};
    Color color{};
    Color emissive = colors::black;
    float emissive_strength = 1;
    float roughness = 1;
    float metallic = 0;
    float cutoff = 0.5F;
    float tile = 0;
    float normal_strength = 1;
    float occlusion_strength = 1;
    glm::bvec2 textured_channels{true}; ///< Whether the texture counts for roughness, and for metallic.
    glm::bvec4 second_uvs{false};       ///< For each of the textures after the first.
    glm::vec4 source{};                 ///< A billboard's part of its texture.
    std::uint32_t first_joint_row = 0;  ///< In `DrawList::joint_rows`.
    std::uint32_t joint_rows = 0;
    unsigned features = 0;
    Cull cull = Cull::back;
    bool see_through = false;

    bool operator==(const Finish&) const = default;
};

/// A model's own material, with its `textures`, under an entity's, if it has one, with the `given` ones.
Finish finish_of(const Model& model, const Model::Material& own, const SurfaceTextures& textures,
                 const Material* material, const SurfaceTextures& given);

} // namespace septet::polygon

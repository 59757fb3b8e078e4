#pragma once

#include <septet/engine/assets/shader.hpp>
#include <septet/engine/draw/picture_format.hpp>
#include <septet/engine/platform/uniform.hpp>
#include <septet/polygon/material.hpp>

namespace septet::polygon {

/// The parts of the surface shader that a draw needs. Each set of them is a program of its own, because a software
/// driver pays for both sides of a branch.
namespace feature {
inline constexpr unsigned skinned = 1U << 0U;
inline constexpr unsigned textured = 1U << 1U;
inline constexpr unsigned emissive_texture = 1U << 2U;
inline constexpr unsigned cut_out = 1U << 3U;
inline constexpr unsigned blended = 1U << 4U;
inline constexpr unsigned unlit = 1U << 5U;
inline constexpr unsigned tiled = 1U << 6U;
inline constexpr unsigned billboard = 1U << 7U;
inline constexpr unsigned glows = 1U << 8U;
inline constexpr unsigned shadows = 1U << 9U;
inline constexpr unsigned soft_shadows = 1U << 10U;
inline constexpr unsigned local_lights = 1U << 11U;
/// Only the shape, in one colour: for a shadow map or an outline.
inline constexpr unsigned silhouette = 1U << 12U;
inline constexpr unsigned outline = 1U << 13U;
inline constexpr unsigned normal_texture = 1U << 14U;
inline constexpr unsigned roughness_texture = 1U << 15U;
inline constexpr unsigned occlusion_texture = 1U << 16U;
inline constexpr unsigned second_uvs = 1U << 17U;
/// Some local light has a cone, or falls with the square of the distance.
inline constexpr unsigned shaped_lights = 1U << 18U;
inline constexpr unsigned light_shadows = 1U << 19U;
inline constexpr unsigned light_grid = 1U << 20U;
inline constexpr unsigned sky_light = 1U << 21U;
/// It gives linear light.
inline constexpr unsigned hdr = 1U << 22U;
/// It works out all in linear light, as for HDR, and then tone maps that itself.
inline constexpr unsigned tone_mapped = 1U << 23U;
inline constexpr unsigned first_tone_mapping_bit = 24;
constexpr unsigned tone_mapping(ToneMapping kind) {
    return static_cast<unsigned>(kind) << first_tone_mapping_bit;
}
} // namespace feature

/// The number of each `u_texture` of the surface shader.
namespace texture_unit {
inline constexpr std::size_t color = 0;
inline constexpr std::size_t sun_shadows = 1;
inline constexpr std::size_t emissive = 2;
inline constexpr std::size_t normal = 3;
inline constexpr std::size_t metallic_roughness = 4;
inline constexpr std::size_t occlusion = 5;
inline constexpr std::size_t sky_light = 6;
inline constexpr std::size_t light_shadows = 7;
inline constexpr std::size_t light_grid = 8;
} // namespace texture_unit

/// Up to so many local lights are uniforms, and each pixel goes through all of them. More go into a `LightGrid`.
inline constexpr std::size_t most_listed_lights = 16;

/// OpenGL ES 3.0 promises a vertex stage 256 vectors, and a joint takes three. The CPU deforms larger skins.
inline constexpr std::size_t most_shader_joints = 72;

/// The start of a stage: the defines of those features, and what the sky's shader shares with that of surfaces.
std::string shader_head(unsigned features);
/// A shader's program for those features. `build` is called once for each set of them.
const IShader& program_with(IRenderer& renderer, const Shader& shader, unsigned features,
                            FunctionRef<ShaderSource(std::string_view text)> build);

/// The program with those features, built round a material's text.
const IShader& surface_program(IRenderer& renderer, const Shader& material, unsigned features);

} // namespace septet::polygon

#pragma once

#include <septet/engine/assets/shader.hpp>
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
inline constexpr unsigned point_lights = 1U << 11U;
/// Only the shape, in one colour: for a shadow map or an outline.
inline constexpr unsigned silhouette = 1U << 12U;
inline constexpr unsigned outline = 1U << 13U;
} // namespace feature

/// OpenGL ES 3.0 promises a vertex stage 256 vectors, and a joint takes three. The CPU deforms larger skins.
inline constexpr std::size_t most_shader_joints = 72;

/// The program with those features, built round a material's text.
const IShader& surface_program(IRenderer& renderer, const Shader& material, unsigned features);

} // namespace septet::polygon

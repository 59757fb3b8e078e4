#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/polygon/material.hpp>

namespace septet::polygon {

/// The effects that come with the module.
enum class Effect : std::uint8_t {
    anti_aliasing, ///< Smooths jagged edges.
    vignette,      ///< Darkens the corners.
    bloom,         ///< Spreads what is brightest.
    greyscale,
};

/// One step in the chain that the 3D picture goes through.
struct PostEffect {
    Effect effect = Effect::anti_aliasing; ///< Used if there is no shader.
    float strength = 1;                    ///< At zero it is skipped.
    /// GLSL that defines `vec4 effect(vec2 uv)`; see docs/polygon.md.
    Asset<Shader> shader{};
    Uniforms uniforms{};

    void visit(IVisitor& v);
};

/// Scene component: how the 3D world gets onto the screen.
struct Picture3D {
    static constexpr float min_resolution = 0.0625F;
    static constexpr float max_resolution = 2;

    std::vector<PostEffect> effects{PostEffect{}}; ///< In order. They leave 2D and UI alone.
    float exposure = 1;                            ///< Multiplies all light.
    float resolution = 1;                          ///< Its size as a share of the pixels that it covers.
    TextureFilter filter = TextureFilter::linear;  ///< How it is then enlarged.
    int layer = layers::background - 1000;         ///< Below all that the 2D modules draw.

    void visit(IVisitor& v);
};

} // namespace septet::polygon

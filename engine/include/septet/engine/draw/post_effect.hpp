#pragma once

#include <septet/engine/draw/shading.hpp>

namespace septet {

/// The effects that come with the engine. docs/effects.md lists the uniforms that tune each.
enum class EffectKind : std::uint8_t {
    anti_aliasing, ///< Smooths jagged edges.
    vignette,      ///< Darkens the corners.
    bloom,         ///< Spreads what is brightest.
    greyscale,
    grading, ///< Changes brightness, contrast, saturation and tint, and then looks colours up in `texture`.
    blur,
    crt, ///< A curved tube with scan lines.
};

/// One step in a chain that a picture goes through.
struct PostEffect {
    EffectKind effect = EffectKind::anti_aliasing; ///< Used if there is no shader.
    float strength = 1;                            ///< At zero it is skipped.
    /// GLSL that defines `vec4 effect(vec2 uv)`; see docs/effects.md.
    Asset<Shader> shader{};
    Uniforms uniforms{};
    Asset<Texture> texture{}; ///< Grading's colour table, or for a shader `u_texture3`.

    void visit(IVisitor& v);
};

/// Scene component: the chains that the screen goes through, each in order.
struct ScreenEffects {
    /// For the layers below `layers::ui`. In split screen each player's picture goes through them.
    std::vector<PostEffect> world{};
    /// For the whole screen, with the UI, and with the menus and other states that are drawn over this scene.
    std::vector<PostEffect> all{};

    void visit(IVisitor& v);
};

} // namespace septet

#pragma once

#include <septet/engine/draw/shading.hpp>

namespace septet {

/// The built-in post-processing effects. docs/effects.md lists the uniforms that tune each.
enum class EffectKind : std::uint8_t {
    anti_aliasing, ///< Smooths jagged edges.
    vignette,      ///< Darkens the corners.
    bloom,         ///< Makes the brightest parts glow.
    greyscale,
    grading, ///< Changes brightness, contrast, saturation and tint, and then looks colours up in `texture`.
    blur,
    crt, ///< A curved tube with scan lines.
};

/// One post-processing effect: a built-in one, or a shader of your own.
struct PostEffect {
    EffectKind effect = EffectKind::anti_aliasing; ///< The built-in effect to use if there is no `shader`.
    float strength = 1;                            ///< How strong the effect is. At zero it is skipped.
    /// A file of GLSL that defines `vec4 effect(vec2 uv)`; see docs/effects.md.
    Asset<Shader> shader{};
    Uniforms uniforms{};      ///< Values for the effect's uniforms, by name.
    Asset<Texture> texture{}; ///< The colour table (LUT) for `grading`. A shader gets it as `u_texture3`.

    void visit(IVisitor& v);
};

/// Scene component: the post-processing effects of the screen. Each list is applied in order.
struct ScreenEffects {
    /// Effects on the layers below `layers::ui`. In split screen they are applied to each pane.
    std::vector<PostEffect> world{};
    /// Effects on the whole screen, including the UI, and the menus and other states that are drawn over this scene.
    std::vector<PostEffect> all{};

    void visit(IVisitor& v);
};

} // namespace septet

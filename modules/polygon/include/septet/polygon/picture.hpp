#pragma once

#include <septet/engine/draw/post_effect.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/polygon/material.hpp>

namespace septet::polygon {

/// `high` draws all as it is set. The others give up some of that for speed; docs/lighting3d.md says what.
enum class Quality : std::uint8_t { low, medium, high };

/// Scene component: how the 3D world gets onto the screen.
struct Picture3D {
    static constexpr float min_resolution = 0.0625F;
    static constexpr float max_resolution = 2;
    static constexpr int max_samples = 16;

    std::vector<PostEffect> effects{PostEffect{}}; ///< In order. They leave 2D and UI alone.
    float exposure = 1;                            ///< Multiplies all light.
    float resolution = 1;                          ///< Its size as a share of the pixels that it covers.
    TextureFilter filter = TextureFilter::linear;  ///< How it is then enlarged.
    int layer = layers::background - 1000;         ///< Below all that the 2D modules draw.
    /// Keeps light that is brighter than white, so that bloom spreads what really is bright, and blends in linear
    /// light.
    bool hdr = false;
    ToneMapping tone_mapping = ToneMapping::soft;
    int samples = 1; ///< Above 1 it is multisampled, as far as the graphics card allows. 4 is usual.
    Quality quality = Quality::high;
    bool fills_window = true; ///< Whether a `Screen` that is left as it is takes the window's shape.

    void visit(IVisitor& v);
};

} // namespace septet::polygon

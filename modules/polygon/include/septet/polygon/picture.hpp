#pragma once

#include <septet/engine/draw/post_effect.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/polygon/material.hpp>

namespace septet::polygon {

/// A graphics preset. `high` draws everything as it is set. The others cap settings for speed; see docs/lighting3d.md.
enum class Quality : std::uint8_t { low, medium, high };

/// Scene component: the render settings of the 3D picture, such as post effects, HDR, multisampling and resolution.
struct Picture3D {
    static constexpr float min_resolution = 0.0625F;
    static constexpr float max_resolution = 2;
    static constexpr int max_samples = 16;

    /// Post effects, applied in order. They do not touch 2D or UI. By default there is only anti-aliasing.
    std::vector<PostEffect> effects{PostEffect{}};
    float exposure = 1;   ///< Multiplies all light.
    float resolution = 1; ///< The render scale: the picture's size as a share of the pixels that it covers.
    TextureFilter filter = TextureFilter::linear; ///< The texture filter that scales the picture to the window.
    /// The picture's place among the 2D layers. By default it is below all that the 2D modules draw.
    int layer = layers::background - 1000;
    /// Keeps light that is brighter than white, so that bloom spreads only what really is bright. Transparent surfaces
    /// then blend in linear light and not in sRGB.
    bool hdr = false;
    /// How bright light is fitted to the screen. `soft` eases the brightest towards white, and `linear` cuts it off.
    ToneMapping tone_mapping = ToneMapping::soft;
    int samples = 1; ///< Multisampling (MSAA), as far as the graphics card allows. 1 is off, and 4 is usual.
    Quality quality = Quality::high; ///< `medium` and `low` cap other settings, for weak machines.
    /// Whether a `Screen` that has its default settings takes the window's shape, so that there are no black bars.
    bool fills_window = true;

    void visit(IVisitor& v);
};

} // namespace septet::polygon

#pragma once

#include <cstdint>
#include <string_view>

namespace septet {

/// How light of any brightness is brought into the range of a screen.
enum class ToneMapping : std::uint8_t {
    soft,   ///< Changes only the brightest light, which it eases towards white.
    linear, ///< Cuts off at white, as Blender's Standard view does.
    filmic, ///< Keeps detail far into the highlights, with little contrast.
    aces,   ///< More contrast, and bright colours turn white.
};

/// The format of the render target that a picture is drawn in.
struct PictureFormat {
    int samples = 1; ///< Above 1, the picture is multisampled (MSAA).
    /// Whether the picture holds linear light of any brightness. This needs `IRenderer::has_hdr_targets`. Bloom then
    /// comes first, `tone_mapping` next, and the other effects last.
    bool hdr = false;
    ToneMapping tone_mapping = ToneMapping::soft;
};

/// GLSL that defines `vec3 septet_tone_mapped(vec3 light, int kind)`, where `kind` is the number of a `ToneMapping`,
/// and `vec3 septet_to_srgb(vec3 light)`.
std::string_view tone_mapping_glsl();

} // namespace septet

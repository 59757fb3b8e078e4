#pragma once

#include <cstdint>
#include <string_view>

namespace septet {

/// How light of any brightness is brought into the range of a screen.
enum class ToneMapping : std::uint8_t {
    soft,   ///< Leaves all but the brightest as it is, and eases that towards white.
    linear, ///< Cuts off at white, as Blender's Standard view does.
    filmic, ///< Keeps detail far into the highlights, with little contrast.
    aces,   ///< More contrast, and bright colours turn white.
};

/// How a picture is kept while it is drawn.
struct PictureFormat {
    int samples = 1; ///< Above 1 it is multisampled.
    /// It holds linear light of any brightness, and needs `IRenderer::has_hdr_targets`. Bloom then comes first,
    /// `tone_mapping` next, and the other effects last.
    bool hdr = false;
    ToneMapping tone_mapping = ToneMapping::soft;
};

/// GLSL that defines `vec3 septet_tone_mapped(vec3 light, int kind)`, where `kind` is the number of a `ToneMapping`,
/// and `vec3 septet_to_srgb(vec3 light)`.
std::string_view tone_mapping_glsl();

} // namespace septet

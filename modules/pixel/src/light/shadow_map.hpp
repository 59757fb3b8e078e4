#pragma once

#include <septet/engine/platform/renderer.hpp>

namespace septet::pixel {

/// How far each light reaches in each direction, all in one texture, so that all lights are drawn in one call.
///
/// A light has a run of texels in a row, which goes clockwise round a square: a quarter for each side, from the right
/// one. Depths are along that side's axis, as shares of the range, in 16 bits. Red and green hold where the light
/// starts to fade, in the first thing that it meets, and blue and alpha where it has ended.
class ShadowMap {
public:
    static constexpr int width = 2048;

    /// Where a light's run starts, and how many texels each side has.
    struct Run {
        glm::ivec2 start{};
        int side = 0;
    };

    void clear() { next_ = {}; }
    /// `pixels` is the range in pixels of the light map.
    Run add(const Circle& light, float pixels, std::span<const Ray> edges, float wall_depth);
    const ITexture& upload(IRenderer& renderer);

private:
    /// Calls `meet` with the index and one over the depth of each texel whose direction meets the edge. The edge is
    /// given from the light, and goes clockwise round it.
    template <class Meet> static void trace(glm::vec2 from, glm::vec2 to, int side, const Meet& meet);

    Image image_;
    glm::ivec2 next_{};
    std::unique_ptr<ITexture> texture_;
    // For one light. Nearness is one over a depth, and zero where there is nothing.
    std::vector<float> entry_nearness_;
    std::vector<float> exit_nearness_;
    std::vector<Ray> back_edges_;
};

} // namespace septet::pixel

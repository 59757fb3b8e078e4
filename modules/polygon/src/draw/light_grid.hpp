#pragma once

#include "draw/local_lights.hpp"

namespace septet::polygon {

/// Clustered shading: the view is cut into cells, and each cell lists the lights that reach it. One texture has the
/// lights, then for each cell the start and the length of its list, and then the lists, with four entries to a texel.
class LightGrid {
public:
    static constexpr int columns = 16;
    static constexpr int rows = 9;
    static constexpr int slices = 16; ///< Each is deeper than the one before by one factor.
    static constexpr int texture_width = 1024;

    void build(IRenderer& renderer, const Viewpoint& viewpoint, std::span<const LocalLight> lights,
               std::span<const glm::vec4> packed);

    const ITexture* texture() const { return texture_.get(); }
    /// As the surface shader's `septet_grid` wants them.
    std::span<const glm::vec4> uniforms() const { return uniforms_; }

private:
    /// The cells of one slice that a light reaches, with both ends.
    struct Patch {
        std::uint32_t light;
        int slice;
        glm::ivec2 first;
        glm::ivec2 last;
    };

    void add_patches(const Viewpoint& viewpoint, glm::vec4 sphere, std::uint32_t light);
    void write_lists(std::span<const glm::vec4> packed);

    float first_depth_ = 1;
    float slices_an_octave_ = 1;
    std::vector<Patch> patches_;
    std::vector<std::uint32_t> next_entry_; ///< By cell.
    FloatImage image_;
    std::unique_ptr<ITexture> texture_;
    std::array<glm::vec4, 5> uniforms_{};
};

} // namespace septet::polygon

#pragma once

#include <septet/engine/assets/image.hpp>

namespace septet {

/// Pixels of four floats, by rows from the top: linear light of any brightness, or a shader's data.
struct FloatImage {
    glm::ivec2 size{};
    std::vector<glm::vec4> pixels{};

    /// Whether the bytes start as those of a Radiance `.hdr` file do.
    static bool is_radiance(std::string_view bytes);
    /// From such a file. Throws `file: cause`.
    static FloatImage decode(std::string_view bytes, std::string_view file);
    /// For the screen, with what is brighter than white cut off. Throws unless `pixels` fills `size`.
    Image clipped() const;
};

} // namespace septet

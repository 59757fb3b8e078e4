#pragma once

#include <septet/engine/assets/image.hpp>

namespace septet {

/// Pixels of four floats, by rows from the top: linear light of any brightness, or a shader's data.
struct FloatImage {
    glm::ivec2 size{};
    std::vector<glm::vec4> pixels{};

    /// Whether the bytes start as those of a Radiance `.hdr` file do.
    static bool is_radiance(std::string_view bytes);
    /// Decodes a Radiance `.hdr` file. Throws `file: cause`.
    static FloatImage decode(std::string_view bytes, std::string_view file);
    /// Converts to 8-bit colour, cutting off whatever is brighter than white. Throws unless `pixels` fills `size`.
    Image clipped() const;
};

} // namespace septet

#pragma once

#include <septet/engine/math/color.hpp>

#include <span>
#include <vector>

namespace septet {

class Assets;

/// Pixels in memory, by rows from the top.
class Image {
public:
    /// The longest side that an image may have. It may also have at most `max_pixels`.
    static constexpr int max_side = 16384;
    static constexpr std::int64_t max_pixels = std::int64_t{8192} * 8192;

    Image();
    /// Throws if the size is negative or past the limits.
    explicit Image(glm::ivec2 size, Color fill = colors::transparent);

    /// Whether a JPEG is turned and mirrored as its orientation tag says.
    enum class Exif : std::uint8_t { apply, ignore };

    /// From the bytes of a PNG, JPEG, BMP, GIF or Radiance HDR file. Throws `file: cause`.
    static Image decode(std::string_view bytes, std::string_view file, Exif exif = Exif::apply);
    static Image load(Assets& assets, const std::string& path);
    /// The bytes of a PNG file.
    std::string to_png() const;

    glm::ivec2 size() const { return size_; }
    std::span<Color> pixels();
    std::span<const Color> pixels() const;
    /// Throws outside the image.
    Color& at(glm::ivec2 pixel) { return pixels_[index(pixel)]; }
    const Color& at(glm::ivec2 pixel) const { return pixels_[index(pixel)]; }

    /// A copy whose transparent pixels have their neighbours' colour, so that filtering leaves no dark fringe.
    Image with_colors_bled() const;

    bool operator==(const Image& other) const;

private:
    friend struct FloatImage;

    static void check_size(glm::ivec2 size);
    std::size_t index(glm::ivec2 pixel) const;

    glm::ivec2 size_{};
    std::vector<Color> pixels_;
};

} // namespace septet

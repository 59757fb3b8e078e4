// One number is read here by hand because libexif and Exiv2 are under the LGPL and the GPL, which would bind every game
// that is linked statically.

#include "assets/image_orientation.hpp"

namespace septet::detail {
namespace {

/// An unsigned number of `size` bytes; zero past the end.
std::size_t number_in(std::string_view bytes, std::size_t at, std::size_t size, bool big_endian) {
    if (at > bytes.size() || size > bytes.size() - at) return 0;
    std::size_t number = 0;
    for (std::size_t i = 0; i < size; ++i) {
        number = number << 8U | static_cast<unsigned char>(bytes[at + (big_endian ? i : size - 1 - i)]);
    }
    return number;
}

/// The TIFF data in a JPEG's Exif segment, or nothing.
std::string_view exif_of(std::string_view jpeg) {
    constexpr std::string_view signature("Exif\0\0", 6);
    constexpr char app1 = '\xE1';
    constexpr char start_of_scan = '\xDA';
    if (!jpeg.starts_with("\xFF\xD8")) return {};
    for (std::size_t at = 2; at < jpeg.size() && jpeg[at] == '\xFF';) {
        at = jpeg.find_first_not_of('\xFF', at);
        if (at == std::string_view::npos || jpeg[at] == start_of_scan) break;
        const std::size_t length = number_in(jpeg, at + 1, 2, true); // with its own two bytes
        if (length < 2) break;
        const std::string_view segment = jpeg.substr(at + 3, length - 2);
        if (jpeg[at] == app1 && segment.starts_with(signature)) return segment.substr(signature.size());
        at += 1 + length;
    }
    return {};
}

std::size_t orientation_in(std::string_view tiff) {
    constexpr std::size_t orientation_tag = 0x0112;
    constexpr std::size_t long_type = 4; // it should be a short, but some programs write this
    const auto number = [&](std::size_t at, std::size_t size) {
        return number_in(tiff, at, size, tiff.starts_with("MM"));
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + 12 * i;
        if (number(entry, 2) == orientation_tag) return number(entry + 8, number(entry + 2, 2) == long_type ? 4 : 2);
    }
    return 1;
}

} // namespace

Image upright(Image stored, std::string_view file_bytes) {
    const std::size_t orientation = orientation_in(exif_of(file_bytes));
    if (orientation < 2 || orientation > 8) return stored;
    const bool transposed = orientation >= 5;
    const bool from_right = orientation % 4 >= 2;
    const bool from_bottom = (orientation - 1) % 4 >= 2;
    Image image(transposed ? glm::ivec2(stored.size().y, stored.size().x) : stored.size());
    const glm::ivec2 last = image.size() - 1;
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            image.at({from_right ? last.x - x : x, from_bottom ? last.y - y : y}) =
                stored.at(transposed ? glm::ivec2(y, x) : glm::ivec2(x, y));
        }
    }
    return image;
}

} // namespace septet::detail

#include <septet/engine/assets/image.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

namespace septet {

void Image::check_size(glm::ivec2 size) {
    if (size.x < 0 || size.y < 0 || size.x > max_side || size.y > max_side ||
        std::int64_t{size.x} * size.y > max_pixels) {
        throw Error(fmt::format("an image cannot be {} x {}: the limits are {} a side and {} pixels", size.x, size.y,
                                max_side, max_pixels));
    }
}

Image::Image(glm::ivec2 size, Color fill) : size_(size) {
    check_size(size);
    pixels_.assign(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), fill);
}

Image Image::load(Assets& assets, const std::string& path) {
    return decode(assets.files().read(path), path);
}

std::size_t Image::index(glm::ivec2 pixel) const {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= size_.x || pixel.y >= size_.y) {
        throw Error(fmt::format("there is no pixel {}, {} in an image of {} x {}", pixel.x, pixel.y, size_.x, size_.y));
    }
    return static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(size_.x) + static_cast<std::size_t>(pixel.x);
}

Image::Image() = default;

std::span<Color> Image::pixels() {
    return pixels_;
}

std::span<const Color> Image::pixels() const {
    return pixels_;
}

bool Image::operator==(const Image& other) const = default;

} // namespace septet

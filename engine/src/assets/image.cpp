#include <septet/engine/assets/image.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/float_image.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/format.h>
#include <glm/exponential.hpp>
#include <glm/ext/vector_double4.hpp>

#include <algorithm>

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

Image Image::with_colors_bled() const {
    const auto weighted = [](Color color) {
        return glm::dvec4(glm::vec4(glm::vec3(color.to_floats()), 1)) * static_cast<double>(color.a);
    };
    glm::dvec4 all(0);
    for (const Color color : pixels_) all += weighted(color);
    Image bled = *this;
    const IntRect area{{0, 0}, size_};
    for (int y = 0; y < area.size.y; ++y) {
        for (int x = 0; x < area.size.x; ++x) {
            if (at({x, y}).a > 0) continue;
            glm::dvec4 sum(0);
            for (int i = 0; i < 9; ++i) {
                const glm::ivec2 neighbour(x + i % 3 - 1, y + i / 3 - 1);
                if (area.contains(neighbour)) sum += weighted(at(neighbour));
            }
            if (sum.a == 0) sum = all;
            if (sum.a > 0) bled.at({x, y}) = Color::from_floats(glm::vec4(sum / sum.a)).faded(0);
        }
    }
    return bled;
}

bool Image::operator==(const Image& other) const = default;

Image FloatImage::clipped() const {
    Image image(size);
    if (pixels.size() != image.pixels().size())
        throw Error(fmt::format("an image of {} x {} cannot have {} pixels", size.x, size.y, pixels.size()));
    std::ranges::transform(pixels, image.pixels().begin(), [](glm::vec4 light) {
        return Color::from_floats({glm::pow(glm::max(glm::vec3(light), 0.0F), glm::vec3(1 / 2.2F)), light.a});
    });
    return image;
}

} // namespace septet

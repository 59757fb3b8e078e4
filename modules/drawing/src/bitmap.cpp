#include <septet/drawing/bitmap.hpp>

#include <algorithm>
#include <cmath>

namespace septet::drawing {
namespace {

/// Calls `visit(pixel of inner, pixel of outer)` where they overlap, with `inner`'s corner at `at` of `outer`.
template <class Visit> void each_shared_pixel(glm::ivec2 outer, glm::ivec2 inner, glm::ivec2 at, Visit visit) {
    at = glm::clamp(at, -Image::max_side, Image::max_side); // further out is no different, and could overflow
    const IntRect shared = IntRect{at, inner}.clipped({{0, 0}, outer});
    for (int y = shared.position.y; y < shared.end().y; ++y) {
        for (int x = shared.position.x; x < shared.end().x; ++x) visit(glm::ivec2(x, y) - at, glm::ivec2(x, y));
    }
}

glm::vec4 premultiplied(Color color) {
    const glm::vec4 channels = color.to_floats();
    return {glm::vec3(channels) * channels.a, channels.a};
}

Color from_premultiplied(glm::vec4 sum) {
    return sum.a > 0 ? Color::from_floats({glm::vec3(sum) / sum.a, sum.a}) : colors::transparent;
}

struct Tap {
    int at = 0;
    float weight = 0;
};

/// For each pixel along one side of the result, the source's pixels that make it.
std::vector<std::vector<Tap>> taps_along(int from, int to) {
    const double step = static_cast<double>(from) / to;
    std::vector<std::vector<Tap>> all(static_cast<std::size_t>(to));
    for (int i = 0; std::vector<Tap> & taps : all) {
        // A window of one source pixel interpolates, and a wider one averages.
        const double middle = (i++ + 0.5) * step;
        const double low = std::max(middle - std::max(step, 1.0) / 2, 0.0);
        const double high = std::min(middle + std::max(step, 1.0) / 2, static_cast<double>(from));
        for (int at = static_cast<int>(low); at < high; ++at) {
            const double covered = std::min(at + 1.0, high) - std::max(static_cast<double>(at), low);
            taps.push_back({at, static_cast<float>(covered / (high - low))});
        }
    }
    return all;
}

void scale_smoothly(const Image& image, Image& scaled) {
    const auto columns = taps_along(image.size().x, scaled.size().x);
    auto out = scaled.pixels().begin();
    for (const std::vector<Tap>& row : taps_along(image.size().y, scaled.size().y)) {
        for (const std::vector<Tap>& column : columns) {
            glm::vec4 sum{};
            for (const Tap& y : row) {
                glm::vec4 line{};
                for (const Tap& x : column) line += premultiplied(image.at({x.at, y.at})) * x.weight;
                sum += line * y.weight;
            }
            *out++ = from_premultiplied(sum);
        }
    }
}

} // namespace

void blit(Image& canvas, const Image& image, glm::ivec2 at) {
    const Image copy = &canvas == &image ? image : Image();
    const Image& source = &canvas == &image ? copy : image;
    each_shared_pixel(canvas.size(), source.size(), at, [&](glm::ivec2 from, glm::ivec2 to) {
        const Color over = source.at(from);
        Color& under = canvas.at(to);
        if (over.a == 255) {
            under = over;
        } else if (over.a != 0) {
            const glm::vec4 top = premultiplied(over);
            under = from_premultiplied(top + premultiplied(under) * (1 - top.a));
        }
    });
}

Image crop(const Image& image, const IntRect& box) {
    Image part(box.size);
    each_shared_pixel(image.size(), box.size, box.position,
                      [&](glm::ivec2 to, glm::ivec2 from) { part.at(to) = image.at(from); });
    return part;
}

IntRect visible_box(const Image& image) {
    glm::ivec2 first = image.size();
    glm::ivec2 end(0);
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            if (image.at({x, y}).a == 0) continue;
            first = glm::min(first, {x, y});
            end = glm::max(end, {x + 1, y + 1});
        }
    }
    return end.x == 0 ? IntRect() : IntRect{first, end - first};
}

Image flip_x(Image image) {
    const auto width = static_cast<std::size_t>(image.size().x);
    for (std::size_t row = 0; row < image.pixels().size(); row += width) {
        std::ranges::reverse(image.pixels().subspan(row, width));
    }
    return image;
}

Image flip_y(Image image) {
    std::ranges::reverse(image.pixels());
    return flip_x(std::move(image));
}

Image scale(const Image& image, glm::ivec2 size, Resampling resampling) {
    Image scaled(size);
    if (image.pixels().empty() || scaled.pixels().empty()) return scaled;
    if (resampling == Resampling::smooth) {
        scale_smoothly(image, scaled);
        return scaled;
    }
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            scaled.at({x, y}) = image.at((glm::ivec2(x, y) * 2 + 1) * image.size() / (size * 2));
        }
    }
    return scaled;
}

Image outline(const Image& image, Color color) {
    const IntRect whole{{0, 0}, image.size()};
    const auto seen = [&](int x, int y) { return whole.contains({x, y}) && image.at({x, y}).a != 0; };
    Image lined = image;
    for (int y = 0; y < whole.size.y; ++y) {
        for (int x = 0; x < whole.size.x; ++x) {
            if (seen(x, y)) continue;
            if (seen(x - 1, y) || seen(x + 1, y) || seen(x, y - 1) || seen(x, y + 1)) lined.at({x, y}) = color;
        }
    }
    return lined;
}

} // namespace septet::drawing

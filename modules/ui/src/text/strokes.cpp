#include "strokes.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace septet::ui {
namespace {

constexpr int curve_pieces = 12;
/// How far a quarter ellipse's control points lie towards its corner: a little fuller than a circle's 0.552.
constexpr float curve_fullness = 0.57F;
constexpr float dot_weight = 1.3F;

class PathReader {
public:
    explicit PathReader(std::string_view path) : rest_(path) {}

    std::vector<Stroke> read() && {
        while (!rest_.empty()) {
            const char command = rest_.front();
            rest_.remove_prefix(1);
            if (command != ' ') follow(command);
        }
        return std::move(strokes_);
    }

private:
    void follow(char command) {
        switch (command) {
        case 'M': pen_ = point(); break;
        case 'L': line_to(point()); break;
        case 'H': line_to({number(), pen_.y}); break;
        case 'V': line_to({pen_.x, number()}); break;
        case 'X':
        case 'Y': quarter_to(point(), command == 'X'); break;
        case 'Q': {
            const glm::vec2 control = point();
            bend_to(control, point(), 2.0F / 3);
            break;
        }
        case 'C': {
            const glm::vec2 first = point();
            const glm::vec2 second = point();
            curve_to(first, second, point());
            break;
        }
        case 'O': {
            const glm::vec2 center = point();
            const glm::vec2 radius = point();
            pen_ = center + glm::vec2(radius.x, 0);
            for (const glm::vec2 side : {glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1), glm::vec2(1, 0)}) {
                quarter_to(center + side * radius, side.y == 0);
            }
            break;
        }
        case 'D':
            pen_ = point();
            strokes_.push_back({pen_, pen_, weight_ * dot_weight});
            break;
        case 'W': weight_ = number() / 100; break;
        case 'F': filled_ = true; break;
        default: throw Error(fmt::format("a glyph's path has no command '{}'", command));
        }
    }

    float number() {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        int value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc()) throw Error(fmt::format("a glyph's path lacks a number before \"{}\"", rest_));
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return static_cast<float>(value);
    }

    glm::vec2 point() { return {number(), number()}; }

    void line_to(glm::vec2 end) { strokes_.push_back({std::exchange(pen_, end), end, weight_, filled_}); }

    void quarter_to(glm::vec2 end, bool across) {
        bend_to(across ? glm::vec2(end.x, pen_.y) : glm::vec2(pen_.x, end.y), end, curve_fullness);
    }

    void bend_to(glm::vec2 corner, glm::vec2 end, float fullness) {
        curve_to(glm::mix(pen_, corner, fullness), glm::mix(end, corner, fullness), end);
    }

    void curve_to(glm::vec2 first, glm::vec2 second, glm::vec2 end) {
        const glm::vec2 start = pen_;
        for (int piece = 1; piece <= curve_pieces; ++piece) {
            const float t = static_cast<float>(piece) / curve_pieces;
            const float s = 1 - t;
            line_to(s * s * s * start + 3 * s * s * t * first + 3 * s * t * t * second + t * t * t * end);
        }
    }

    std::string_view rest_;
    std::vector<Stroke> strokes_;
    glm::vec2 pen_{};
    float weight_ = 1;
    bool filled_ = false;
};

/// A height in pixels above the baseline, stretched so that level strokes at the three main heights have a sharp edge.
float hinted_height(float y, float unit) {
    const float radius = pen_radius * unit;
    const float small = std::round((x_height + 2 * pen_radius) * unit) - radius;
    const float capital = std::round((cap_height + 2 * pen_radius) * unit) - radius;
    if (y < 0) return radius + y * unit;
    if (y < x_height) return glm::mix(radius, small, y / x_height);
    if (y < cap_height) return glm::mix(small, capital, (y - x_height) / (cap_height - x_height));
    return capital + (y - cap_height) * unit;
}

float distance_to(const Stroke& stroke, glm::vec2 point) {
    const glm::vec2 along = stroke.to - stroke.from;
    const float share = glm::dot(point - stroke.from, along) / std::max(glm::dot(along, along), 1e-6F);
    return glm::distance(point, stroke.from + along * std::clamp(share, 0.0F, 1.0F));
}

bool is_inside_solid(std::span<const Stroke> strokes, glm::vec2 point) {
    const auto crosses_on_right = [point](const Stroke& side) {
        if (!side.filled || (side.from.y > point.y) == (side.to.y > point.y)) return false;
        return point.x < glm::mix(side.from.x, side.to.x, (point.y - side.from.y) / (side.to.y - side.from.y));
    };
    return std::ranges::count_if(strokes, crosses_on_right) % 2 != 0;
}

} // namespace

std::vector<Stroke> read_path(std::string_view path) {
    return PathReader(path).read();
}

GlyphBitmap draw_strokes(std::span<const Stroke> strokes, const GlyphRaster& raster) {
    if (strokes.empty()) return {};
    const float unit = raster.em / 100;
    // To where a pixel's middle gets no ink.
    const auto reach_of = [&](const Stroke& stroke) {
        return stroke.weight * pen_radius * unit + raster.outline + 0.5F;
    };
    const auto pixels_of = [&](const Stroke& stroke) {
        return std::pair<glm::ivec2, glm::ivec2>(glm::round(glm::min(stroke.from, stroke.to) - reach_of(stroke)),
                                                 glm::round(glm::max(stroke.from, stroke.to) + reach_of(stroke)));
    };

    std::vector<Stroke> placed(strokes.begin(), strokes.end());
    glm::ivec2 low(std::numeric_limits<int>::max());
    glm::ivec2 high(std::numeric_limits<int>::min());
    for (Stroke& stroke : placed) {
        for (glm::vec2* end : {&stroke.from, &stroke.to})
            *end = {end->x * unit + raster.shift, -hinted_height(end->y, unit)};
        low = glm::min(low, pixels_of(stroke).first);
        high = glm::max(high, pixels_of(stroke).second);
    }

    const glm::ivec2 size = high - low;
    GlyphBitmap bitmap{{low, size}, std::vector<std::uint8_t>(static_cast<std::size_t>(size.x * size.y))};
    const auto ink = [&](glm::ivec2 first, glm::ivec2 end, const auto& coverage_at) {
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const float coverage = std::clamp(coverage_at(glm::vec2(x, y) + 0.5F), 0.0F, 1.0F);
                const int index = (y - low.y) * size.x + x - low.x;
                std::uint8_t& pixel = bitmap.coverage[static_cast<std::size_t>(index)];
                pixel = std::max(pixel, static_cast<std::uint8_t>(std::lround(coverage * 255)));
            }
        }
    };
    for (const Stroke& stroke : placed) {
        const auto [first, end] = pixels_of(stroke);
        ink(first, end, [&](glm::vec2 point) { return reach_of(stroke) - distance_to(stroke, point); });
    }
    if (std::ranges::any_of(placed, &Stroke::filled)) {
        ink(low, high, [&](glm::vec2 point) { return is_inside_solid(placed, point) ? 1.0F : 0.0F; });
    }
    return bitmap;
}

} // namespace septet::ui

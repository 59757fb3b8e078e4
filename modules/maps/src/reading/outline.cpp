#include "reading/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace septet::maps {
namespace {

/// The heights at which a polygon is cut into strips.
std::vector<float> cuts_of(const Outline& polygon) {
    constexpr float thinnest = 2;
    constexpr float most_strips = 256;
    std::vector<float> cuts;
    bool slanted = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::vec2 side = glm::abs(polygon[(i + 1) % polygon.size()] - polygon[i]);
        slanted = slanted || std::min(side.x, side.y) > 0.01F;
        cuts.push_back(polygon[i].y);
    }
    if (slanted) {
        const Rect box = Rect::around(polygon);
        const float step = std::max(thinnest, std::ceil(box.size.y / most_strips));
        const int count = static_cast<int>(std::ceil(box.size.y / step));
        cuts.assign(1, box.bottom());
        for (int i = 0; i < count; ++i) cuts.push_back(box.top() + static_cast<float>(i) * step);
    }
    std::ranges::sort(cuts);
    cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());
    return cuts;
}

} // namespace

Outline corners_of(const Rect& box) {
    const std::array corners = box.corners();
    return {corners.begin(), corners.end()};
}

Outline rounded(const Rect& box, glm::vec2 radii) {
    constexpr int steps = 8;
    const Outline centers = corners_of(box.grown(-radii));
    Outline points;
    for (std::size_t corner = 0; corner < centers.size(); ++corner) {
        for (int i = 0; i <= steps; ++i) {
            const float quarters = static_cast<float>(corner) + static_cast<float>(i) / steps;
            points.push_back(centers[corner] + turned({-1, 0}, quarters * std::numbers::pi_v<float> / 2) * radii);
        }
    }
    return points;
}

glm::vec2 turned(glm::vec2 point, float radians) {
    // Quarter turns come out exact, so that a turned box still lies on the grid.
    const auto tidy = [](float value) { return std::abs(value) < 1e-6F ? 0 : value; };
    const float cos = tidy(std::cos(radians));
    const float sin = tidy(std::sin(radians));
    return {point.x * cos - point.y * sin, point.x * sin + point.y * cos};
}

std::vector<Rect> fill_with_boxes(const Outline& polygon) {
    std::vector<Rect> boxes;
    const std::vector<float> cuts = cuts_of(polygon);
    std::vector<float> middles;
    for (std::size_t i = 1; i < cuts.size(); ++i) middles.push_back((cuts[i - 1] + cuts[i]) / 2);
    std::vector<std::vector<float>> crossings_by_strip(middles.size());
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::vec2 a = polygon[i];
        const glm::vec2 b = polygon[(i + 1) % polygon.size()];
        auto y = std::ranges::lower_bound(middles, std::min(a.y, b.y));
        for (; y != middles.end() && *y < std::max(a.y, b.y); ++y) {
            crossings_by_strip[static_cast<std::size_t>(y - middles.begin())].push_back(
                a.x == b.x ? a.x : std::round(a.x + (b.x - a.x) * (*y - a.y) / (b.y - a.y)));
        }
    }
    for (std::size_t strip = 1; strip < cuts.size(); ++strip) {
        std::vector<float>& crossings = crossings_by_strip[strip - 1];
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            const Rect box = Rect::between({crossings[i - 1], cuts[strip - 1]}, {crossings[i], cuts[strip]});
            if (box.empty()) continue;
            if (!boxes.empty() && boxes.back().left() == box.left() && boxes.back().size.x == box.size.x &&
                boxes.back().bottom() == box.top()) {
                boxes.back() = boxes.back().joined(box);
            } else {
                boxes.push_back(box);
            }
        }
    }
    return boxes;
}

std::vector<Rect> trace_with_boxes(const Outline& line) {
    std::vector<Rect> boxes;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const glm::vec2 way = line[i] - line[i - 1];
        const float pieces = std::clamp(std::ceil(std::min(std::abs(way.x), std::abs(way.y)) / 2), 1.0F, 256.0F);
        for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
            const glm::vec2 from = line[i - 1] + way * (static_cast<float>(piece) / pieces);
            const Rect box = Rect::between(glm::round(from), glm::round(from + way / pieces));
            boxes.push_back({box.position, glm::max(box.size, glm::vec2(1))});
        }
    }
    return boxes;
}

std::optional<Slope> slope_of(const Outline& polygon) {
    constexpr float slack = 0.02F; // for shapes drawn by hand
    Slope slope{0, 0};
    bool stands_left = false;
    bool stands_right = false;
    for (const glm::vec2& point : polygon) {
        const bool left = std::abs(point.x) <= slack;
        if ((!left && std::abs(point.x - 1) > slack) || std::abs(point.y - 0.5F) > 0.5F + slack) return std::nullopt;
        const float height = point.y > 1 - slack ? 0 : (point.y < slack ? 1 : 1 - point.y);
        float& side = left ? slope.left : slope.right;
        side = std::max(side, height);
        if (height == 0) (left ? stands_left : stands_right) = true;
    }
    if (!stands_left || !stands_right || std::abs(slope.left - slope.right) <= slack) return std::nullopt;
    return slope;
}

Outline outline_of(const Slope& slope) {
    return {{0, 1 - slope.left}, {1, 1 - slope.right}, {1, 1}, {0, 1}};
}

} // namespace septet::maps

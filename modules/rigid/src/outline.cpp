#include "outline.hpp"

#include <algorithm>
#include <numbers>

namespace septet::rigid {

Outline::Outline(const Body& body, glm::vec2 position, float angle) {
    const glm::vec2 half = body.size / 2.0F;
    const auto add = [this](glm::vec2 corner) { corners_[count_++] = corner; };
    switch (body.shape) {
    case Shape::box:
        for (const glm::vec2 side : {glm::vec2(-1, -2), {1, -2}, {1, 0}, {-1, 0}}) add(side * half);
        break;
    case Shape::circle:
        // Turned back, so that it stays the same polygon as it rolls.
        while (count_ < Body::max_points) {
            const float turn = 2 * std::numbers::pi_v<float> * static_cast<float>(count_) / Body::max_points;
            add(rotated({half.x, 0}, turn - angle) - glm::vec2(0, half.x));
        }
        break;
    case Shape::polygon:
        std::ranges::for_each(body.points, add);
        if (signed_area(corners()) < 0) std::ranges::reverse(std::span(corners_).first(count_));
        break;
    }
    const glm::vec2 along = rotated({1, 0}, angle);
    for (std::size_t i = 0; i < count_; ++i) {
        const glm::vec2 own = corners_[i] + body.offset;
        corners_[i] = position + along * own.x + glm::vec2(-along.y, along.x) * own.y;
    }
    bounds_ = Rect::around(corners());
}

glm::vec2 Outline::center() const {
    glm::vec2 moment{};
    for (std::size_t i = 2; i < count_; ++i) {
        const glm::vec2 a = corners_[i - 1] - corners_[0];
        const glm::vec2 b = corners_[i] - corners_[0];
        moment += (a + b) * cross(a, b);
    }
    return corners_[0] + moment / (6 * signed_area(corners()));
}

glm::vec2 Outline::nearest_to(glm::vec2 point) const {
    glm::vec2 nearest = corners_[0];
    for (std::size_t i = 0; i < count_; ++i) {
        const glm::vec2 edge = corners_[(i + 1) % count_] - corners_[i];
        const glm::vec2 way = direction_of(edge);
        const glm::vec2 on_edge =
            corners_[i] + way * std::clamp(glm::dot(point - corners_[i], way), 0.0F, glm::length(edge));
        if (glm::distance(point, on_edge) < glm::distance(point, nearest)) nearest = on_edge;
    }
    return nearest;
}

float Outline::distance_to(glm::vec2 point) const {
    for (std::size_t i = 0; i < count_; ++i) {
        if (cross(corners_[(i + 1) % count_] - corners_[i], point - corners_[i]) < 0)
            return glm::distance(point, nearest_to(point));
    }
    return 0;
}

std::optional<Crossing> Outline::crossing(const Rect& box, int axis) const {
    constexpr float skin = 0.05F;
    const int across = 1 - axis;
    if (box.end()[across] < bounds_.position[across] + skin || box.position[across] > bounds_.end()[across] - skin)
        return std::nullopt;
    Crossing found{bounds_.position[axis] - box.end()[axis], bounds_.end()[axis] - box.position[axis]};
    found.low_normal[axis] = -1;
    found.high_normal[axis] = 1;
    for (std::size_t i = 0; i < count_; ++i) {
        const glm::vec2 edge = corners_[(i + 1) % count_] - corners_[i];
        const glm::vec2 normal = direction_of(glm::vec2(edge.y, -edge.x));
        if (std::abs(normal[axis]) < 1e-3F) continue; // the bounds have dealt with it
        const float depth = glm::dot(normal, corners_[i] - box.center()) + glm::dot(glm::abs(normal), box.size / 2.0F);
        const float distance = depth / normal[axis];
        if (normal[axis] < 0 && distance > found.low)
            std::tie(found.low, found.low_normal) = std::pair(distance, normal);
        if (normal[axis] > 0 && distance < found.high)
            std::tie(found.high, found.high_normal) = std::pair(distance, normal);
    }
    return found.low < found.high ? std::optional(found) : std::nullopt;
}

} // namespace septet::rigid

#include <septet/engine/math/geometry.hpp>

#include <septet/engine/data/visitor.hpp>

#include <cmath>

namespace septet {
namespace {

/// The same touch, told of the other shape: for when the roles of moving and still were swapped.
std::optional<Hit> reversed(std::optional<Hit> hit, glm::vec2 start, glm::vec2 motion) {
    if (!hit) return hit;
    return Hit{hit->fraction, start + motion * hit->fraction, -hit->normal};
}

} // namespace

std::optional<Hit> raycast(const Ray& ray, const Rect& shape) {
    const glm::vec2 way = ray.to - ray.from;
    float enter = -std::numeric_limits<float>::infinity();
    float leave = std::numeric_limits<float>::infinity();
    glm::vec2 normal(0);
    for (int axis = 0; axis < 2; ++axis) {
        const float to_low = shape.position[axis] - ray.from[axis];
        const float to_high = shape.end()[axis] - ray.from[axis];
        if (way[axis] == 0) {
            if (to_low >= 0 || to_high <= 0) return std::nullopt;
            continue;
        }
        const bool forward = way[axis] > 0;
        const float near_side = (forward ? to_low : to_high) / way[axis];
        leave = std::min(leave, (forward ? to_high : to_low) / way[axis]);
        if (near_side > enter) {
            enter = near_side;
            normal = glm::vec2(0);
            normal[axis] = forward ? -1.0F : 1.0F;
        }
    }
    if (!(enter < leave && leave > 0 && enter <= 1)) return std::nullopt;
    if (enter < 0) return Hit{0, ray.from, glm::vec2(0)};
    return Hit{enter, ray.from + way * enter, normal};
}

std::optional<Hit> raycast(const Ray& ray, const Circle& shape) {
    if (shape.contains(ray.from)) return Hit{0, ray.from, glm::vec2(0)};
    const float length = glm::distance(ray.from, ray.to);
    const glm::vec2 direction = direction_of(ray.to - ray.from);
    const glm::vec2 to_center = shape.center - ray.from;
    // By way of the nearest point, which unlike the quadratic formula stays exact for a small, far circle.
    const float along = glm::dot(to_center, direction);
    const glm::vec2 aside = to_center - direction * along;
    const float half_chord_squared = shape.radius * shape.radius - glm::dot(aside, aside);
    if (!(along > 0 && half_chord_squared > 0)) return std::nullopt;
    const float distance = std::max(0.0F, along - std::sqrt(half_chord_squared));
    if (distance > length) return std::nullopt;
    const glm::vec2 point = ray.from + direction * distance;
    return Hit{distance / length, point, direction_of(point - shape.center)};
}

std::optional<Hit> sweep(const Rect& moving, glm::vec2 motion, const Rect& still) {
    // From the far corners rather than the centre, whose rounding would turn touching into overlapping.
    const Rect sum = Rect::between(still.position - moving.end(), still.end() - moving.position);
    std::optional<Hit> hit = raycast({glm::vec2(0), motion}, sum);
    if (hit) hit->point += moving.center();
    return hit;
}

std::optional<Hit> sweep(const Circle& moving, glm::vec2 motion, const Circle& still) {
    return raycast({moving.center, moving.center + motion}, Circle{still.center, still.radius + moving.radius});
}

std::optional<Hit> sweep(const Circle& moving, glm::vec2 motion, const Rect& still) {
    if (overlaps(moving, still)) return Hit{0, moving.center, glm::vec2(0)};
    // The centre meets the box with its corners rounded: two boxes and four circles.
    const Ray ray{moving.center, moving.center + motion};
    std::optional<Hit> first;
    const auto consider = [&](const auto& part) {
        const std::optional<Hit> hit = raycast(ray, part);
        if (hit && (!first || hit->fraction < first->fraction)) first = hit;
    };
    consider(still.grown({moving.radius, 0}));
    consider(still.grown({0, moving.radius}));
    for (const float x : {still.left(), still.right()}) {
        for (const float y : {still.top(), still.bottom()}) consider(Circle{{x, y}, moving.radius});
    }
    return first;
}

std::optional<Hit> sweep(const Rect& moving, glm::vec2 motion, const Circle& still) {
    return reversed(sweep(still, -motion, moving), moving.center(), motion);
}

Rect Rect::around(std::span<const glm::vec2> points) {
    if (points.empty()) return {};
    glm::vec2 low = points.front();
    glm::vec2 high = low;
    for (const glm::vec2& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return Rect::between(low, high);
}

float signed_area(std::span<const glm::vec2> corners) {
    float twice = 0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        twice += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return twice / 2;
}

void Rect::visit(IVisitor& v) {
    v.field("position", position);
    v.field("size", size);
}

void IntRect::visit(IVisitor& v) {
    v.field("position", position);
    v.field("size", size);
}

void Circle::visit(IVisitor& v) {
    v.field("center", center);
    v.field("radius", radius, {.min = 0});
}

} // namespace septet

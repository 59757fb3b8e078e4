#include "turned_box.hpp"

#include "world.hpp"

namespace septet::bullet {
namespace {

constexpr float slab_height = 0.25F;

/// The least and the greatest corner of a shape, from the point that it is placed by.
std::pair<glm::vec3, glm::vec3> corners_of(Shape shape, glm::vec3 size, const Asset<Geometry>& geometry) {
    if (shape == Shape::sphere) size = glm::vec3(size.x);
    if (shape == Shape::capsule || shape == Shape::cylinder) size.z = size.x;
    if ((shape != Shape::hull && shape != Shape::mesh) || !geometry) return {-size / 2.0F, size / 2.0F};
    const auto points = geometry->corners().empty() ? geometry->points() : geometry->corners();
    std::pair corners(points.front(), points.front());
    for (const glm::vec3 point : points) corners = {glm::min(corners.first, point), glm::max(corners.second, point)};
    return {corners.first * size, corners.second * size};
}

TurnedBox box_round(const Collider& collider) {
    auto [low, high] = corners_of(collider.shape, collider.size, collider.geometry);
    for (const Volume& part : collider.parts) {
        const auto [least, most] = corners_of(part.shape, part.size, part.geometry);
        const TurnedBox box{(least + most) / 2.0F, (most - least) / 2.0F, glm::normalize(part.rotation)};
        const glm::vec3 middle = part.center + box.center();
        if (&part == collider.parts.data()) low = high = middle;
        low = glm::min(low, middle - box.extent());
        high = glm::max(high, middle + box.extent());
    }
    return {collider.offset + (low + high) / 2.0F, (high - low) / 2.0F};
}

float radians_between(glm::quat a, glm::quat b) {
    return a == b ? 0 : 2 * std::acos(std::min(std::abs(glm::dot(a, b)), 1.0F));
}

TurnedBox turned_with(const Entity& entity, TurnedBox box) {
    const auto* orientation = entity.find<Orientation>();
    if (orientation == nullptr) return box;
    constexpr float fastest_swing = 1; // radians in a step; more is a jump to another angle
    box.rotation = glm::normalize(orientation->rotation);
    box.previous = glm::normalize(entity.previous_rotation());
    if (!(radians_between(box.previous, box.rotation) <= fastest_swing)) box.previous = box.rotation;
    return box;
}

/// The separating axis test, for boxes that move without turning.
std::optional<float> first_straight_overlap(const TurnedBox& a, const TurnedBox& b, glm::vec3 apart, glm::vec3 motion) {
    const glm::mat3 own = glm::mat3_cast(a.rotation);
    const glm::mat3 other = glm::mat3_cast(b.rotation);
    apart += b.center() - a.center();
    float enter = 0;
    float leave = 1;
    const auto separates = [&](glm::vec3 axis) {
        if (glm::dot(axis, axis) < 1e-6F) return false; // of parallel edges
        const float reach = glm::dot(glm::abs(axis * own), a.half) + glm::dot(glm::abs(axis * other), b.half);
        const float gap = glm::dot(apart, axis);
        const float speed = glm::dot(motion, axis);
        if (speed == 0) return !(std::abs(gap) < reach);
        const float first = (-reach - gap) / speed;
        const float second = (reach - gap) / speed;
        enter = std::max(std::min(first, second), enter);
        leave = std::min(std::max(first, second), leave);
        return !(enter < leave);
    };
    for (int i = 0; i < 3; ++i) {
        if (separates(own[i]) || separates(other[i])) return std::nullopt;
        for (int k = 0; k < 3; ++k) {
            if (separates(glm::cross(own[i], other[k]))) return std::nullopt;
        }
    }
    return enter;
}

} // namespace

std::optional<TurnedBox> TurnedBox::round_collider(const Entity& entity) {
    std::optional<TurnedBox> box;
    if (entity.owns<Collider>()) {
        box = box_round(entity.get<Collider>());
    } else if (const std::optional<Collider> usual = default_collider(entity)) {
        box = box_round(*usual);
    }
    return box && !entity.has<Character>() ? turned_with(entity, *box) : box;
}

TurnedBox TurnedBox::of(const Entity& carrier, const CarriedBox& box) {
    const std::optional<TurnedBox> collider = round_collider(carrier);
    const glm::vec3 scale = scale_of(carrier);
    TurnedBox own;
    if (collider && box.fitted) {
        own = *collider;
        own.half += box.margin;
    } else {
        const Rect area = box.fitted ? Rect::centered({}, glm::vec2(box.size)) : box.area;
        const float height = box.flat ? slab_height : std::min(area.size.x, area.size.y);
        own = turned_with(carrier, {glm::vec3(area.center().x, 0, area.center().y) * scale,
                                    glm::abs(glm::vec3(area.size.x, height, area.size.y) * scale) / 2.0F});
        if (collider) {
            own.offset.y = collider->offset.y;
            own.half.y = std::max(own.half.y, collider->half.y + box.margin);
        }
    }
    if (box.height > 0) own.half.y = box.height * std::abs(scale.y) / 2;
    own.offset.y += box.rise * scale.y;
    return own;
}

glm::vec3 TurnedBox::extent() const {
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z;
}

glm::vec3 TurnedBox::nearest_to(glm::vec3 point) const {
    const glm::vec3 local = glm::conjugate(rotation) * point;
    const glm::vec3 inside = glm::clamp(local, offset - half, offset + half);
    return point + rotation * (inside - local);
}

TurnedBox TurnedBox::at(float fraction) const {
    if (previous == rotation) return *this;
    const glm::quat then = glm::normalize(glm::slerp(previous, rotation, fraction));
    return {offset, half, then, then};
}

// A turning box goes along no straight line, so the step is cut into turns too short to pass anything.
std::optional<float> first_overlap(const TurnedBox& a, const TurnedBox& b, glm::vec3 apart, glm::vec3 motion) {
    constexpr float most_pieces = 256;
    const auto swing = [](const TurnedBox& box) { return radians_between(box.previous, box.rotation) * box.radius(); };
    const auto thinnest = [](const TurnedBox& box) { return std::min({box.half.x, box.half.y, box.half.z}); };
    const float wanted = std::ceil((swing(a) + swing(b)) / (thinnest(a) + thinnest(b)));
    const int pieces = wanted > 1 ? static_cast<int>(std::min(wanted, most_pieces)) : 1;
    const float share = 1 / static_cast<float>(pieces);
    for (int piece = 0; piece < pieces; ++piece) {
        const float from = static_cast<float>(piece) * share;
        const auto met =
            first_straight_overlap(a.at(from + share), b.at(from + share), apart + motion * from, motion * share);
        if (met) return from + *met * share;
    }
    return std::nullopt;
}

} // namespace septet::bullet

#include "swept.hpp"

#include "obstacle.hpp"

namespace septet::motion {
namespace {

/// Calls `fn` with the shape at `position`, as a `Rect` or a `Circle`, less a margin all round.
template <class Fn> auto with_shape(const Swept& swept, glm::vec2 position, float margin, Fn fn) {
    const Rect box = swept.area.moved(position).grown(-glm::min(glm::vec2(margin), swept.area.size / 4.0F));
    return swept.shape == Shape::box ? fn(box) : fn(Circle{box.center(), box.size.x / 2});
}

/// A box or a circle in the world, at any angle.
struct TurnedShape {
    glm::vec2 center;
    glm::vec2 half;
    float angle;
    Shape shape;

    static TurnedShape of(const Swept& swept, float fraction) {
        const float angle = swept.angle - swept.turn * (1 - fraction);
        return {swept.path.at(fraction) + rotated(swept.area.center(), angle), swept.area.size / 2.0F, angle,
                swept.shape};
    }
    /// Half the size of the box round it that is turned by `by`.
    glm::vec2 half_along(float by) const {
        if (shape == Shape::circle) return glm::vec2(half.x);
        return glm::abs(rotated({half.x, 0}, angle - by)) + glm::abs(rotated({0, half.y}, angle - by));
    }
    /// Whether neither of this box's axes separates it from the other shape. For a circle that is the whole test.
    bool reaches(const TurnedShape& other) const {
        const Rect own = Rect::centered({0, 0}, half * 2.0F);
        const glm::vec2 middle = rotated(other.center - center, -angle);
        if (other.shape == Shape::circle) return overlaps(own, Circle{middle, other.half.x});
        return overlaps(own, Rect::centered(middle, other.half_along(angle) * 2.0F));
    }
    bool meets(const TurnedShape& other) const {
        if (shape == Shape::circle && other.shape == Shape::circle)
            return overlaps(Circle{center, half.x}, Circle{other.center, other.half.x});
        return (shape == Shape::circle || reaches(other)) && (other.shape == Shape::circle || other.reaches(*this));
    }
};

/// From the entity's position to the area's furthest corner.
float radius_of(const Rect& area) {
    return glm::length(glm::max(glm::abs(area.position), glm::abs(area.end())));
}

/// A turning shape goes along no straight line, so the step is cut into moves too short to pass anything.
std::optional<float> first_turned_touch(const Swept& a, const Swept& b) {
    constexpr float most_looks = 1024;
    const float way = glm::length(a.path.move - b.path.move) + std::abs(a.turn) * radius_of(a.area) +
                      std::abs(b.turn) * radius_of(b.area);
    const float thickness = std::min(a.area.size.x, a.area.size.y) + std::min(b.area.size.x, b.area.size.y);
    const float wanted = std::ceil(way / std::min(short_move, thickness / 2));
    const int looks = wanted > 1 ? static_cast<int>(std::min(wanted, most_looks)) : 1;
    for (int look = 1; look <= looks; ++look) {
        const float fraction = static_cast<float>(look) / static_cast<float>(looks);
        if (overlap_at(a, b, fraction)) return fraction;
    }
    return std::nullopt;
}

} // namespace

bool overlap_at(const Swept& a, const Swept& b, float fraction) {
    if (!a.upright() || !b.upright()) return TurnedShape::of(a, fraction).meets(TurnedShape::of(b, fraction));
    return with_shape(a, a.path.at(fraction), 0, [&](const auto& first) {
        return with_shape(b, b.path.at(fraction), 0, [&](const auto& second) { return overlaps(first, second); });
    });
}

std::optional<float> first_touch(const Swept& a, const Swept& b) {
    if (!a.upright() || !b.upright()) return first_turned_touch(a, b);
    const glm::vec2 closing = a.path.move - b.path.move;
    if ((a.fast() || b.fast()) && is_fast(closing, a.area.size + b.area.size, 2 * short_move)) {
        // A body that slides along a wall may be in it by a rounding error, and must not touch what is flush with it.
        const auto margin = static_cast<float>(2 * skin_at(a.path.end));
        for (float from = 0; from < 1;) {
            const float to = std::min(a.path.next_bend(from), b.path.next_bend(from));
            const glm::vec2 apart = a.path.at(from) - b.path.at(from);
            const glm::vec2 motion = a.path.at(to) - b.path.at(to) - apart;
            const std::optional<Hit> hit = with_shape(a, apart, margin, [&](const auto& moving) {
                return with_shape(b, {}, margin, [&](const auto& still) { return sweep(moving, motion, still); });
            });
            if (hit) return from + (to - from) * hit->fraction;
            from = to;
        }
    }
    return overlap_at(a, b, 1) ? std::optional(1.0F) : std::nullopt;
}

Rect Region::bounds() const {
    if (angle == 0) return area;
    const TurnedShape turned = TurnedShape::of({area, shape, {}, angle}, 1);
    return Rect::centered(turned.center, turned.half_along(0) * 2.0F);
}

bool Region::meets(const Circle& circle) const {
    return overlap_at({area, shape, {entity->position}, angle}, {circle.bounds(), Shape::circle}, 1);
}

Region region_of(Entity& entity) {
    const auto& collider = entity.get<Collider>();
    return {&entity, collider.bounds({}), collider.shape};
}

Rect swept_bounds(const Region& region) {
    const Rect way = Path::of(*region.entity).bounds();
    const Rect own = region.turn == 0 ? region.bounds() : Circle{{}, radius_of(region.area)}.bounds();
    return {own.position + way.position, own.size + way.size};
}

std::optional<float> touch(const Region& a, const Region& b) {
    return first_touch(Swept::of(a), Swept::of(b));
}

} // namespace septet::motion

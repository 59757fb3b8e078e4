#include "swept.hpp"

#include "obstacle.hpp"

namespace septet::motion {
namespace {

/// Calls `fn` with the shape at `position`, as a `Rect` or a `Circle`, less a margin all round.
template <class Fn> auto with_shape(const Swept& swept, glm::vec2 position, float margin, Fn fn) {
    const Rect box = swept.area.moved(position).grown(-glm::min(glm::vec2(margin), swept.area.size / 4.0F));
    return swept.shape == Shape::box ? fn(box) : fn(Circle{box.center(), box.size.x / 2});
}

} // namespace

bool overlap_at(const Swept& a, const Swept& b, float fraction) {
    return with_shape(a, a.path.at(fraction), 0, [&](const auto& first) {
        return with_shape(b, b.path.at(fraction), 0, [&](const auto& second) { return overlaps(first, second); });
    });
}

std::optional<float> first_touch(const Swept& a, const Swept& b) {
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

Region region_of(Entity& entity) {
    const auto& collider = entity.get<Collider>();
    return {&entity, collider.bounds({}), collider.shape};
}

Rect swept_bounds(const Region& region) {
    const Rect way = Path::of(*region.entity).bounds();
    return {region.area.position + way.position, region.area.size + way.size};
}

std::optional<float> touch(const Region& a, const Region& b) {
    return first_touch(Swept::of(a), Swept::of(b));
}

} // namespace septet::motion

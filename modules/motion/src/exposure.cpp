#include <septet/motion/touch.hpp>

#include "barriers.hpp"
#include "placed.hpp"
#include "swept.hpp"

#include <septet/motion/body.hpp>

#include <array>

namespace septet::motion {
namespace {

/// A line has this width in pixels, so that it cannot slip between tiles that meet at an edge or a corner.
constexpr float line_width = 1.0F / 8;
/// What lies deeper in a wall than so many pixels is out of reach.
constexpr int deepest_niche = 32;

/// One end of a line of effect, in the world.
struct LineEnd {
    const Entity* entity = nullptr;
    glm::vec2 middle{};
    Rect extent{};
};

bool is_part_of(const Entity& part, const Entity* whole) {
    const Entity* link = &part;
    while (link != nullptr && link != whole) link = link->parent();
    return link != nullptr;
}

/// The walls between two things.
class Cover {
public:
    Cover(Scene& scene, const LineEnd& source, const LineEnd& target)
        : scene_(scene), source_(source), target_(target) {}

    bool leaves_a_way() const {
        if (!is_finite(source_.middle) || !is_finite(target_.middle)) return false;
        if (is_clear(source_.middle, target_.middle)) return true;
        const bool source_buried = is_in_wall(source_.middle);
        const bool target_buried = is_in_wall(target_.middle);
        if (source_buried && target_buried && is_in_wall((source_.middle + target_.middle) / 2.0F)) return true;

        const Points origins = source_buried ? openings_of(source_) : Points{{source_.middle}, 1};
        const Points goals = target_buried ? openings_of(target_) : outline_of_target();
        for (const glm::vec2 origin : origins.all()) {
            for (const glm::vec2 goal : goals.all()) {
                // A hurtbox may stick through a wall that its entity stands behind, and that part does not count.
                if (is_clear(origin, goal) && (target_buried || is_clear(goal, target_.middle))) return true;
            }
        }
        return false;
    }

private:
    struct Points {
        std::array<glm::vec2, 6> points{};
        std::size_t count = 0;

        std::span<const glm::vec2> all() const { return std::span(points).first(count); }
    };

    bool meets_wall(glm::vec2 from, glm::vec2 to, float width) const {
        return meets_barrier(scene_, Rect::centered(from, glm::vec2(width)), to - from,
                             layer::any & ~(layer::players | layer::enemies), [this](const Entity& solid) {
                                 return !is_part_of(solid, source_.entity) && !is_part_of(solid, target_.entity);
                             });
    }
    bool is_clear(glm::vec2 from, glm::vec2 to) const { return !meets_wall(from, to, line_width); }
    bool is_in_wall(glm::vec2 point) const { return meets_wall(point, point, 2 * line_width); }

    /// The points of a target that may show while its middle is behind a corner.
    Points outline_of_target() const {
        const Rect box = target_.extent.grown(-glm::min(glm::vec2(0.5F), target_.extent.size / 2.0F));
        return {{target_.middle,
                 box.nearest_to(source_.middle),
                 box.position,
                 box.end(),
                 {box.left(), box.bottom()},
                 {box.right(), box.top()}},
                6};
    }

    /// The open places just off the sides of something in a wall: the nearest, and those that are nearly as near.
    Points openings_of(const LineEnd& end) const {
        const auto leeway = static_cast<int>(0.6F * std::min({end.extent.size.x, end.extent.size.y, 32.0F}));
        Points found;
        std::array<bool, 4> opened{};
        for (int depth = 0, last = deepest_niche; depth <= last; ++depth) {
            const Rect ring = end.extent.grown(glm::vec2(static_cast<float>(depth) + 0.5F));
            const glm::vec2 middle = end.extent.center();
            const std::array<glm::vec2, 4> sides{
                {{ring.left(), middle.y}, {ring.right(), middle.y}, {middle.x, ring.top()}, {middle.x, ring.bottom()}}};
            for (std::size_t side = 0; side < sides.size(); ++side) {
                if (opened[side] || is_in_wall(sides[side])) continue;
                opened[side] = true;
                found.points[found.count++] = sides[side];
                last = std::min(last, depth + leeway);
            }
        }
        return found;
    }

    Scene& scene_;
    LineEnd source_;
    LineEnd target_;
};

/// Only its collider keeps an entity out of walls, so that says which side of one it is on.
LineEnd target_end(const Region& target, glm::vec2 position) {
    const Entity& entity = *target.entity;
    const Rect area = target.bounds().moved(position);
    return {&entity, (entity.owns<Collider>() ? entity.get<Collider>().bounds(position) : area).center(), area};
}

LineEnd source_end(const Region& actor, float fraction) {
    const Entity* wielder = actor.entity;
    while (!wielder->has<Body>() && wielder->parent() != nullptr) wielder = wielder->parent();
    const glm::vec2 position = position_at(*wielder, fraction);
    if (wielder->owns<Collider>()) {
        const Rect box = wielder->get<Collider>().bounds(position);
        return {wielder, box.center(), box};
    }
    const glm::vec2 feet = position - glm::vec2(0, 0.5F); // which may stand on a wall's edge
    return {wielder, feet, wielder == actor.entity ? actor.bounds().moved(position) : Rect{feet, {}}};
}

} // namespace

bool is_exposed(const Region& target, glm::vec2 from, const Entity* source) {
    return Cover(target.entity->scene(), {source, from, {from, {}}}, target_end(target, target.entity->position))
        .leaves_a_way();
}

std::optional<float> reach(const Region& actor, const Region& target, std::optional<glm::vec2> origin) {
    const Swept acting = Swept::of(actor);
    const Swept reached = Swept::of(target);
    const auto exposed_at = [&](float fraction) {
        const glm::vec2 from = acting.path.at(fraction) + origin.value_or(glm::vec2(0));
        const LineEnd source = origin ? LineEnd{actor.entity, from, {from, {}}} : source_end(actor, fraction);
        return Cover(target.entity->scene(), source, target_end(target, reached.path.at(fraction))).leaves_a_way();
    };
    const std::optional<float> first = first_touch(acting, reached);
    if (!first || exposed_at(*first)) return first;

    // One of a fast pair may come out from behind the wall while they still overlap.
    const float way = longer_side(acting.path.move - reached.path.move) * (1 - *first);
    const int looks = static_cast<int>(std::min(std::ceil(way / short_move), 1024.0F));
    for (int left = looks - 1; left >= 0; --left) {
        const float fraction = 1 - (1 - *first) * static_cast<float>(left) / static_cast<float>(looks);
        if (overlap_at(acting, reached, fraction) && exposed_at(fraction)) return fraction;
    }
    return std::nullopt;
}

} // namespace septet::motion

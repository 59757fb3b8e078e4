#include <septet/motion/queries.hpp>

#include "barriers.hpp"
#include "fast_colliders.hpp"
#include "obstacle.hpp"
#include "swept.hpp"

#include <fmt/format.h>

namespace septet::motion {
namespace {

/// A query's results, sorted. They lie on a stack in the scene, so that a callback may ask again and nothing allocates.
class Results {
public:
    explicit Results(AskedScene asked)
        : scene_(asked.scene()),
          stack_(asked.may_change() ? scene_.singleton<Stack>().ranks : own_),
          first_(stack_.size()) {}
    Results(const Results&) = delete;
    Results& operator=(const Results&) = delete;
    ~Results() { stack_.resize(first_); }

    void add(float distance, const Placed& placed) { stack_.push_back({distance, placed.bounds.position, placed.id}); }

    /// The first, nearest first, for which `fn` gives true.
    Entity* find(FunctionRef<bool(Entity&)> fn) {
        const std::size_t end = stack_.size();
        std::sort(stack_.begin() + static_cast<std::ptrdiff_t>(first_), stack_.end());
        for (std::size_t i = first_; i < end; ++i) {
            Entity* entity = scene_.find(stack_[i].id);
            if (entity != nullptr && !entity->terminated() && entity->has<Collider>() && fn(*entity)) return entity;
        }
        return nullptr;
    }

private:
    struct Stack {
        std::vector<Rank> ranks;
    };

    Scene& scene_;
    std::vector<Rank> own_;
    std::vector<Rank>& stack_;
    std::size_t first_;
};

void require_finite(const char* query, const Rect& area) {
    if (is_finite(area.position) && is_finite(area.end()) && area.size.x >= 0 && area.size.y >= 0) return;
    throw Error(
        fmt::format("motion::{}: the place ({}, {}) and size ({}, {}) must be finite, and the size not negative", query,
                    area.position.x, area.position.y, area.size.x, area.size.y));
}

bool lets_through(const Filter& filter, const Entity& entity) {
    return entity.id() != filter.ignore && (!filter.solids_only || entity.has<Solid>());
}

template <class Fn> void each_passing(AskedScene scene, const Rect& area, const Filter& filter, Fn fn) {
    const auto offer = [&](const Placed& placed) {
        if (lets_through(filter, *placed.entity)) fn(placed);
    };
    SceneColliders::each_live(scene, area, filter.mask, offer, filter.solids_only);
}

template <class Area>
void visit_overlaps(AskedScene scene, const Area& area, const Rect& bounds, const Filter& filter,
                    FunctionRef<void(Entity&)> fn) {
    require_finite("each_overlapping", bounds);
    Results results(scene);
    each_passing(scene, bounds, filter, [&](const Placed& placed) {
        if (placed.meets(area)) results.add(glm::distance(bounds.center(), placed.bounds.center()), placed);
    });
    if (filter.swept) {
        const Swept still{bounds, std::is_same_v<Area, Circle> ? Shape::circle : Shape::box};
        // It only sorts what it has, which changes no answer.
        auto& fast = const_cast<FastColliders&>(std::as_const(scene.scene()).singleton<FastColliders>());
        for (const Region& region : fast.around(scene.scene(), bounds, filter.mask)) {
            const auto* collider = region.entity->find<Collider>();
            if (collider == nullptr || !lets_through(filter, *region.entity)) continue;
            const Placed placed = place(*region.entity, *collider);
            if (placed.meets(area) || !first_touch(Swept::of(region), still)) continue;
            results.add(glm::distance(bounds.center(), placed.bounds.center()), placed);
        }
    }
    results.find([&](Entity& entity) {
        fn(entity);
        return false;
    });
}

float gap_between(glm::vec2 point, const Placed& placed) {
    if (placed.shape == Shape::box) return glm::distance(point, placed.bounds.nearest_to(point));
    return std::max(0.0F, glm::distance(point, placed.circle().center) - placed.circle().radius);
}

// What casts need of the three things that can be cast.

struct Tip {
    glm::vec2 at;
};

Rect box_of(const Tip& tip) {
    return {tip.at, {}};
}
Rect box_of(const Rect& rect) {
    return rect;
}
Rect box_of(const Circle& circle) {
    return circle.bounds();
}

template <class Still> std::optional<Hit> strike(const Tip& tip, glm::vec2 motion, const Still& still) {
    return raycast(Ray{tip.at, tip.at + motion}, still);
}

Rect shrunk(const Rect& rect, float by) {
    return rect.grown(-glm::min(glm::vec2(by), rect.size / 4.0F));
}
Circle shrunk(const Circle& circle, float by) {
    return {circle.center, circle.radius - std::min(by, circle.radius / 2)};
}

template <class Moving, class Still>
std::optional<Hit> strike(const Moving& moving, glm::vec2 motion, const Still& still) {
    const std::optional<Hit> hit = sweep(moving, motion, still);
    if (!hit) return hit;
    // A body that rests on a wall may be in it by a rounding error, which is no overlap.
    const std::optional<Hit> firm = sweep(shrunk(moving, static_cast<float>(skin_at(hit->point))), motion, still);
    return firm && hit->normal != glm::vec2(0) ? hit : firm;
}

/// Clips the way of a point to the sides of a sloped obstacle.
std::optional<Hit> strike_slope(glm::dvec2 from, glm::dvec2 motion, const Obstacle& slope) {
    const glm::dvec2 up = glm::normalize(glm::dvec2(slope.gradient(), -1));
    const double skin = skin_at(from);
    // Where it ends with its ramp the floor goes on, and there must be no crack.
    const glm::dvec2 min{std::min(slope.min.x, slope.ramp_left.x - 2 * skin), slope.min.y};
    const glm::dvec2 max{std::max(slope.max.x, slope.ramp_right.x + 2 * skin), slope.max.y};
    const std::array<std::pair<glm::dvec2, glm::dvec2>, 5> sides{
        {{up, slope.ramp_left}, {{0, -1}, min}, {{-1, 0}, min}, {{1, 0}, max}, {{0, 1}, max}}};
    double enter = 0;
    double leave = 1;
    glm::dvec2 normal{};
    for (const auto& [out, corner] : sides) {
        const double outside = glm::dot(from - corner, out);
        const double closing = -glm::dot(motion, out);
        if (outside >= -skin && closing <= 0) return std::nullopt;
        if (closing < 0) {
            leave = std::min(leave, outside / closing);
        } else if (outside >= -skin && (outside / closing > enter || normal == glm::dvec2(0))) {
            enter = std::max(enter, outside / closing);
            normal = out;
        }
    }
    if (enter > leave) return std::nullopt;
    return Hit{static_cast<float>(enter), from + motion * enter, normal};
}

template <class Moving>
std::optional<Hit> strike_wall(const Moving& moving, glm::vec2 motion, const Wall& wall, const TileGrid& grid) {
    const Rect box = box_of(moving);
    const Obstacle obstacle = Obstacle::of(wall, grid, Hull::around(box.size), 0);
    if (obstacle.sloped) return strike_slope(box.center(), motion, obstacle);

    // Beside a slope it is narrower, as it is for bodies.
    if (obstacle.max.x - obstacle.min.x < wall.rect.size.x + box.size.x - 0.01) {
        return strike(Tip{box.center()}, motion, Rect::between(obstacle.min, obstacle.max));
    }
    std::optional<Hit> hit = strike(moving, motion, wall.rect);
    if (hit || !box.empty()) return hit;

    // A ray along the seam between two cells only grazes each. One that is upright counts for the cell to its right,
    // as a point does. One that is level must not, or it would hit the floor that it runs along.
    constexpr float hair = 1.0F / 16;
    if (motion.x == 0 && box.left() == wall.rect.left()) {
        return strike(moving, motion, wall.rect.grown({hair, 0}));
    }
    if (wall.whole && is_whole_wall(grid.at({wall.cell.x, wall.cell.y + 1}))) {
        return strike(moving, motion, Rect{wall.rect.position, wall.rect.size + glm::vec2(0, hair)});
    }
    return std::nullopt;
}

/// `counts(entity, one_way)` may leave out a collider, or with a null entity a piece of terrain.
template <class Moving, class Counts>
std::optional<CastHit> cast_among(AskedScene scene, const Moving& moving, glm::vec2 motion, const Filter& filter,
                                  Counts counts) {
    const Rect box = box_of(moving);
    require_finite("cast", box);
    require_finite("cast", box.moved(motion));
    const Entity* asker = scene.scene().find(filter.ignore);
    const Walls walls(scene, asker != nullptr ? std::optional(view_of(*asker)) : std::nullopt);

    std::optional<CastHit> best;
    Rank best_rank;
    const auto consider = [&](const std::optional<Hit>& hit, bool one_way, const Rect& bounds, CastHit result) {
        if (!hit || (one_way && (!walls.side_view() || hit->normal.y >= 0))) return;
        const Rank rank{hit->fraction, bounds.position, result.entity};
        if (best && !(rank < best_rank)) return;
        static_cast<Hit&>(result) = *hit;
        best = result;
        best_rank = rank;
    };

    // Piece by piece, so that a long cast looks only near its way, and no further than its first hit.
    constexpr float piece_length = 64;
    const float pieces = std::clamp(std::ceil(glm::length(motion) / piece_length), 1.0F, 4096.0F);
    for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
        const float from = static_cast<float>(piece) / pieces;
        const float to = static_cast<float>(piece + 1) / pieces;
        const Rect area = box.moved(motion * from).joined(box.moved(motion * to)).grown({0.5F, 0.5F});
        walls.each(area, filter.mask, [&](const Wall& wall) {
            if (!counts(nullptr, wall.one_way)) return;
            consider(strike_wall(moving, motion, wall, walls.grid()), wall.one_way, wall.rect, {{}, {}, wall.cell});
        });
        each_passing(scene, area, filter, [&](const Placed& placed) {
            const Solid* solid = placed.entity->find<Solid>();
            const bool one_way = solid != nullptr && solid->one_way;
            if (!counts(placed.entity, one_way)) return;
            const std::optional<Hit> hit = placed.shape == Shape::box ? strike(moving, motion, placed.bounds)
                                                                      : strike(moving, motion, placed.circle());
            consider(hit, one_way, placed.bounds, {{}, placed.id, {}});
        });
        if (best && best->fraction <= to) break;
    }
    return best;
}

template <class Moving>
std::optional<CastHit> cast_along(AskedScene scene, const Moving& moving, glm::vec2 motion, const Filter& filter) {
    return cast_among(scene, moving, motion, filter, [](const Entity*, bool) { return true; });
}

Entity* find_nearest(AskedScene scene, glm::vec2 point, float range, const Filter& filter,
                     FunctionRef<bool(Entity&)> accept) {
    require_finite("nearest", {point, {}});
    if (!(range >= 0)) throw Error(fmt::format("motion::nearest: the range must be 0 or more, not {}", range));
    range = std::min(range, 1e18F);

    // In rings, so that in a crowd it sees only a few.
    float searched = -1;
    while (searched < range) {
        const float radius = std::min(range, std::max(32.0F, searched * (searched < 1024 ? 2.0F : 16.0F)));
        Results results(scene);
        each_passing(scene, Rect::centered(point, glm::vec2(radius * 2)), filter, [&](const Placed& placed) {
            const float gap = gap_between(point, placed);
            if (gap > searched && gap <= radius) results.add(gap, placed);
        });
        if (Entity* found = results.find(accept)) return found;
        searched = radius;
    }
    return nullptr;
}

bool finds_blocker(AskedScene scene, const Rect& area, const Filter& filter) {
    require_finite("is_blocked", area);
    const Walls walls(scene);
    const Hull hull = Hull::around(area.size);
    const glm::dvec2 middle = glm::dvec2(area.position) + hull.max;
    const double skin = skin_at(middle);
    bool blocked = false;
    walls.each(area, filter.mask, [&](const Wall& wall) {
        blocked = blocked || (!wall.one_way && Obstacle::of(wall, walls.grid(), hull, skin).depth(middle) > skin);
    });
    if (blocked) return true;
    each_passing(scene, area, {filter.mask, filter.ignore, true}, [&](const Placed& placed) {
        blocked = blocked || (!placed.entity->get<Solid>().one_way && Obstacle::of(placed, hull).depth(middle) > skin);
    });
    return blocked;
}

} // namespace

bool meets_barrier(Scene& scene, const Rect& box, glm::vec2 motion, Layers mask,
                   FunctionRef<bool(const Entity&)> counts) {
    const auto bars = [&](const Entity* solid, bool one_way) {
        return !one_way && (solid == nullptr || counts(*solid));
    };
    return cast_among(scene, box, motion, {.mask = mask, .solids_only = true}, bars).has_value();
}

void each_overlapping(Scene& scene, const Rect& area, const Filter& filter, FunctionRef<void(Entity&)> fn) {
    visit_overlaps(scene, area, area, filter, fn);
}

void each_overlapping(Scene& scene, const Circle& area, const Filter& filter, FunctionRef<void(Entity&)> fn) {
    visit_overlaps(scene, area, area.bounds(), filter, fn);
}

Entity* nearest(Scene& scene, glm::vec2 point, float range, const Filter& filter) {
    return nearest(scene, point, range, filter, [](Entity&) { return true; });
}

Entity* nearest(Scene& scene, glm::vec2 point, float range, const Filter& filter, FunctionRef<bool(Entity&)> accept) {
    return find_nearest(scene, point, range, filter, accept);
}

bool is_blocked(Scene& scene, const Rect& area, const Filter& filter) {
    return finds_blocker(scene, area, filter);
}

std::optional<CastHit> cast(Scene& scene, const Ray& ray, const Filter& filter) {
    return cast_along(scene, Tip{ray.from}, ray.to - ray.from, filter);
}

std::optional<CastHit> cast(Scene& scene, const Rect& shape, glm::vec2 motion, const Filter& filter) {
    return cast_along(scene, shape, motion, filter);
}

std::optional<CastHit> cast(Scene& scene, const Circle& shape, glm::vec2 motion, const Filter& filter) {
    return cast_along(scene, shape, motion, filter);
}

void each_overlapping(const Scene& scene, const Rect& area, const Filter& filter, FunctionRef<void(const Entity&)> fn) {
    visit_overlaps(scene, area, area, filter, fn);
}

void each_overlapping(const Scene& scene, const Circle& area, const Filter& filter,
                      FunctionRef<void(const Entity&)> fn) {
    visit_overlaps(scene, area, area.bounds(), filter, fn);
}

const Entity* nearest(const Scene& scene, glm::vec2 point, float range, const Filter& filter) {
    return nearest(scene, point, range, filter, [](const Entity&) { return true; });
}

const Entity* nearest(const Scene& scene, glm::vec2 point, float range, const Filter& filter,
                      FunctionRef<bool(const Entity&)> accept) {
    return find_nearest(scene, point, range, filter, accept);
}

bool is_blocked(const Scene& scene, const Rect& area, const Filter& filter) {
    return finds_blocker(scene, area, filter);
}

std::optional<CastHit> cast(const Scene& scene, const Ray& ray, const Filter& filter) {
    return cast_along(scene, Tip{ray.from}, ray.to - ray.from, filter);
}

std::optional<CastHit> cast(const Scene& scene, const Rect& shape, glm::vec2 motion, const Filter& filter) {
    return cast_along(scene, shape, motion, filter);
}

std::optional<CastHit> cast(const Scene& scene, const Circle& shape, glm::vec2 motion, const Filter& filter) {
    return cast_along(scene, shape, motion, filter);
}

} // namespace septet::motion

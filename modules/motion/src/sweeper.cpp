#include "sweeper.hpp"

namespace septet::motion {
namespace {

constexpr double farthest_escape = 256;

/// Of obstacles that are met at once, the one most squarely in the way comes first.
auto squareness(const Obstacle& obstacle, glm::dvec2 at, int across) {
    const double margin = std::min(at[across] - obstacle.min[across], obstacle.max[across] - at[across]);
    const EntityId id = obstacle.entity != nullptr ? obstacle.entity->id() : EntityId{};
    return std::tuple(-margin, obstacle.min.x, obstacle.min.y, obstacle.max.x, obstacle.max.y, id);
}

} // namespace

Sweeper::Sweeper(const Surroundings& around, std::vector<Obstacle>& scratch) : around_(around), obstacles_(scratch) {}

void Sweeper::begin(Entity& entity, const Collider& collider, const Body& body, glm::dvec2 motion) {
    entity_ = &entity;
    body_ = &body;
    hull_ = Hull::of(collider);
    at = glm::vec2(entity.position);
    skin_ = skin_at(at);
    gather(glm::min(at, at + motion), glm::max(at, at + motion));
}

void Sweeper::look(glm::dvec2 motion) {
    const glm::dvec2 low = glm::min(at, at + motion);
    const glm::dvec2 high = glm::max(at, at + motion);
    if (low.x < seen_low_.x || low.y < seen_low_.y || high.x > seen_high_.x || high.y > seen_high_.y) gather(low, high);
}

void Sweeper::gather(glm::dvec2 low, glm::dvec2 high) {
    seen_low_ = low - 0.5;
    seen_high_ = high + 0.5;
    obstacles_.clear();
    steepest_ = 0;

    const double margin = 0.5 + 4 * skin_;
    const Rect area = hull_.covering(low - margin, high + margin);
    const Walls& walls = around_.walls(*body_);
    walls.each(area, body_->blocked_by, [&](const Wall& wall) {
        if (wall.one_way && body_->drop_through) return;
        obstacles_.push_back(Obstacle::of(wall, walls.grid(), hull_, skin_));
        steepest_ = std::max(steepest_, std::abs(obstacles_.back().gradient()));
    });
    around_.each_solid(*entity_, area, body_->blocked_by, [&](const Placed& placed) {
        Entity& other = *placed.entity;
        const Solid* solid = other.find<Solid>();
        if (solid == nullptr || &other == entity_ || other.parent() == entity_ || entity_->parent() == &other) return;
        if (solid->one_way && (body_->drop_through || !side_view())) return;
        Obstacle& obstacle = obstacles_.emplace_back(Obstacle::of(placed, hull_));
        obstacle.one_way = solid->one_way;
        obstacle.shift = glm::dvec2(glm::vec2(other.position)) - glm::dvec2(glm::vec2(other.previous_position()));
    });
}

bool Sweeper::is_waiting(const Obstacle& obstacle) const {
    if (obstacle.entity == nullptr) return false;
    const std::uint32_t slot = obstacle.entity->id().slot();
    return slot < around_.waiting.size() && around_.waiting[slot];
}

/// Of two solid bodies that overlap, the one that moves later gets out.
bool Sweeper::holds(const Obstacle& obstacle) const {
    return !obstacle.one_way && obstacle.depth(at) > skin_ && !is_waiting(obstacle);
}

std::optional<double> Sweeper::distance_to(const Obstacle& obstacle, int axis, double sign,
                                           const SweepOptions& options) const {
    const glm::dvec2 point = options.before ? at + obstacle.shift : at;
    const std::optional<Stretch> inside = obstacle.crossing(axis, point[1 - axis], skin_);
    if (!inside || (point[axis] - (inside->low + inside->high) / 2) * sign >= 0) return std::nullopt;
    if (obstacle.entity != nullptr && obstacle.entity == options.ignore) return std::nullopt;
    if (options.forced && is_waiting(obstacle)) return std::nullopt;
    if (obstacle.one_way) {
        const bool onto = axis == 1 ? sign > 0 : obstacle.gradient() * sign < 0;
        if (!onto || point.y > obstacle.top_at(point.x) + skin_) return std::nullopt;
    }
    // What it is already in must not hold it.
    if (obstacle.depth(point) > skin_) return std::nullopt;
    const double gap = sign > 0 ? inside->low - point[axis] : point[axis] - inside->high;
    return gap < -skin_ ? 0 : gap;
}

std::optional<Stop> Sweeper::probe(int axis, double distance, const SweepOptions& options) {
    if (distance == 0) return std::nullopt;
    look(axis == 0 ? glm::dvec2(distance, 0) : glm::dvec2(0, distance));
    const double sign = distance > 0 ? 1 : -1;
    double least = std::abs(distance);
    for (const Obstacle& obstacle : obstacles_) {
        least = std::min(least, distance_to(obstacle, axis, sign, options).value_or(least));
    }
    if (least == std::abs(distance)) return std::nullopt;

    const Obstacle* best = nullptr;
    for (const Obstacle& obstacle : obstacles_) {
        const std::optional<double> gap = distance_to(obstacle, axis, sign, options);
        if (!gap || *gap > least + skin_) continue;
        if (best == nullptr || squareness(obstacle, at, 1 - axis) < squareness(*best, at, 1 - axis)) best = &obstacle;
    }
    if (best == nullptr) return std::nullopt;
    return Stop{least * sign, *best};
}

std::optional<Stop> Sweeper::sweep(int axis, double distance, const SweepOptions& options) {
    std::optional<Stop> stop = probe(axis, distance, options);
    at[axis] += stop ? stop->distance : distance;
    return stop;
}

bool Sweeper::stuck() {
    look({});
    return std::any_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& obstacle) { return holds(obstacle); });
}

std::optional<double> Sweeper::way_out(int axis, double sign, bool through_terrain) {
    const double start = at[axis];
    while (std::abs(at[axis] - start) <= farthest_escape) {
        look({});
        double ahead = 0;
        for (const Obstacle& obstacle : obstacles_) {
            if (!holds(obstacle)) continue;
            if (const std::optional<Stretch> inside = obstacle.crossing(axis, at[1 - axis], skin_)) {
                ahead = std::max(ahead, sign > 0 ? inside->high - at[axis] : at[axis] - inside->low);
            }
        }
        if (ahead <= 0) return at[axis] - start;
        if (ahead > farthest_escape) break;
        if (!through_terrain) {
            look(axis == 0 ? glm::dvec2(ahead * sign, 0) : glm::dvec2(0, ahead * sign));
            const auto bars = [&](const Obstacle& obstacle) {
                if (obstacle.entity != nullptr || obstacle.one_way) return false;
                return distance_to(obstacle, axis, sign, {}).value_or(ahead) < ahead - skin_;
            };
            if (std::any_of(obstacles_.begin(), obstacles_.end(), bars)) break;
        }
        at[axis] += ahead * sign;
    }
    return std::nullopt;
}

void Sweeper::escape() {
    const glm::dvec2 start = at;
    const bool in_terrain = std::any_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& obstacle) {
        return obstacle.entity == nullptr && holds(obstacle);
    });
    glm::dvec2 best = start;
    double shortest = farthest_escape;
    for (const double sign : {-1.0, 1.0}) {
        for (const int axis : {1, 0}) {
            const std::optional<double> way = way_out(axis, sign, in_terrain);
            if (way && std::abs(*way) < shortest) {
                shortest = std::abs(*way);
                best = at;
            }
            at = start;
        }
    }
    at = best;
}

void Sweeper::settle() {
    look({});
    glm::dvec2 forward{};
    glm::dvec2 back{};
    for (const Obstacle& obstacle : obstacles_) {
        const double depth = obstacle.depth(at);
        if (depth <= 0 || depth > skin_ || obstacle.one_way || obstacle.sloped || is_waiting(obstacle)) continue;
        for (const int axis : {0, 1}) {
            if (at[axis] - obstacle.min[axis] == depth) back[axis] = std::max(back[axis], depth);
            if (obstacle.max[axis] - at[axis] == depth) forward[axis] = std::max(forward[axis], depth);
        }
    }
    at += forward - back;
}

} // namespace septet::motion

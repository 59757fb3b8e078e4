#include "mover.hpp"

#include <septet/motion/surfaces.hpp>

namespace septet::motion {
namespace {

constexpr double longest_stride = Surroundings::longest_stride;
constexpr double most_strides = 2048;

double sign_of(double value) {
    return value > 0 ? 1 : -1;
}

struct Entry {
    int axis = 0;
    double sign = 0; ///< Of the side that was entered.
};

/// The side through which a point came into an obstacle's box on its way between two places.
std::optional<Entry> entry_into(const Obstacle& obstacle, glm::dvec2 from, glm::dvec2 to, double skin) {
    std::optional<Entry> entry;
    double enter = 0;
    double leave = 1;
    for (const int axis : {0, 1}) {
        const double low = obstacle.min[axis] + skin;
        const double high = obstacle.max[axis] - skin;
        const double way = to[axis] - from[axis];
        if (way == 0) {
            if (from[axis] <= low || from[axis] >= high) return std::nullopt;
            continue;
        }
        const double first = ((way > 0 ? low : high) - from[axis]) / way;
        leave = std::min(leave, ((way > 0 ? high : low) - from[axis]) / way);
        if (first >= enter) {
            enter = first;
            entry = Entry{axis, -sign_of(way)};
        }
    }
    return enter < leave ? entry : std::nullopt;
}

} // namespace

Mover::Mover(const Surroundings& around, std::vector<Obstacle>& scratch, std::vector<Crushed>& crushed,
             TrailLog& trails)
    : around_(around),
      sweeper_(around, scratch),
      crushed_(crushed),
      trails_(trails),
      least_bounce_(2 * around.gravity * around.dt) {}

void Mover::move_with_care(Entity& entity, const Collider& collider, Body& body, glm::dvec2 motion) {
    entity_ = &entity;
    body_ = &body;
    const double strides = std::ceil(std::max(std::abs(motion.x), std::abs(motion.y)) / longest_stride);
    sweeper_.begin(entity, collider, body, strides > 1 ? motion / std::min(strides, most_strides) : motion);

    if (sweeper_.obstacles().empty() && strides <= 1 && !around_.any_platforms) {
        sweeper_.at += motion;
        body.grounded = !sweeper_.side_view() && entity.position.z <= 0;
    } else {
        const glm::dvec2 start = sweeper_.at;
        ride(collider);
        const bool crushed = shove(start);
        if (!crushed && sweeper_.stuck()) sweeper_.escape();
        travel(motion);
        sweeper_.settle();
        find_ground(collider);
    }
    body.drop_through = false;
    entity.position.x = static_cast<float>(sweeper_.at.x);
    entity.position.y = static_cast<float>(sweeper_.at.y);
}

Entity* Mover::platform_under(const Collider& collider, bool before) const {
    if (!around_.any_platforms || entity_->position.z > 0 || entity_->has<Platform>()) return nullptr;
    const glm::vec2 middle = collider.bounds(sweeper_.at).center();
    Entity* best = nullptr;
    Rank best_rank;
    around_.each_solid(*entity_, {middle, {}}, layer::any, [&](const Placed& indexed) {
        Entity& other = *indexed.entity;
        if (!other.has<Platform>()) return;
        Placed placed = indexed;
        placed.bounds = other.get<Collider>().bounds(before ? other.previous_position() : other.position);
        const Rank rank{glm::distance(middle, placed.bounds.center()), placed.bounds.position, placed.id};
        if (placed.contains(middle) && (best == nullptr || rank < best_rank)) {
            best = &other;
            best_rank = rank;
        }
    });
    return best;
}

void Mover::ride(const Collider& collider) {
    Entity* carrier = nullptr;
    if (!sweeper_.side_view()) {
        // A child already moves with its parent.
        if (entity_->parent() == nullptr) carrier = platform_under(collider, true);
    } else if (body_->velocity.y >= 0 && !around_.solids.empty()) {
        if (const auto ground = sweeper_.probe(1, 2 * sweeper_.skin(), {.before = true})) {
            carrier = ground->obstacle.entity;
        }
    }
    if (carrier == nullptr) return;

    const glm::dvec2 shift =
        glm::dvec2(glm::vec2(carrier->position)) - glm::dvec2(glm::vec2(carrier->previous_position()));
    const int first = shift.y < 0 ? 1 : 0; // up and over, or over and down: so it clears the carrier's neighbours
    sweeper_.sweep(first, shift[first], {.ignore = carrier, .forced = true});
    sweeper_.sweep(1 - first, shift[1 - first], {.ignore = carrier, .forced = true});
}

bool Mover::shove(glm::dvec2 start) {
    struct Shove {
        double distance = 0;
        Entity* by = nullptr;
        bool crushes = false;
    };
    // The longest each way: up, down, left and right.
    std::array<Shove, 4> shoves{};
    sweeper_.look({});
    for (const Obstacle& obstacle : sweeper_.obstacles()) {
        if (obstacle.shift == glm::dvec2(0)) continue;
        const auto entry = entry_into(obstacle, start + obstacle.shift, sweeper_.at, sweeper_.skin());
        if (!entry || (obstacle.one_way && (entry->axis != 1 || entry->sign > 0))) continue;
        const auto inside = obstacle.crossing(entry->axis, sweeper_.at[1 - entry->axis], sweeper_.skin());
        if (!inside) continue;
        const double distance = (entry->sign > 0 ? inside->high : inside->low) - sweeper_.at[entry->axis];
        Shove& longest = shoves[(entry->axis == 1 ? 0U : 2U) + (entry->sign > 0 ? 1U : 0U)];
        if (distance * entry->sign > std::abs(longest.distance))
            longest = {distance, obstacle.entity, !obstacle.one_way};
    }

    bool crushed = false;
    for (std::size_t i = 0; i < shoves.size(); ++i) {
        const Shove& shove = shoves[i];
        const auto stop = sweeper_.sweep(i < 2 ? 1 : 0, shove.distance, {.ignore = shove.by, .forced = true});
        if (stop && shove.crushes && !crushed && std::abs(shove.distance - stop->distance) > sweeper_.skin()) {
            crushed = true;
            crushed_.push_back({entity_->id(), shove.by->id()});
        }
    }
    return crushed;
}

void Mover::travel(glm::dvec2 motion) {
    const double longest = std::max(std::abs(motion.x), std::abs(motion.y));
    const double strides = std::clamp(std::ceil(longest / longest_stride), 1.0, most_strides);
    glm::dvec2 stride = motion / strides;
    bool clings = sweeper_.side_view() && body_->grounded && motion.y >= 0;
    trails_.pass(0, sweeper_.at);
    for (int i = 0; i < static_cast<int>(strides) && stride != glm::dvec2(0); ++i) {
        sweeper_.look(stride);
        const double drop = std::abs(stride.x) * sweeper_.steepest();
        if (!advance(0, stride)) stride.x = 0;
        if (clings && drop > 0) {
            // It follows a slope down, where it would otherwise fly off.
            const auto floor = sweeper_.probe(1, drop + 4 * sweeper_.skin());
            if (floor) sweeper_.at.y += floor->distance;
            clings = floor.has_value();
        }
        if (!advance(1, stride)) stride.y = 0;
        trails_.pass((i + 1) / strides, sweeper_.at);
    }
}

/// Gives whether it can go on along that axis.
bool Mover::advance(int axis, glm::dvec2 stride) {
    const std::optional<Stop> stop = sweeper_.sweep(axis, stride[axis]);
    if (!stop) return true;
    const double sign = sign_of(stride[axis]);
    const double rest = stride[axis] - stop->distance;
    const bool side_view = sweeper_.side_view();
    if (side_view && axis == 0 && step_up(rest)) return true;

    if (const std::optional<glm::dvec2> normal = stop->obstacle.corner_normal(sweeper_.at)) {
        const int across = 1 - axis;
        collide(axis, sign, stop->obstacle, *normal);
        if (body_->bounce > 0) return false;
        sweeper_.sweep(across, -rest * (*normal)[axis] * (*normal)[across]);
        sweeper_.sweep(axis, rest * (*normal)[across] * (*normal)[across]);
        return true;
    }
    if ((!side_view || (axis == 1 && sign < 0)) && slip_round(axis, stride, rest, stop->obstacle)) return true;

    glm::dvec2 normal{};
    normal[axis] = -sign;
    // Only what bounces leaves a slope at its angle. The rest stand on it without sliding.
    if (axis == 1 && sign > 0 && body_->bounce > 0 && body_->velocity.y * body_->bounce > least_bounce_) {
        normal = glm::normalize(glm::dvec2(stop->obstacle.gradient(), -1));
    }
    collide(axis, sign, stop->obstacle, normal);
    return false;
}

/// Up, along and down again: so it walks up slopes and onto low steps. Gives whether it got the whole way.
bool Mover::step_up(double distance) {
    const double nudge = body_->velocity.y >= 0 ? body_->corner_nudge : 0;
    const double rise = std::abs(distance) * sweeper_.steepest() + nudge;
    if (rise <= 0) return false;

    const glm::dvec2 start = sweeper_.at;
    sweeper_.sweep(1, -rise - 4 * sweeper_.skin());
    const std::optional<Stop> stop = sweeper_.sweep(0, distance);
    if (stop && std::abs(stop->distance) <= sweeper_.skin()) {
        sweeper_.at = start;
        return false;
    }
    sweeper_.sweep(1, start.y - sweeper_.at.y);
    return !stop;
}

bool Mover::slip_round(int axis, glm::dvec2 stride, double distance, const Obstacle& corner) {
    if (body_->corner_nudge <= 0) return false;
    const int across = 1 - axis;
    const glm::dvec2 start = sweeper_.at;
    const double back = corner.min[across] - start[across];
    const double forward = corner.max[across] - start[across];
    const double aside = -back < forward ? back : forward;
    // A body that is steered the other way means to follow the wall.
    if (std::abs(aside) > body_->corner_nudge || stride[across] * sign_of(aside) < -0.1 * std::abs(stride[axis])) {
        return false;
    }
    const std::optional<Stop> beside = sweeper_.sweep(across, aside);
    const bool reached = !beside || std::abs(aside - beside->distance) <= sweeper_.skin();
    const bool clear = reached && !sweeper_.probe(axis, sign_of(distance) * 4 * sweeper_.skin());
    if (!clear) {
        sweeper_.at = start;
    } else if (!sweeper_.side_view() && std::abs(aside) > std::abs(distance)) {
        // From the top it slides at its own speed. A jump cannot wait, so in side view it goes at once.
        sweeper_.at[across] = start[across] + sign_of(aside) * std::abs(distance);
    } else {
        sweeper_.sweep(axis, sweeper_.side_view() ? distance : distance - sign_of(distance) * std::abs(aside));
    }
    return clear;
}

void Mover::collide(int axis, double sign, const Obstacle& obstacle, glm::dvec2 normal) {
    const bool floor = sweeper_.side_view() && axis == 1 && sign > 0;
    if (std::abs(normal[axis]) > 0.7 || obstacle.sloped) body_->blocked[axis] = static_cast<int>(sign);
    if (obstacle.entity != nullptr && (!floor || (body_->bounce > 0 && !body_->bumped))) {
        body_->bumped = obstacle.entity->id();
    }

    // It keeps pace with a solid that is moving away, or else pushing would stutter. A floor carries it instead.
    const double pace = floor ? 0 : std::min(0.0, glm::dot(obstacle.shift, normal) / around_.dt);
    const double closing = pace - glm::dot(glm::dvec2(body_->velocity), normal);
    if (closing <= 0) return;
    const double rebound = closing * body_->bounce;
    body_->velocity =
        glm::dvec2(body_->velocity) + normal * (closing + (floor && rebound <= least_bounce_ ? 0 : rebound));
}

void Mover::find_ground(const Collider& collider) {
    Entity* ground = nullptr;
    if (sweeper_.side_view()) {
        const auto floor = body_->velocity.y >= 0 ? sweeper_.probe(1, 2 * sweeper_.skin()) : std::nullopt;
        body_->grounded = floor.has_value();
        if (floor) ground = floor->obstacle.entity;
    } else {
        body_->grounded = entity_->position.z <= 0;
        ground = platform_under(collider, false);
    }
    if (ground == nullptr) return;
    body_->ground = ground->id();
    if (body_->bumped == body_->ground) body_->bumped = {};
}

} // namespace septet::motion

#include "obstacle.hpp"

namespace septet::motion {
namespace {

/// How far to one side of a cell, in pixels, a slope begins that leads up to the cell's edge. A hull that stands on
/// that slope reaches into the cell, and must not be stopped by it. Gives `reach` if there is none so near.
double room_beside(const TileGrid& grid, glm::ivec2 cell, int side, float height, double reach) {
    const float tolerance = 1 / grid.cell_size().y;
    const auto leads_up = [&](glm::ivec2 other, float to) {
        const std::optional<Slope>& slope = grid.at(other).slope;
        return slope && (side < 0 ? slope->right : slope->left) >= to - tolerance;
    };
    if (height <= tolerance && !leads_up({cell.x + side, cell.y}, height)) {
        // At the foot of a slope, the floor goes on along the top of the row below.
        ++cell.y;
        height = 1;
    }
    for (int passed = 0;; ++passed) {
        const double room = passed * static_cast<double>(grid.cell_size().x);
        cell.x += side;
        if (room >= reach) return reach;
        if (leads_up(cell, height)) return room;
        if (!is_whole_wall(grid.at(cell))) return reach;
    }
}

/// How far a point is past the straight sides of a rounded box, on each axis.
glm::dvec2 past_straights(const Obstacle& obstacle, glm::dvec2 point) {
    return point - glm::min(glm::max(point, obstacle.min + obstacle.radius), obstacle.max - obstacle.radius);
}

} // namespace

Hull Hull::of(const Collider& collider) {
    const bool round = collider.shape == Shape::circle;
    const glm::dvec2 size{collider.size.x, round ? collider.size.x : collider.size.y};
    const glm::dvec2 feet = collider.offset;
    return {{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}, round ? size.x / 2 : 0};
}

Obstacle Obstacle::of(const Placed& solid, const Hull& hull) {
    const Hull own = Hull::of(solid.entity->get<Collider>());
    const glm::dvec2 at = glm::vec2(solid.entity->position);
    return {.min = at + own.min - hull.max,
            .max = at + own.max - hull.min,
            .radius = own.radius + hull.radius,
            .entity = solid.entity};
}

Obstacle Obstacle::of(const Wall& wall, const TileGrid& grid, const Hull& hull, double skin) {
    const glm::dvec2 low = wall.rect.position;
    const glm::dvec2 high = wall.rect.end();
    Obstacle obstacle{.min = low - hull.max, .max = high - hull.min, .radius = hull.radius, .one_way = wall.one_way};
    if (wall.one_way) obstacle.radius = 0;
    if (!wall.whole && wall.slope == nullptr && !wall.one_way) return obstacle;

    const Slope heights = wall.slope != nullptr ? *wall.slope : Slope{1, 1};
    const double middle = (hull.min.x + hull.max.x) / 2;
    const double reach = (hull.max.x - hull.min.x) / 2;
    // Neighbours overlap a little, so that there is no crack between them to fall through.
    if (const double room = room_beside(grid, wall.cell, -1, heights.left, reach); room < reach) {
        obstacle.min.x = low.x - middle - room - 2 * skin;
        obstacle.radius = 0;
    }
    if (const double room = room_beside(grid, wall.cell, 1, heights.right, reach); room < reach) {
        obstacle.max.x = high.x - middle + room + 2 * skin;
        obstacle.radius = 0;
    }
    if (wall.slope != nullptr) {
        obstacle.sloped = true;
        obstacle.radius = 0;
        obstacle.ramp_left = {low.x - middle, high.y - heights.left * (high.y - low.y) - hull.max.y};
        obstacle.ramp_right = {high.x - middle, high.y - heights.right * (high.y - low.y) - hull.max.y};
        obstacle.min.y = std::min(obstacle.ramp_left.y, obstacle.ramp_right.y);
    }
    return obstacle;
}

double Obstacle::top_at(double x) const {
    return sloped ? ramp_left.y + (std::clamp(x, ramp_left.x, ramp_right.x) - ramp_left.x) * gradient() : min.y;
}

double Obstacle::depth(glm::dvec2 point) const {
    if (radius > 0) {
        const glm::dvec2 past = past_straights(*this, point);
        if (past.x != 0 && past.y != 0) return radius - glm::length(past);
    }
    return std::min({point.x - min.x, max.x - point.x, point.y - top_at(point.x), max.y - point.y});
}

std::optional<Stretch> Obstacle::crossing(int axis, double across, double skin) const {
    const int other = 1 - axis;
    if (across <= min[other] + skin || across >= max[other] - skin) return std::nullopt;
    Stretch inside{min[axis], max[axis]};
    if (sloped && axis == 1) {
        inside.low = top_at(across);
    } else if (sloped && gradient() != 0 && across <= std::max(ramp_left.y, ramp_right.y) + skin) {
        const double x = ramp_left.x + (across - ramp_left.y) / gradient();
        (gradient() < 0 ? inside.low : inside.high) = std::clamp(x, ramp_left.x, ramp_right.x);
    } else if (radius > 0) {
        const double past = past_straights(*this, {across, across})[other];
        const double inset = radius - std::sqrt(std::max(0.0, radius * radius - past * past));
        inside = {inside.low + inset, inside.high - inset};
    }
    return inside;
}

std::optional<glm::dvec2> Obstacle::corner_normal(glm::dvec2 point) const {
    if (radius == 0) return std::nullopt;
    const glm::dvec2 past = past_straights(*this, point);
    if (past.x == 0 || past.y == 0) return std::nullopt;
    return glm::normalize(past);
}

} // namespace septet::motion

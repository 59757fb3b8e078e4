#include "mover.hpp"

// What `move_with_care` comes to for a box that is seen from the top, goes one stride, and has only plain walls near
// it. Most of a horde's bodies at walls are such, and this is several times as fast. A test holds the two to the same
// bits.
namespace septet::motion {
namespace {

/// The places where the body's position cannot be.
struct Block {
    glm::dvec2 min;
    glm::dvec2 max;

    double depth(glm::dvec2 at) const { return std::min({at.x - min.x, max.x - at.x, at.y - min.y, max.y - at.y}); }
};

/// How far it can go, up to `distance`, in the direction of `sign`.
template <int axis>
double room_ahead(std::span<const Block> blocks, glm::dvec2 at, double sign, double distance, double skin) {
    for (const Block& block : blocks) {
        if (at[1 - axis] <= block.min[1 - axis] + skin || at[1 - axis] >= block.max[1 - axis] - skin) continue;
        if ((at[axis] - (block.min[axis] + block.max[axis]) / 2) * sign >= 0 || block.depth(at) > skin) continue;
        const double gap = sign > 0 ? block.min[axis] - at[axis] : at[axis] - block.max[axis];
        distance = std::min(distance, gap < -skin ? 0 : gap);
    }
    return distance;
}

template <int axis>
void slide_along(std::span<const Block> blocks, glm::dvec2& at, double way, double skin, Body& body) {
    if (way == 0) return;
    const double sign = std::copysign(1.0, way);
    const double room = room_ahead<axis>(blocks, at, sign, std::abs(way), skin);
    at[axis] += room * sign;
    if (room == std::abs(way)) return;
    body.blocked[axis] = static_cast<int>(sign);
    if (const double closing = body.velocity[axis] * sign; closing > 0) {
        glm::dvec2 normal{};
        normal[axis] = -sign;
        body.velocity = glm::dvec2(body.velocity) + normal * (closing + closing * body.bounce);
    }
}

} // namespace

bool Mover::slide(Entity& entity, const Collider& collider, Body& body, glm::vec2 motion, lanes::Floats area) const {
    if (collider.shape != Shape::box || body.corner_nudge > 0 || !around_.has_only_plain_walls(area, body))
        return false;
    const Hull hull = Hull::of(collider);
    glm::dvec2 at = glm::vec2(entity.position);
    const double skin = skin_at(at);

    std::array<Block, 12> room;
    std::size_t count = 0;
    bool stuck = false;
    around_.walls(body).each(
        Rect::between({area[0], area[1]}, {area[2], area[3]}), body.blocked_by, [&](const Wall& wall) {
            const Block block{glm::dvec2(wall.rect.position) - hull.max, glm::dvec2(wall.rect.end()) - hull.min};
            stuck = stuck || block.depth(at) > skin;
            room[count++ % room.size()] = block;
        });
    if (stuck || count > room.size()) return false;

    const std::span<const Block> blocks(room.data(), count);
    slide_along<0>(blocks, at, motion.x, skin, body);
    slide_along<1>(blocks, at, motion.y, skin, body);
    // As `Sweeper::settle`.
    glm::dvec2 forward{};
    glm::dvec2 back{};
    for (const Block& block : blocks) {
        const double depth = block.depth(at);
        if (depth <= 0 || depth > skin) continue;
        for (const int axis : {0, 1}) {
            if (at[axis] - block.min[axis] == depth) back[axis] = std::max(back[axis], depth);
            if (block.max[axis] - at[axis] == depth) forward[axis] = std::max(forward[axis], depth);
        }
    }
    at += forward - back;

    entity.position.x = static_cast<float>(at.x);
    entity.position.y = static_cast<float>(at.y);
    body.drop_through = false;
    body.grounded = entity.position.z <= 0;
    return true;
}

} // namespace septet::motion

#include <septet/platformer/wall_jump.hpp>

#include "control.hpp"

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/surfaces.hpp>
#include <septet/platformer/jump.hpp>
#include <septet/platformer/maneuver.hpp>

namespace septet::platformer {
namespace {

/// `side` is -1 or 1. The unseen fence round a map is no wall.
bool touches_wall(Entity& entity, const motion::Collider& collider, const motion::Body& body, float side) {
    const Rect beside = collider.bounds(entity.position).moved({side, 0}).grown({0, -1});
    const auto& grid = std::as_const(entity.scene()).singleton<TileGrid>();
    const bool at_edge =
        !grid.cells().empty() && (beside.left() < grid.bounds().left() || beside.right() > grid.bounds().right());
    return !at_edge && motion::is_blocked(entity.scene(), beside, {.mask = body.blocked_by, .ignore = entity.id()});
}

void jump_off(Entity& entity, const WallJumper& wall_jumper, const motion::Body& body, float side) {
    launch(entity, wall_jumper.height);
    entity.set<Maneuver>(
        {.velocity = {-side * wall_jumper.push, body.velocity.y}, .seconds = wall_jumper.seconds, .falls = true});
    if (auto* facing = entity.find<Facing>()) facing->direction = {-side, 0};
    entity.scene().emit(Jumped{entity.id(), true});
}

} // namespace

void WallJumpSystem::controller(Scene& scene) {
    scene.each<WallJumper, const Jumper, const Intent, const motion::Collider, motion::Body>(
        [&](Entity& entity, WallJumper& wall_jumper, const Jumper& jumper, const Intent& wanted,
            const motion::Collider& collider, motion::Body& body) {
            wall_jumper.sliding = false;
            if (body.grounded || is_climbing(entity) || entity.has<Maneuver>()) return;
            if (motion::footing_of(entity).surface == Surface::water) return;
            const Intent intent = if_able(entity, wanted);
            float side = intent.move.x < 0 ? -1 : 1;
            if (!touches_wall(entity, collider, body, side)) {
                side = -side;
                if (!touches_wall(entity, collider, body, side)) return;
            }

            // Just off a ledge, the press is an ordinary jump.
            const bool pressed = intent.jump.pressed || jumper.state.buffered > scene.dt();
            if (pressed && jumper.state.coyote <= scene.dt()) return jump_off(entity, wall_jumper, body, side);
            if (intent.move.x * side <= 0 || body.velocity.y <= 0) return;
            wall_jumper.sliding = true;
            body.weightless = body.velocity.y >= wall_jumper.slide_speed;
            body.velocity.y = std::min(body.velocity.y, wall_jumper.slide_speed);
            ask_for(entity, "wall_slide", clip_priority::ladder);
        });
}

} // namespace septet::platformer

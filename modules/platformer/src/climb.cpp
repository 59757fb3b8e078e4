#include <septet/platformer/climb.hpp>

#include "control.hpp"

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/platformer/maneuver.hpp>

#include <algorithm>

namespace septet::platformer {
namespace {

/// Pixels above and below the feet at which tiles are looked at.
constexpr float probe = 0.05F;

/// The ladder tiles at a climber.
struct Rungs {
    bool at_middle = false;
    bool at_feet = false;
    bool below = false;
    /// The ladder leads on through a one-way platform at the feet. A platform inside its last tile, or under that, is
    /// what it stands on.
    bool lead_through = false;

    Rungs(const TileGrid& grid, glm::vec2 middle, float feet, bool grounded)
        : at_middle(grid.at(grid.cell_at(middle)).ladder),
          at_feet(grid.at(grid.cell_at({middle.x, feet - probe})).ladder) {
        const glm::ivec2 cell = grid.cell_at({middle.x, feet + probe});
        if (!grid.at(cell).ladder) return;
        lead_through = grid.at(cell + glm::ivec2(0, 1)).ladder || feet < grid.rect_of(cell).top() + probe;
        below = lead_through || !grounded;
    }
};

/// How far the ladder goes on under the feet, up to `most` pixels.
float ladder_below(const TileGrid& grid, glm::vec2 feet, float most) {
    for (glm::ivec2 cell = grid.cell_at({feet.x, feet.y + probe});; ++cell.y) {
        const float reached = grid.rect_of(cell).top() - feet.y;
        if (reached >= most || !grid.at(cell).ladder) return std::min(reached, most);
    }
}

} // namespace

void ClimbSystem::controller(Scene& scene) {
    const auto& grid = std::as_const(scene).singleton<TileGrid>();
    const float dt = scene.dt();
    scene.each<Climber, const Intent, const motion::Collider, motion::Body, Without<Maneuver>>(
        [&](Entity& entity, Climber& climber, const Intent& wanted, const motion::Collider& collider,
            motion::Body& body) {
            const Intent intent = if_able(entity, wanted);
            const Rect box = collider.bounds(entity.position);
            const Rungs rungs(grid, box.center(), box.bottom(), body.grounded);
            const glm::vec2 steer = steering(intent) * combat::speed_factor(entity);
            const bool up = vertical_of(intent) < 0;
            const bool down = vertical_of(intent) > 0;
            const bool in_reach = rungs.at_middle || rungs.at_feet;

            if (climber.climbing && !(in_reach || (down && rungs.below))) {
                climber.climbing = false;
                body.velocity.y = std::max(body.velocity.y, 0.0F); // no hop off the top
            } else if (climber.climbing) {
                climber.climbing = !(body.grounded && !up && !rungs.below);
            } else {
                // Not on the way up from a jump, or jumping off a ladder would catch hold again at once.
                climber.climbing = body.velocity.y >= -climber.speed && ((up && in_reach) || (down && rungs.below));
            }
            if (!climber.climbing) return;

            body.weightless = true;
            body.drop_through = rungs.lead_through;
            if (!up && !down) {
                body.velocity = {steer.x * climber.speed, 0};
                return;
            }
            const Rect cell = grid.rect_of(grid.cell_at({box.center().x, box.bottom() - probe}));
            const float to_middle = (cell.center().x - box.center().x) / dt;
            body.velocity = {std::clamp(to_middle, -climber.speed, climber.speed), steer.y * climber.speed};
            if (down && rungs.lead_through) {
                const float stride = body.velocity.y * dt;
                const float room = ladder_below(grid, {box.center().x, box.bottom()}, stride);
                if (room < stride) body.velocity.y = room / dt;
            }
            if (up && !grid.at(grid.cell_at(cell.center()) - glm::ivec2(0, 1)).ladder && rungs.at_feet) {
                body.velocity.y = std::max(body.velocity.y, (cell.top() - box.bottom()) / dt);
            }
        });
}

void ClimbSystem::lifespan(Scene& scene) {
    scene.each<const Climber, const motion::Body, AnimationRequest>(
        [](Entity&, const Climber& climber, const motion::Body& body, AnimationRequest& request) {
            if (climber.climbing) request.ask(body.velocity == glm::vec2(0) ? "hang" : "climb", clip_priority::ladder);
        });
}

} // namespace septet::platformer

#include <septet/platformer/pace.hpp>

#include "control.hpp"

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/motion/queries.hpp>

namespace septet::platformer {
namespace {

bool shunned(const Terrain& terrain) {
    return terrain.damage > 0 || terrain.surface == Surface::pit;
}

bool must_turn(Entity& entity, const Pacer& pacer, const motion::Body& body, const Rect& box, int direction) {
    if (body.blocked.x == direction) return true;
    if (direction < 0 && pacer.left && entity.position.x <= *pacer.left) return true;
    if (direction > 0 && pacer.right && entity.position.x >= *pacer.right) return true;
    if (!body.grounded || !pacer.turns_at_ledges) return false;

    const float reach = box.size.x / 2 + 1;
    const float ahead = box.center().x + reach * static_cast<float>(direction);
    const auto& grid = std::as_const(entity.scene()).singleton<TileGrid>();
    for (const float y : {box.bottom() - 1, box.bottom() + 1}) {
        if (shunned(grid.at(grid.cell_at({ahead, y})))) return true;
    }
    // On a slope the floor ahead is higher or lower by as much as it is far.
    const Ray plumb{{ahead, box.bottom() - reach - 1}, {ahead, box.bottom() + reach + 1}};
    return !motion::cast(entity.scene(), plumb, {body.blocked_by, entity.id(), true});
}

} // namespace

void PaceSystem::gather(Scene& scene) {
    scene.each<Pacer, Intent, const motion::Body, const motion::Collider>(
        [](Entity& entity, Pacer& pacer, Intent& intent, const motion::Body& body, const motion::Collider& collider) {
            const Rect box = collider.bounds(entity.position);
            const int direction = pacer.direction < 0 ? -1 : 1;
            const bool turns = must_turn(entity, pacer, body, box, direction);
            const bool stranded = turns && must_turn(entity, pacer, body, box, -direction);
            pacer.direction = turns && !stranded ? -direction : direction;
            intent.move.x = stranded ? 0 : static_cast<float>(pacer.direction);
        });
}

} // namespace septet::platformer

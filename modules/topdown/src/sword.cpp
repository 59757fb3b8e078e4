#include <septet/topdown/sword.hpp>

#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/motion/body.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/topdown/walker.hpp>

#include "parts.hpp"

namespace septet::topdown {
namespace {

void swing(Entity& entity, const Sword& sword) {
    const glm::vec2 ahead = motion::cardinal(facing_of(entity));
    Entity* blade = combat::shoot(entity, sword.prefab, ahead, entity.position);
    if (blade == nullptr) return;
    blade->set_parent(&entity);
    blade->set<Lifetime>({sword.seconds});
    if (auto* hitbox = blade->find<combat::Hitbox>()) {
        const glm::vec2 size = ahead.x != 0 ? glm::vec2(sword.reach, sword.width) : glm::vec2(sword.width, sword.reach);
        hitbox->area = Rect::centered(waist + ahead * (sword.reach / 2), size);
        hitbox->damage = sword.damage;
    }
    if (auto* sprite = blade->find<pixel::Sprite>()) sprite->depth = ahead.y < 0 ? -0.5F : 0.5F;
    entity.set<Occupied>({sword.seconds, "attack"});
    entity.scene().emit(Swung{entity.id(), blade->id()});
}

} // namespace

void Sword::visit(IVisitor& v) {
    v.field("damage", damage, {.min = 0});
    v.field("seconds", seconds, {.min = 0});
    v.field("reach", reach, {.min = 0});
    v.field("width", width, {.min = 0});
    v.field("prefab", prefab);
    v.field("item", item);
    v.field("queued", queued);
}

void SwordSystem::controller(Scene& scene) {
    scene.each<Sword, const Intent>([](Entity& entity, Sword& sword, const Intent& intent) {
        const bool wanted = intent.attack.pressed || sword.queued;
        const auto* occupied = entity.find<Occupied>();
        sword.queued =
            wanted && occupied != nullptr && occupied->clip == "attack" && occupied->seconds < sword.seconds / 2;
        if (wanted && hands_free(entity) && has_needed(entity, sword.item)) swing(entity, sword);
    });
}

} // namespace septet::topdown

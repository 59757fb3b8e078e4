#include <septet/topdown/impacts.hpp>

#include <septet/combat/dying.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/props/carrying.hpp>
#include <septet/props/switches.hpp>
#include <septet/props/usable.hpp>
#include <septet/topdown/walker.hpp>

#include "parts.hpp"

namespace septet::topdown {
namespace {

void take_hit(Scene& scene, const combat::Damage& damage) {
    Entity* target = scene.find(damage.target);
    if (target == nullptr) return;
    if (damage.amount > 0) target->remove<props::Carrying>();

    const auto* side = scene.find<combat::Team>(damage.source);
    if (side != nullptr && side->id == combat::teams::enemies) return;
    if (target->has<props::Switch>()) scene.emit(props::Used{damage.source, damage.target});
    if (damage.amount > 0 && !target->has<combat::Health>()) scene.emit(props::Break{damage.target});
}

void arm(Entity& load, const Entity& thrower) {
    if (!load.owns<combat::Hitbox>()) return;
    load.enable<combat::Hitbox>();
    load.get<combat::Hitbox>().owner = thrower.id();
    if (const auto* team = thrower.find<combat::Team>()) load.set<combat::Team>(*team);
}

} // namespace

void ImpactSystem::init(Scene& scene) {
    const auto let_go = [&scene](EntityId id) {
        if (Entity* entity = scene.find(id)) entity->remove<props::Carrying>();
    };
    scene.on<Fell>([let_go](const Fell& fell) { let_go(fell.entity); });
    scene.on<Dived>([let_go](const Dived& dived) { let_go(dived.entity); });
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) { take_hit(scene, hit.damage); });
    scene.on<combat::Struck>([&scene](const combat::Struck& struck) {
        if (scene.find<props::Aloft>(struck.hitbox) != nullptr) scene.emit(props::Break{struck.hitbox});
    });
    scene.on<props::Lifted>([&scene](const props::Lifted& lifted) {
        if (Entity* load = scene.find(lifted.load)) enable_owned<combat::Hurtbox>(*load, false);
    });
    scene.on<props::Thrown>([&scene](const props::Thrown& thrown) {
        Entity* load = scene.find(thrown.load);
        const Entity* thrower = scene.find(thrown.carrier);
        if (load != nullptr && thrower != nullptr) arm(*load, *thrower);
    });
    scene.on<props::Landed>([&scene](const props::Landed& landed) {
        Entity* load = scene.find(landed.load);
        if (load == nullptr) return;
        enable_owned<combat::Hitbox>(*load, false);
        enable_owned<combat::Hurtbox>(*load, true);
        load->remove<combat::Team>();
    });
    scene.on<props::Broken>([&scene](const props::Broken& broken) {
        if (Entity* thing = scene.find(broken.thing)) combat::drop_loot(*thing);
    });
}

} // namespace septet::topdown

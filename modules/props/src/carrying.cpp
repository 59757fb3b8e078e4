#include <septet/props/carrying.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/collider.hpp>
#include <septet/props/usable.hpp>

#include "parts.hpp"
#include "space.hpp"

namespace septet::props {
namespace {

constexpr float lift_seconds = 0.12F;

void set_grounded(Entity& load, bool grounded) {
    enable_if_owned<motion::Collider>(load, grounded);
    enable_if_owned<Usable>(load, grounded);
}

void come_down(Entity& load) {
    load.position.z = 0;
    load.remove<Aloft>();
    set_grounded(load, true);
    load.scene().emit(Landed{load.id()});
    load.scene().emit(Break{load.id()});
}

void hold(Entity& load, Aloft& aloft, const Liftable& liftable, Entity& carrier) {
    Scene& scene = load.scene();
    // A hair in front, so that it is drawn over its carrier.
    const glm::vec3 overhead = carrier.position + glm::vec3(0, 0.01F, liftable.height);
    const glm::vec3 from = load.position + carrier.position - carrier.previous_position();
    const bool raised = load.position.z >= liftable.height;
    load.position = raised ? overhead : approach(from, overhead, 2 * liftable.height / lift_seconds * scene.dt());

    const auto* intent = carrier.find<Intent>();
    if (intent == nullptr || !(intent->interact.pressed || intent->attack.pressed)) return;
    load.position = overhead;
    aloft.direction = carrier.has<Facing>() ? carrier.get<Facing>().direction : Facing{}.direction;
    carrier.remove<Carrying>();
    scene.emit(Thrown{carrier.id(), load.id()});
}

/// A wall uses up its range.
void fly(Entity& load, Aloft& aloft, const Liftable& liftable) {
    const float distance = glm::min(liftable.speed * load.scene().dt(), liftable.range - aloft.flown);
    const bool stopped = fling(load, aloft.direction * distance, aloft.carrier);
    aloft.flown = stopped ? liftable.range : aloft.flown + distance;
    const float progress = liftable.range > 0 ? aloft.flown / liftable.range : 1;
    load.position.z = liftable.height * (1 - progress * progress);
}

} // namespace

void Liftable::visit(IVisitor& v) {
    v.field("height", height, {.min = 1});
    v.field("speed", speed, {.min = 1});
    v.field("range", range, {.min = 0});
}

void Carrying::visit(IVisitor& v) {
    v.field("load", load);
}

void Aloft::visit(IVisitor& v) {
    v.field("carrier", carrier);
    v.field("direction", direction);
    v.field("flown", flown);
}

void CarrySystem::init(Scene& scene) {
    scene.on<Used>([&scene](const Used& used) {
        Entity* carrier = scene.find(used.user);
        Entity* load = scene.find(used.thing);
        if (carrier == nullptr || load == nullptr || load->terminated()) return;
        if (!load->has<Liftable>() || load->has<Aloft>() || carrier->has<Carrying>()) return;
        carrier->set<Carrying>({used.thing});
        load->set<Aloft>({.carrier = used.user});
        set_grounded(*load, false);
        scene.emit(Lifted{used.user, used.thing});
    });
    scene.on<Break>([&scene](const Break& request) {
        Entity* thing = scene.find(request.thing);
        if (thing == nullptr || thing->terminated() || !thing->has<Breakable>()) return;
        thing->terminate();
        scene.emit(Broken{request.thing});
    });
}

void CarrySystem::physics(Scene& scene) {
    scene.each<Aloft, const Liftable>([](Entity& load, Aloft& aloft, const Liftable& liftable) {
        if (aloft.direction != glm::vec2(0)) fly(load, aloft, liftable);
    });
}

void CarrySystem::interact(Scene& scene) {
    scene.each<const Carrying>([&](Entity& carrier, const Carrying& carrying) {
        if (scene.find<Aloft>(carrying.load) == nullptr) carrier.remove<Carrying>();
    });
    scene.each<Aloft, const Liftable>([&](Entity& load, Aloft& aloft, const Liftable& liftable) {
        const auto* hands = scene.find<Carrying>(aloft.carrier);
        if (aloft.direction != glm::vec2(0)) {
            if (aloft.flown >= 0.999F * liftable.range) come_down(load);
        } else if (hands != nullptr && hands->load == load.id()) {
            hold(load, aloft, liftable, *scene.find(aloft.carrier));
        } else {
            come_down(load);
        }
    });
}

} // namespace septet::props

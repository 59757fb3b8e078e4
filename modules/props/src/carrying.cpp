#include <septet/props/carrying.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/usable.hpp>

#include "parts.hpp"

namespace septet::props {
namespace {

constexpr float lift_seconds = 0.12F;

/// With its defaults as the space has them.
Liftable measures_of(const ISpace& space, const Liftable& liftable) {
    return {space.measure(liftable.height, Liftable::usual_height),
            space.measure(liftable.speed, Liftable::usual_speed), space.measure(liftable.range, Liftable::usual_range)};
}

bool has_flown(const Aloft& aloft, const Liftable& measures) {
    return aloft.flown >= 0.999F * measures.range;
}

/// In side view a load that has a body goes on falling, and lands when that does.
void come_down(const ISpace& space, Entity& load) {
    load.position = space.ground_beside(load, {});
    space.stand_up(load);
    space.enable_collider(load, true);
    if (const auto body = space.body_of(load); body && body->side_view && !body->grounded) return;
    load.remove<Aloft>();
    enable_if_owned<Usable>(load, true);
    load.scene().emit(Landed{load.id()});
    load.scene().emit(Break{load.id()});
}

void hold(const ISpace& space, Entity& load, Aloft& aloft, float height, Entity& carrier) {
    Scene& scene = load.scene();
    // In 2D a hair in front, so that it is drawn over its carrier.
    const glm::vec3 overhead = carrier.position + space.from_ground({0, space.is_3d() ? 0 : 0.01F}, height);
    const glm::vec3 from = load.position + carrier.position - carrier.previous_position();
    const bool raised = !space.is_3d() && load.position.z >= height;
    load.position = raised ? overhead : approach(from, overhead, 2 * height / lift_seconds * scene.dt());

    const auto* intent = carrier.find<Intent>();
    if (intent == nullptr || !(intent->interact.pressed || intent->attack.pressed)) return;
    load.position = overhead;
    aloft.direction = space.ground_of(space.front_of(carrier).value_or(space.from_ground({0, 1})));
    carrier.remove<Carrying>();
    scene.emit(Thrown{carrier.id(), load.id()});
}

/// A wall uses up its range.
void fly(const ISpace& space, Entity& load, Aloft& aloft, const Liftable& liftable) {
    const auto height_after = [&](float flown) {
        const float progress = liftable.range > 0 ? flown / liftable.range : 1;
        return liftable.height * (1 - progress * progress);
    };
    const float distance = glm::min(liftable.speed * load.scene().dt(), liftable.range - aloft.flown);
    const float fall = height_after(aloft.flown) - height_after(aloft.flown + distance);
    const glm::vec3 way = space.measured(space.from_ground(aloft.direction * distance, -fall));
    const glm::vec3 from = space.is_3d() ? load.position : glm::vec3(glm::vec2(load.position) - glm::vec2(0, 3), 0);
    const auto hit = space.cast(load.scene(), {from, way, aloft.carrier, 4}, [](const Entity&) { return false; });
    space.glide(load, way * (hit ? hit->fraction : 1));
    aloft.flown = hit ? liftable.range : aloft.flown + distance;
    if (!space.is_3d()) load.position.z = height_after(aloft.flown);
}

} // namespace

void Liftable::visit(IVisitor& v) {
    v.field("height", height, {.min = 0.01});
    v.field("speed", speed, {.min = 0.01});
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
        space_of(scene).enable_collider(*load, false);
        enable_if_owned<Usable>(*load, false);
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
    scene.each<Aloft, const Liftable>([&](Entity& load, Aloft& aloft, const Liftable& liftable) {
        const ISpace& space = space_of(scene);
        if (aloft.direction == glm::vec2(0)) return;
        const Liftable measures = measures_of(space, liftable);
        if (const auto body = space.body_of(load); body && body->side_view && has_flown(aloft, measures)) {
            space.push(load, {aloft.direction.x * measures.speed, 0, 0});
        } else {
            fly(space, load, aloft, measures);
        }
    });
}

void CarrySystem::interact(Scene& scene) {
    scene.each<const Carrying>([&](Entity& carrier, const Carrying& carrying) {
        if (scene.find<Aloft>(carrying.load) == nullptr) carrier.remove<Carrying>();
    });
    scene.each<Aloft, const Liftable>([&](Entity& load, Aloft& aloft, const Liftable& liftable) {
        const ISpace& space = space_of(scene);
        const Liftable measures = measures_of(space, liftable);
        const auto* hands = scene.find<Carrying>(aloft.carrier);
        if (aloft.direction != glm::vec2(0)) {
            if (has_flown(aloft, measures)) come_down(space, load);
        } else if (hands != nullptr && hands->load == load.id()) {
            hold(space, load, aloft, measures.height, *scene.find(aloft.carrier));
        } else {
            come_down(space, load);
        }
    });
}

} // namespace septet::props

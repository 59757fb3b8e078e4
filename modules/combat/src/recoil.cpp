#include <septet/combat/recoil.hpp>

#include <septet/combat/dying.hpp>
#include <septet/combat/status.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/space.hpp>

#include "countdown.hpp"

namespace septet::combat {

void Knockback::visit(IVisitor& v) {
    v.field("velocity", velocity);
    v.field("seconds", seconds);
    v.field("rise", rise);
}

void HitPause::visit(IVisitor& v) {
    v.field("seconds", seconds);
}

void RecoilSystem::physics(Scene& scene) {
    const auto hinder = [&](Entity& entity, const auto&) {
        space_of(scene).hinder(entity, can_act(entity), speed_factor(entity));
    };
    if (dimensions_of(scene) == Dimensions::three) {
        scene.each<const Statuses>(hinder);
        scene.each<const Dying>(hinder);
        scene.each<const Knockback>(hinder);
    }
    scene.each<Knockback, Without<HitPause>>([&](Entity& entity, Knockback& knockback) {
        const ISpace& space = space_of(scene);
        space.push(entity, space.from_ground(knockback.velocity, std::exchange(knockback.rise, 0.0F)));
        const float before = knockback.seconds;
        if (count_down(knockback.seconds, scene.dt())) {
            entity.remove<Knockback>();
        } else {
            knockback.velocity *= knockback.seconds / before;
        }
    });
    scene.each<HitPause>([&](Entity& entity, HitPause& pause) {
        space_of(scene).hold(entity);
        if (count_down(pause.seconds, scene.dt())) entity.remove<HitPause>();
    });
}

} // namespace septet::combat

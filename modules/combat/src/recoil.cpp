#include <septet/combat/recoil.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/body.hpp>

#include "countdown.hpp"

namespace septet::combat {

void Knockback::visit(IVisitor& v) {
    v.field("velocity", velocity);
    v.field("seconds", seconds);
}

void HitPause::visit(IVisitor& v) {
    v.field("seconds", seconds);
}

// Both work through the drift, which lasts one step, so a body carries on as before when they end.
void RecoilSystem::physics(Scene& scene) {
    const auto& settings = scene.singleton<motion::MotionSettings>();
    scene.each<Knockback, Without<HitPause>>([&](Entity& entity, Knockback& knockback) {
        if (auto* body = entity.find<motion::Body>()) {
            body->drift +=
                knockback.velocity - glm::vec2(body->velocity.x, body->in_side_view(settings) ? 0 : body->velocity.y);
        }
        const float before = knockback.seconds;
        if (count_down(knockback.seconds, scene.dt())) {
            entity.remove<Knockback>();
        } else {
            knockback.velocity *= knockback.seconds / before;
        }
    });
    scene.each<HitPause>([&](Entity& entity, HitPause& pause) {
        if (auto* body = entity.find<motion::Body>()) body->drift -= body->velocity;
        if (count_down(pause.seconds, scene.dt())) entity.remove<HitPause>();
    });
}

} // namespace septet::combat

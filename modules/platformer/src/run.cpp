#include <septet/platformer/run.hpp>

#include "control.hpp"

#include <septet/motion/surfaces.hpp>
#include <septet/platformer/maneuver.hpp>

namespace septet::platformer {

void RunSystem::controller(Scene& scene) {
    scene.each<const Runner, const Intent, motion::Body, Without<Maneuver>>(
        [&](Entity& entity, const Runner& runner, const Intent& intent, motion::Body& body) {
            if (is_climbing(entity)) return;
            const float steer = steering(if_able(entity, intent)).x;
            const Surface surface = motion::footing_of(entity).surface;
            const float speed = runner.speed * combat::speed_factor(entity);
            const float wanted = steer * speed * (surface == Surface::water ? runner.water_speed : 1);
            const bool slowing = body.velocity.x * wanted < 0 || std::abs(body.velocity.x) > std::abs(wanted);
            const float grip = !body.grounded ? runner.air_control : (surface == Surface::ice ? runner.ice_control : 1);
            const float rate = (slowing ? runner.braking : runner.acceleration) * grip;
            body.velocity.x = approach(body.velocity.x, wanted, rate * scene.dt());

            auto* facing = entity.find<Facing>();
            if (facing != nullptr && steer != 0) facing->direction = {steer > 0 ? 1 : -1, 0};
        });
}

void RunSystem::lifespan(Scene& scene) {
    scene.each<const Runner, const Intent, const motion::Body, AnimationRequest>(
        [](Entity&, const Runner&, const Intent& intent, const motion::Body& body, AnimationRequest& request) {
            if (intent.move.x != 0 && body.velocity.x != 0) request.ask("run", clip_priority::ground);
        });
}

} // namespace septet::platformer

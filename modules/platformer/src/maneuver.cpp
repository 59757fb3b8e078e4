#include <septet/platformer/maneuver.hpp>

#include "control.hpp"

#include <septet/platformer/jump.hpp>

namespace septet::platformer {

void ManeuverSystem::physics(Scene& scene) {
    const float dt = scene.dt();
    scene.each<Maneuver, motion::Body>([&](Entity& entity, Maneuver& maneuver, motion::Body& body) {
        if (maneuver.seconds < dt / 2) {
            if (maneuver.started && !maneuver.falls) body.velocity *= maneuver.keep;
            entity.remove<Maneuver>();
            return;
        }
        leave_ladder(entity);
        if (auto* jumper = entity.find<Jumper>()) jumper->state.cuttable = false;
        body.velocity = {maneuver.velocity.x,
                         maneuver.falls && maneuver.started ? body.velocity.y : maneuver.velocity.y};
        body.weightless = !maneuver.falls;
        maneuver.started = true;
        maneuver.seconds -= dt;
        if (!maneuver.clip.empty()) ask_for(entity, maneuver.clip, clip_priority::maneuver);
    });
}

} // namespace septet::platformer

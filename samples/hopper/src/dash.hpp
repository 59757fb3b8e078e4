#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/body.hpp>
#include <septet/platformer/maneuver.hpp>

// A new move, whole: running, jumping and climbing know nothing of it.
namespace hopper {

struct Dash {
    float speed = 300; ///< Pixels a second.
    float seconds = 0.18F;
    float cooldown = 0.4F; ///< Seconds from one dash to the next.
    float waiting = 0;     ///< Seconds of that which are left.
    bool spent = false;    ///< There is one dash between two landings.

    void visit(septet::IVisitor& v) {
        v.field("speed", speed);
        v.field("seconds", seconds);
        v.field("cooldown", cooldown);
        v.field("waiting", waiting);
        v.field("spent", spent);
    }
};

/// Event.
struct Dashed {
    septet::EntityId entity;
};

/// Controller: reads Intent, Facing and Body, writes Dash and Maneuver, emits Dashed.
class DashSystem final : public septet::ISystem {
public:
    void controller(septet::Scene& scene) override {
        using namespace septet;
        scene.each<Dash, const Intent, const Facing, const motion::Body>(
            [&](Entity& entity, Dash& dash, const Intent& intent, const Facing& facing, const motion::Body& body) {
                dash.waiting = approach(dash.waiting, 0, scene.dt());
                if (body.grounded) dash.spent = false;
                if (!intent.tool.pressed || dash.spent || dash.waiting > 0) return;

                const float speed = facing.direction.x < 0 ? -dash.speed : dash.speed;
                entity.set<platformer::Maneuver>({.velocity = {speed, 0}, .seconds = dash.seconds, .clip = "dash"});
                dash.waiting = dash.cooldown;
                dash.spent = true;
                scene.emit(Dashed{entity.id()});
            });
    }
};

} // namespace hopper

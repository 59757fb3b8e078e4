#pragma once

#include <septet/engine.hpp>
#include <septet/platformer.hpp>

/// The attack button throws the entity forward.
struct Dash {
    float speed = 300; ///< In pixels a second.
    float rest = 0.5F; ///< Seconds from one dash to the next.
    float resting = 0;

    void visit(septet::IVisitor& v) {
        v.field("speed", speed, {.min = 0});
        v.field("rest", rest, {.min = 0});
        v.field("resting", resting);
    }
};

/// Controller: reads Intent and Facing, and starts a Maneuver.
class DashSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override {
        scene.register_component<Dash>("Dash");
        scene.prefabs().extend("player", [](septet::Entity& player) { player.add<Dash>(); });
    }

    void controller(septet::Scene& scene) override {
        scene.each<Dash, const septet::Intent, const septet::Facing>(
            [&](septet::Entity& entity, Dash& dash, const septet::Intent& intent, const septet::Facing& facing) {
                dash.resting = septet::approach(dash.resting, 0, scene.dt());
                if (!intent.attack.pressed || dash.resting > 0) return;
                dash.resting = dash.rest;
                entity.set<septet::platformer::Maneuver>({.velocity = facing.direction * dash.speed, .clip = "dash"});
            });
    }
};

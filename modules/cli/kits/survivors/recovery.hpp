#pragma once

#include <septet/combat.hpp>
#include <septet/engine.hpp>

/// Health comes back by itself.
struct Recovery {
    float rate = 0.01F; ///< The share of the full health, each second.

    void visit(septet::IVisitor& v) { v.field("rate", rate, {.min = 0}); }
};

/// Lifespan: reads Recovery, writes Health.
class RecoverySystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override {
        scene.register_component<Recovery>("Recovery");
        scene.prefabs().extend("player", [](septet::Entity& player) { player.add<Recovery>(); });
    }

    void lifespan(septet::Scene& scene) override {
        scene.each<const Recovery, septet::combat::Health>(
            [&](septet::Entity&, const Recovery& recovery, septet::combat::Health& health) {
                if (health.current <= 0) return;
                health.current = septet::approach(health.current, health.max, recovery.rate * health.max * scene.dt());
            });
    }
};

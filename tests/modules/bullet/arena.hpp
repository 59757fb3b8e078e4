#pragma once

#include "yard.hpp"

#include <septet/combat.hpp>
#include <septet/props.hpp>

namespace septet::bullet {

/// A floor with the rules on it. Each test runs with the bundles in both orders.
struct Arena : Yard {
    Arena() : Yard(GENERATE(false, true) ? add_rules : nullptr) {
        add_rules(scene);
        scene.prefabs().add("bolt", [](Entity& bolt) {
            bolt.add<combat::Projectile>();
            bolt.add<combat::Hitbox>({.area = Rect::centered({}, {0.1F, 0.1F}), .knockback = 0});
        });
        scene.prefabs().add("blast", [](Entity& blast) { blast.add<combat::Explosion>(); });
    }

    static void add_rules(Scene& to) {
        to.add_bundle<combat::CombatBundle>();
        to.add_bundle<props::PropsBundle>();
    }

    Entity& fighter(glm::vec3 at, int team = combat::teams::enemies) {
        Entity& entity = walker(at);
        entity.add<combat::Health>({10});
        entity.add<combat::Team>({team});
        entity.add<combat::Hurtbox>();
        return entity;
    }
    Entity& hero(glm::vec3 at = {}) {
        Entity& entity = fighter(at, combat::teams::players);
        entity.add(Orientation::facing({1, 0, 0}));
        entity.add<props::User>();
        entity.add<props::Collector>();
        entity.add<props::Pusher>();
        entity.add<props::Weight>();
        return entity;
    }
    /// Thin, and across the x axis.
    Entity& wall(float x) { return solid({x, 2, 0}, {0.1F, 4, 20}); }

    void interact(Entity& who) {
        for (const bool down : {true, false}) {
            who.get<Intent>().interact.set(down);
            step();
        }
    }
    static float wounds(const Entity& entity) { return 10 - entity.get<combat::Health>().current; }
};

} // namespace septet::bullet

#pragma once

#include <septet/combat.hpp>
#include <septet/motion.hpp>
#include <support/test.hpp>

namespace septet::combat {

using test::error_of;
using test::mentions;
using test::step;

struct Battlefield {
    Scene scene;

    Battlefield() {
        scene.add_bundle<CombatBundle>();
        scene.singleton<TileGrid>() = TileGrid({{-10, -10}, {30, 30}}, {16, 16});
        scene.prefabs().add("bolt", [](Entity& bolt) {
            bolt.add<Projectile>({.speed = 600});
            bolt.add<Hitbox>({.area = {{-1, -7}, {2, 2}}});
        });
        scene.prefabs().add("blast", [](Entity& blast) { blast.add<Explosion>(); });
        scene.prefabs().add("loot", [](Entity& loot) { loot.add<Scale>(); });
        scene.add_system("Legs", Pass::controller, [](Scene& world) {
            world.each<const Intent, motion::Body>([](Entity& entity, const Intent& intent, motion::Body& body) {
                body.velocity = can_act(entity) ? intent.move * 60.0F * speed_factor(entity) : glm::vec2(0);
            });
        });
    }

    Entity& fighter(glm::vec2 at, int team = teams::enemies, float health = 10) {
        Entity& entity = scene.spawn({at, 0});
        entity.add<Health>({health});
        entity.add<Team>({team});
        entity.add<Hurtbox>();
        entity.add<Intent>();
        entity.add<motion::Body>();
        entity.add<motion::Collider>({.size = {8, 8}});
        return entity;
    }

    /// Fills the cells of one column.
    void wall(int column, int first_row, int last_row) {
        for (int row = first_row; row <= last_row; ++row)
            scene.singleton<TileGrid>().set({column, row}, {.solid = true});
    }

    /// Every `E` from now on.
    template <class E> const std::vector<E>& record() {
        auto& events = scene.singleton<std::vector<E>>();
        scene.on<E>([&events](const E& event) { events.push_back(event); });
        return events;
    }
};

inline float health_of(const Entity& entity) {
    return entity.get<Health>().current;
}

} // namespace septet::combat

#pragma once

#include "world.hpp"

#include <cmath>

namespace septet::motion {

/// A crowd that makes for the middle of a field with pillars, crates and a lift in it. Shots fly through it, and each
/// enemy that they hit is replaced somewhere else.
struct Horde : World {
    Rect field;
    int hits = 0;

    explicit Horde(int count, const Services& services = {}) : World(View::top_down, {}, services) {
        const int cells = static_cast<int>(std::sqrt(static_cast<float>(count)));
        auto& grid = scene.singleton<TileGrid>() = TileGrid({{}, {cells, cells}}, {16, 16});
        for (int y = 3; y < cells; y += 7) {
            for (int x = 3; x < cells; x += 7) grid.set({x, y}, {.solid = true});
        }
        scene.singleton<MotionSettings>().fenced = true;
        field = grid.bounds().grown({-24, -24});
        lift(field.position, field.end(), 90);
        for (int i = 0; i < 8; ++i) crate(anywhere());
        for (int i = 0; i < count; ++i) spawn_enemy();
        for (int i = 0; i < 40; ++i) {
            body(anywhere(), {.velocity = scene.random().direction() * 300.0F, .bounce = 1},
                 {.size = {4, 4}, .layer = layer::attacks, .mask = layer::enemies});
        }

        scene.add_system("Chase", Pass::controller, [goal = field.center()](Scene& in) {
            in.each_parallel<Body, const Crowd>([goal](ParallelEntity entity, Body& body, const Crowd&) {
                body.velocity = direction_of(goal - glm::vec2(entity.position)) * 30.0F;
            });
        });
        scene.add_system("Hit", Pass::interact, [this](Scene& in) {
            for (const Contact& contact : in.singleton<Contacts>().all()) {
                Entity& other = *in.find(contact.other);
                if (in.find<Collider>(contact.entity)->layer != layer::attacks || other.terminated()) continue;
                other.terminate();
                spawn_enemy();
                ++hits;
            }
        });
    }

    glm::vec2 anywhere() { return scene.random().point_in(field); }
    void spawn_enemy() {
        const float size = scene.random().chance(0.03F) ? 20 : 10;
        body(anywhere(), {}, {.size = {size, size}, .layer = layer::enemies, .mask = layer::none}).add<Crowd>();
    }
};

} // namespace septet::motion

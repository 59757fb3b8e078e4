#pragma once

#include <septet/rigid.hpp>
#include <support/terrain.hpp>
#include <support/test.hpp>

#include <numbers>

namespace septet::rigid {

using test::error_of;
using test::mentions;

inline constexpr float pi = std::numbers::pi_v<float>;

/// A scene in side view, whose floor is 480 pixels long and at a y of 160.
struct Hall {
    Scene scene;

    explicit Hall(const Services& services = {}) : scene(services) {
        scene.add_bundle<RigidBundle>();
        scene.singleton<motion::MotionSettings>().view = motion::View::side;
        lay({std::string(30, '#')});
    }

    /// Rows of terrain, of which the last is the floor's.
    void lay(std::vector<std::string> rows) {
        rows.insert(rows.begin(), 11 - rows.size(), std::string(rows.front().size(), '.'));
        scene.singleton<TileGrid>() = test::grid_of(rows);
    }
    Entity& body(glm::vec2 at, Body its = {}) {
        Entity& entity = scene.spawn({at, 0});
        entity.add(std::move(its));
        return entity;
    }
    Entity& character(glm::vec2 at) {
        Entity& entity = scene.spawn({at, 0});
        entity.add<motion::Collider>({.size = {10, 14}, .layer = motion::layer::players});
        entity.add<motion::Body>({.corner_nudge = 4});
        return entity;
    }
    /// A floor of so many cells, with a wall on the first and on the last.
    void lay_bin(std::size_t cells) {
        std::vector<std::string> rows(10, '#' + std::string(cells - 2, '.') + '#');
        rows.emplace_back(cells, '#');
        lay(rows);
    }
    /// A gap in the floor, from an x of 128 to 256.
    void lay_gap() { lay({"########........##############"}); }
    void add_bridge() {
        scene.spawn_prefab("rigid_bridge", {128, 160, 0},
                           {{"points", to_value(std::vector<glm::vec2>{{128, 160}, {256, 160}})}});
    }
    void step(int frames = 1) { test::step(scene, frames); }
    void walk(Entity& walker, float speed, int frames) {
        for (int i = 0; i < frames; ++i) {
            walker.get<motion::Body>().velocity.x = speed;
            step();
        }
        walker.get<motion::Body>().velocity.x = 0;
    }
};

inline float distance_to(const Entity& entity, glm::vec2 point) {
    return glm::distance(glm::vec2(entity.position), point);
}

} // namespace septet::rigid

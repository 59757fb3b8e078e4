#pragma once

#include "gem.hpp"

#include <septet/bullet.hpp>
#include <septet/maps.hpp>
#include <septet/polygon.hpp>

/// The map is a plan seen from above, on which a tile of 16 pixels is a metre.
inline glm::vec3 from_plan(glm::vec2 pixel, float height) {
    return {pixel.x / 16, height, pixel.y / 16};
}

/// Marks what stands for the map's floor and walls.
struct Scenery {};

inline void add_block(septet::Scene& scene, const septet::Rect& plan, float bottom, float top, septet::Color color) {
    septet::Entity& block = scene.spawn(from_plan(plan.center(), (bottom + top) / 2));
    block.add<Scenery>();
    block.add<septet::Scale>({from_plan(plan.size, top - bottom)});
    block.add<septet::polygon::Visual>({.color = color});
    block.add<septet::bullet::Solid>();
}

/// Also after the map has been saved again while the game runs.
inline void raise_walls(septet::Scene& scene) {
    for (septet::Entity& old : scene.query<Scenery>()) old.terminate();
    const auto& grid = scene.singleton<septet::TileGrid>();
    add_block(scene, grid.bounds(), -1, 0, septet::Color::rgb(0x8fb573));
    for (int y = grid.cells().position.y; y < grid.cells().end().y; ++y) {
        for (int x = grid.cells().position.x; x < grid.cells().end().x; ++x) {
            if (grid.at({x, y}).solid) add_block(scene, grid.rect_of({x, y}), 0, 1.5F, septet::Color::rgb(0xcfc4b0));
        }
    }
}

inline void build_world(septet::Scene& scene, std::string_view map) {
    using namespace septet;
    scene.prefabs().add("player", [](Entity& player) {
        player.position = from_plan(player.position, 0);
        player.add<Player>();
        player.add<Intent>();
        player.add<bullet::Character>();
        player.add<polygon::Visual>({.shape = polygon::Shape::capsule,
                                     .size = {0.7F, 1.6F, 0.7F},
                                     .color = Color::rgb(0xee5f50),
                                     .offset = {0, 0.8F, 0}});
        player.add<polygon::OrbitCamera>({.distance = 10, .pitch = 0.7F, .offset = {0, 1, 0}});
    });
    scene.prefabs().add("crate", [](Entity& crate) {
        crate.position = from_plan(crate.position, 0.5F);
        crate.add<polygon::Visual>({.color = Color::rgb(0xcc8844)});
        crate.add<bullet::Body>({.mass = 10});
    });
    scene.prefabs().add("gem", [](Entity& gem) {
        gem.position = from_plan(gem.position, 0.8F);
        gem.add<Gem>();
        gem.add(Orientation::facing({1, 1, 1}));
        gem.add<polygon::Visual>({.size = glm::vec3(0.4F), .color = Color::rgb(0xffcf5c)});
    });
    scene.on<maps::MapLoaded>([&scene](const maps::MapLoaded&) { raise_walls(scene); });
    maps::load(scene, map);
}

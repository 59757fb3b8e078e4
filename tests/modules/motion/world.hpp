#pragma once

#include <septet/motion.hpp>
#include <support/terrain.hpp>
#include <support/test.hpp>

namespace septet::motion {

using test::error_of;
using test::mentions;

struct World {
    Scene scene;

    explicit World(View view = View::top_down, const std::vector<std::string>& rows = {}, const Services& services = {})
        : scene(services) {
        scene.add_bundle<MotionBundle>();
        scene.singleton<MotionSettings>().view = view;
        if (!rows.empty()) scene.singleton<TileGrid>() = test::grid_of(rows);
    }

    Entity& thing(glm::vec2 at, const Collider& collider = {.size = {10, 10}}) {
        Entity& entity = scene.spawn({at, 0});
        entity.add(collider);
        return entity;
    }
    Entity& body(glm::vec2 at, const Body& body = {}, const Collider& collider = {.size = {10, 10}}) {
        Entity& entity = thing(at, collider);
        entity.add(body);
        return entity;
    }
    Entity& solid(glm::vec2 at, glm::vec2 size, bool one_way = false) {
        Entity& entity = thing(at, {.size = size, .layer = layer::walls});
        entity.add<Solid>({one_way});
        return entity;
    }
    /// A solid that nothing stops, going to and fro.
    Entity& lift(glm::vec2 from, glm::vec2 to, float speed, bool one_way = false) {
        Entity& entity = solid(from, {48, 8}, one_way);
        entity.add<Body>({.blocked_by = layer::none});
        entity.add<Route>({.points = {from, to}, .speed = speed});
        return entity;
    }
    Entity& crate(glm::vec2 at) {
        Entity& entity = solid(at, {16, 16});
        entity.add<Body>();
        entity.add<Pushable>({30});
        return entity;
    }

    void step(int frames = 1) { test::step(scene, frames); }
    /// Steers a body as a controller would, calling `check` after each step. In side view only x is steered.
    void drive(Entity& entity, glm::vec2 velocity, int frames, const std::function<void()>& check = {}) {
        const bool side = scene.singleton<MotionSettings>().view == View::side;
        for (int i = 0; i < frames; ++i) {
            glm::vec2& own = entity.get<Body>().velocity;
            own = {velocity.x, side ? own.y : velocity.y};
            scene.step();
            if (check) check();
        }
    }
};

inline glm::vec2 feet(const Entity& entity) {
    return entity.position;
}

inline Rect box_of(const Entity& entity) {
    return entity.get<Collider>().bounds(entity.position);
}

inline bool close(glm::vec2 a, glm::vec2 b, float margin = 0.01F) {
    return glm::distance(a, b) <= margin;
}

} // namespace septet::motion

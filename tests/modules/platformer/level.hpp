#pragma once

#include <septet/platformer.hpp>
#include <support/terrain.hpp>
#include <support/test.hpp>

namespace septet::platformer {

using motion::Body;

/// A scene of the bundle on terrain from `test::grid_of`, with a player at the `P`.
struct Level {
    Scene scene;
    Entity* player = nullptr;

    explicit Level(const std::vector<std::string>& rows, const Services& services = {}) : scene(services) {
        scene.add_bundle<PlatformerBundle>();
        scene.singleton<TileGrid>() = test::grid_of(rows);
        for (std::size_t y = 0; y < rows.size(); ++y) {
            const std::size_t x = rows[y].find('P');
            if (x != std::string::npos) player = &spawn("player", glm::vec2(x, y) * 16.0F + glm::vec2(8, 16));
        }
        step(2);
    }

    Entity& spawn(std::string_view prefab, glm::vec2 at, Value::Object args = {}) {
        return *scene.spawn_prefab(prefab, {at, 0}, std::move(args));
    }
    Body& body() const { return player->get<Body>(); }
    void step(int frames = 1) { test::step(scene, frames); }
    void press(std::string_view action) { scene.input().press(action); }
    void release(std::string_view action) { scene.input().release(action); }
    void hold(std::string_view action, int frames) {
        press(action);
        step(frames);
        release(action);
    }
    /// Fails the test unless it comes true within ten seconds. Gives the steps that it took.
    int until(const std::function<bool()>& done) {
        int steps = 0;
        for (; steps < 600 && !done(); ++steps) step();
        REQUIRE(done());
        return steps;
    }
    /// How far above its start the player gets in so many steps.
    float rise(int frames) {
        const float start = player->position.y;
        float highest = start;
        for (int i = 0; i < frames; ++i) {
            step();
            highest = std::min(highest, player->position.y);
        }
        return start - highest;
    }
    /// Counts an event from now on.
    template <class E> const int& count() {
        const auto total = std::make_shared<int>();
        scene.on<E>([total](const E&) { ++*total; });
        return *total;
    }
};

} // namespace septet::platformer

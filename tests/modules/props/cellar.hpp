#pragma once

#include <septet/motion.hpp>
#include <septet/props.hpp>
#include <support/test.hpp>

namespace septet::props {

using test::error_of;
using test::mentions;
using test::step;

struct Cellar {
    Scene scene;

    explicit Cellar(const Services& services = {}) : scene(services) {
        scene.add_bundle<PropsBundle>();
        scene.singleton<TileGrid>() = TileGrid({{-10, -10}, {30, 30}}, {16, 16});
        scene.singleton<Items>().define("coin", {.limit = 10});
        scene.singleton<Items>().define("key", {.flag = "had-key"});
        scene.add_system("Legs", Pass::controller, [](Scene& world) {
            world.each<const Intent, motion::Body>(
                [](Entity&, const Intent& intent, motion::Body& body) { body.velocity = intent.move * 60.0F; });
        });
    }

    /// It faces right.
    Entity& hero(glm::vec2 at = {8, 12}) {
        Entity& entity = scene.spawn({at, 0});
        entity.add<Intent>();
        entity.add<Facing>({{1, 0}});
        entity.add<motion::Body>();
        entity.add<motion::Collider>({.size = {8, 8}});
        entity.add<User>();
        entity.add<Collector>();
        entity.add<Pusher>();
        entity.add<Weight>();
        return entity;
    }

    /// A solid that fills a cell of the first row.
    Entity& thing(int column) {
        Entity& entity = scene.spawn({column * 16 + 8, 16, 0});
        entity.add<motion::Collider>();
        entity.add<motion::Solid>();
        entity.add<Usable>();
        return entity;
    }

    void interact(Entity& who) {
        who.get<Intent>().interact.set(true);
        scene.step();
        who.get<Intent>().interact.set(false);
        scene.step();
    }

    int held(std::string_view item) { return scene.session<Inventory>().count(item); }
    Flags& flags() { return scene.session<Flags>(); }

    /// Every `E` from now on.
    template <class E> const std::vector<E>& record() {
        auto& events = scene.singleton<std::vector<E>>();
        scene.on<E>([&events](const E& event) { events.push_back(event); });
        return events;
    }
};

} // namespace septet::props

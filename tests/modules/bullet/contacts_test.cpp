#include "yard.hpp"

namespace septet::bullet {

TEST_CASE("a landing begins one contact, which lasts through sleep and ends on leaving") {
    Yard yard;
    const auto& began = yard.log<ContactBegan>();
    const auto& ended = yard.log<ContactEnded>();
    Entity& box = yard.body({2, 1.5F, 0}, {.mass = 3}, {.reports = true});
    yard.body({5, 1.5F, 0});
    yard.body({8, 1.5F, 0}, {}, {.mask = layer::enemies, .reports = true});
    yard.step(300);
    REQUIRE(box.get<Body>().asleep);
    REQUIRE(began.size() == 1);
    CHECK(began[0].entity == box.id());
    CHECK(began[0].other == yard.floor.id());
    CHECK(began[0].normal == about({0, 1, 0}));
    CHECK(began[0].point == about({2, 0, 0}, 0.1F));
    // The fall's momentum, a step's weight, and at most a fifth more for mending a step's overlap.
    CHECK(began[0].impulse > 3 * std::sqrt(2 * g));
    CHECK(began[0].impulse < 3 * (std::sqrt(2 * g) + g / 60) * 1.2F);
    CHECK(ended.empty());
    CHECK(yard.scene.singleton<Contacts>().of(box.id()).size() == 1);

    SECTION("thrown") {
        box.get<Body>().velocity.y = 9;
    }
    SECTION("terminated") {
        box.terminate();
    }
    SECTION("its floor disabled") {
        yard.floor.disable<Collider>();
    }
    SECTION("no longer reporting") {
        box.get<Collider>().reports = false;
    }
    yard.step(10);
    CHECK(ended.size() == 1);
    CHECK(began.size() == 1);
}

TEST_CASE("each side that reports hears of a contact, with the normal out of the other") {
    Yard yard;
    yard.floor.get<Collider>().reports = true;
    Entity& thing = GENERATE(true, false) ? yard.ball({0, 1, 0}) : yard.walker({0, 1, 0});
    thing.set<Collider>({.shape = Shape::sphere, .reports = true});
    yard.step(60);
    const auto& contacts = yard.scene.singleton<Contacts>();
    REQUIRE(contacts.all().size() == 2);
    CHECK(contacts.of(thing.id())[0].normal == about({0, 1, 0}));
    CHECK(contacts.of(yard.floor.id())[0].normal == about({0, -1, 0}));
}

TEST_CASE("every trigger entry gets exactly one exit") {
    Yard yard;
    const auto& entered = yard.log<TriggerEntered>();
    const auto& exited = yard.log<TriggerExited>();
    Entity& zone = yard.scene.spawn({0, 4, 0});
    zone.add<Trigger>();
    Entity& ball = yard.ball({0, 6, 0});
    const EntityId ball_id = ball.id();
    SECTION("falling through") {}
    SECTION("the visitor terminated") {
        yard.scene.on<TriggerEntered>([&](const TriggerEntered&) { ball.terminate(); });
    }
    SECTION("the trigger terminated") {
        yard.scene.on<TriggerEntered>([&](const TriggerEntered&) { zone.terminate(); });
    }
    SECTION("the trigger disabled") {
        yard.scene.on<TriggerEntered>([&](const TriggerEntered&) { zone.disable<Trigger>(); });
    }
    SECTION("the visitor disabled") {
        yard.scene.on<TriggerEntered>([&](const TriggerEntered&) { ball.disable<Collider>(); });
    }
    yard.step(90);
    REQUIRE(entered.size() == 1);
    CHECK(entered[0].other == ball_id);
    CHECK_FALSE(entered[0].arrived);
    CHECK(exited.size() == 1);
}

TEST_CASE("a trigger holds what sleeps in it, and goes by shapes and not by the boxes round them") {
    Yard yard;
    const auto& entered = yard.log<TriggerEntered>();
    const auto& exited = yard.log<TriggerExited>();
    for (int twice = 0; twice < 2; ++twice) {
        Entity& zone = yard.scene.spawn();
        zone.add<Collider>({.size = glm::vec3(4), .shape = Shape::sphere});
        zone.add<Trigger>();
    }
    Entity& inside = yard.body({0, 0.5F, 0});
    Entity& corner = yard.ball({1.9F, 0.25F, 1.9F}, {}, 0.5F);
    yard.step(200);
    CHECK(inside.get<Body>().asleep);
    REQUIRE(entered.size() == 2); // and neither noticed the floor or the other
    CHECK(entered[0].arrived);
    CHECK(exited.empty());
    corner.teleport({1.2F, 0.25F, 0});
    yard.step();
    REQUIRE(entered.size() == 4);
    CHECK(entered[3].arrived);
}

TEST_CASE("two who touch one coin on one step get one coin, and the nearer gets it") {
    Yard yard;
    const auto& entered = yard.log<TriggerEntered>();
    const auto& exited = yard.log<TriggerExited>();
    Entity& coin = yard.scene.spawn({0, 1, 0});
    coin.add<Collider>({.mask = layer::enemies});
    coin.add<Trigger>({.once = true});
    yard.walker({-0.7F, 0, 0});
    Entity& nearer = yard.walker({0.5F, 0, 0});
    yard.ball({0, 1, 0}, {}, 0.1F);
    yard.step(5);
    REQUIRE(entered.size() == 1);
    CHECK(entered[0].other == nearer.id());
    CHECK(exited.size() == 1);
}

TEST_CASE("a trigger sees what passes it within a step, whichever of the two is fast") {
    Yard yard;
    yard.weightless();
    const auto& entered = yard.log<TriggerEntered>();
    const auto& exited = yard.log<TriggerExited>();
    const float speed = GENERATE(40.0F, 175.0F, 900.0F);
    const float aside = GENERATE(0.0F, 1.2F);
    const glm::vec3 start{-speed * 2.5F / 60, 5, aside};
    const Collider small{.size = glm::vec3(0.2F), .shape = Shape::sphere};
    Entity& gate = yard.scene.spawn({0, 5, 0});
    gate.add<Collider>({.size = {0.1F, 2, 2}});
    Entity& shot = yard.body(start, {.velocity = {speed, 0, 0}}, small);
    Entity* trigger = &gate;
    SECTION("a body") {}
    SECTION("a kinematic compound") {
        shot.get<Body>().kinematic = true;
        shot.get<Collider>().parts = {{.size = small.size}};
    }
    SECTION("a collider that a tween moves") {
        shot.remove<Body>();
        tween(shot, &Entity::position, start + glm::vec3(speed, 0, 0), 1);
    }
    SECTION("a fast trigger") {
        trigger = &shot;
    }
    SECTION("two whose ways cross") {
        gate.position.y -= 25;
        gate.add<Body>({.velocity = {0, 600, 0}, .kinematic = true, .blocked_by = layer::none});
        yard.floor.terminate();
    }
    SECTION("a mesh") {
        gate.set<Collider>({.size = glm::vec3(0.05F), .shape = Shape::mesh, .geometry = paving(yard.scene)});
        gate.add<Orientation>({glm::angleAxis(glm::radians(90.0F), glm::vec3(0, 0, 1))});
    }
    trigger->add<Trigger>();
    yard.step(6);
    CHECK(entered.size() == (aside == 0 ? 1 : 0));
    CHECK(exited.size() == entered.size());
}

TEST_CASE("what is teleported, or a body that is put somewhere else, passes no trigger on the way") {
    Yard yard;
    yard.weightless();
    const auto& entered = yard.log<TriggerEntered>();
    yard.scene.spawn({0, 5, 0}).add<Trigger>();
    Entity& ball = yard.ball({-5, 5, 0});
    Entity& marker = yard.scene.spawn({-5, 5, 0});
    marker.add<Collider>();
    yard.scene.add_system("Jump", GENERATE(Pass::controller, Pass::physics, Pass::lifespan), [&](Scene&) {
        ball.position.x = -ball.position.x;
        marker.teleport({-marker.position.x, 5, 0});
    });
    yard.step(5);
    CHECK(entered.empty());
}

TEST_CASE("a fast trigger that counts once takes the first on its way") {
    Yard yard;
    const auto& entered = yard.log<TriggerEntered>();
    yard.body({0, 5, 0}, {.velocity = {600, 0, 0}, .kinematic = true}).add<Trigger>({.once = true});
    yard.solid({8, 5, 0}, {0.1F, 2, 2});
    const Entity& first = yard.solid({3, 5, 0}, {0.1F, 2, 2});
    yard.step(3);
    REQUIRE(entered.size() == 1);
    CHECK(entered[0].other == first.id());
}

TEST_CASE("a contact begins and ends for a body that is not continuous, and passes another within a step") {
    Yard yard;
    yard.weightless();
    const auto& began = yard.log<ContactBegan>();
    const auto& ended = yard.log<ContactEnded>();
    Entity& shot = yard.ball({-3, 5, 0}, {.velocity = {240, 0, 0}}, 0.2F);
    shot.get<Collider>().reports = true;
    shot.get<Body>().continuous = false;
    SECTION("a wall") {
        yard.solid({0, 5, 0}, {0.1F, 2, 2});
    }
    SECTION("a body that comes to meet it") {
        yard.ball({3, 5, 0}, {.velocity = {-240, 0, 0}}, 0.2F);
    }
    yard.step(4);
    REQUIRE(began.size() == 1);
    CHECK(began[0].point == about({0, 5, 0}, 0.1F));
    CHECK(began[0].normal == about({-1, 0, 0}, 0.05F));
    CHECK(ended.size() == 1);
}

TEST_CASE("two fast bodies that fly at each other collide") {
    Yard yard;
    yard.weightless();
    const auto& began = yard.log<ContactBegan>();
    const float apart = GENERATE(1.0F, 3.0F, 6.5F);
    Entity& left = yard.ball({-apart, 5, 0}, {.velocity = {240, 0, 0}}, 0.2F);
    const Entity& right = yard.ball({apart, 5, 0}, {.velocity = {-240, 0, 0}}, 0.2F);
    left.get<Collider>().reports = true;
    yard.step(4);
    CHECK(left.position.x < right.position.x);
    REQUIRE(began.size() == 1);
    CHECK(began[0].impulse == Approx(240).epsilon(0.05));
}

TEST_CASE("a trigger on a child is tested where its parent has just taken it") {
    Yard yard;
    yard.weightless();
    Entity& ship = yard.ball({0, 5, 0}, {.velocity = {0, 0, 120}});
    Entity& scoop = yard.scene.spawn({3, 5, 0});
    scoop.add<Trigger>();
    scoop.set_parent(&ship);
    Entity& gem = yard.scene.spawn({3, 5, 6});
    gem.add<Collider>();
    yard.step(3);
    const auto inside = yard.scene.singleton<Contacts>().of(scoop.id());
    REQUIRE(inside.size() == 1);
    CHECK(inside[0].other == gem.id());
}

} // namespace septet::bullet

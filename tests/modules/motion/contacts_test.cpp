#include "world.hpp"

namespace septet::motion {

namespace {

struct Visits {
    int entered = 0;
    int exited = 0;
    int arrived = 0;

    explicit Visits(Scene& scene) {
        scene.on<TriggerEntered>([this](const TriggerEntered& event) {
            ++entered;
            arrived += event.arrived ? 1 : 0;
        });
        scene.on<TriggerExited>([this](const TriggerExited&) { ++exited; });
    }
};

std::vector<EntityId> touching(Entity& entity) {
    std::vector<EntityId> others;
    for (const Contact& contact : entity.scene().singleton<Contacts>().of(entity.id())) others.push_back(contact.other);
    return others;
}

} // namespace

TEST_CASE("an entity has contacts with the layers of its mask, nearest first") {
    World world;
    Entity& sword = world.thing({0, 0}, {.layer = layer::attacks, .mask = layer::enemies});
    Entity& far = world.thing({9, 0}, {.layer = layer::enemies, .mask = layer::none});
    Entity& near = world.thing({3, 0}, {.layer = layer::enemies, .mask = layer::attacks});
    world.thing({0, 0}, {.layer = layer::players, .mask = layer::none});
    world.thing({16, 0}, {.layer = layer::enemies, .mask = layer::none});
    world.step();
    CHECK(touching(sword) == std::vector{near.id(), far.id()});
    CHECK(touching(near) == std::vector{sword.id()});
    CHECK(touching(far).empty());
    CHECK(world.scene.singleton<Contacts>().all().size() == 3);
}

TEST_CASE("a body and the solid that stops it are in contact") {
    World world;
    Entity& door = world.solid({30, 5}, {10, 20});
    Entity& hero = world.body({0, 0});
    world.drive(hero, {60, 0}, 30);
    CHECK(touching(door) == std::vector{hero.id()});
    CHECK(touching(hero) == std::vector{door.id()});
    world.drive(hero, {-60, 0}, 1);
    CHECK(touching(door).empty());
}

TEST_CASE("a child's collider has contacts where its parent has just moved it") {
    World world;
    Entity& hero = world.scene.spawn();
    hero.add<Body>({.velocity = {6000, 0}});
    Entity& sword = world.thing({10, 0});
    sword.set_parent(&hero);
    Entity& bat = world.thing({110, 0});
    world.step();
    CHECK(touching(sword) == std::vector{bat.id()});
}

TEST_CASE("a disabled collider gives no contact, trigger or ray hit, and comes back only at its new place") {
    World world;
    const Visits visits(world.scene);
    Entity& ghost = world.thing({100, 0});
    world.step();
    ghost.disable<Collider>();
    Entity& here = world.thing({100, 0}, {.layer = layer::areas});
    Entity& there = world.thing({200, 0}, {.layer = layer::areas});
    here.add<Trigger>();
    const auto ray_hits = [&](float x) {
        return cast(world.scene, Ray{{x, -50}, {x, 50}}, {layer::props}).has_value();
    };
    CHECK_FALSE(ray_hits(100));
    world.step();
    CHECK(touching(here).empty());

    ghost.position.x = 200;
    world.step();
    ghost.enable<Collider>();
    world.step();
    CHECK(touching(there) == std::vector{ghost.id()});
    CHECK(visits.entered == 0);
    CHECK(ray_hits(200));
    CHECK_FALSE(ray_hits(100));
}

TEST_CASE("every trigger entry gets exactly one exit, whatever the handler does to either side") {
    World world;
    const Visits visits(world.scene);
    Entity& zone = world.thing({30, 0});
    zone.add<Trigger>();
    Entity& hero = world.body({0, 0}, {.velocity = {60, 0}});
    const int what = GENERATE(range(0, 8));
    world.scene.on<TriggerEntered>([&](const TriggerEntered&) {
        if (what == 1 || what == 3) zone.terminate();
        if (what == 2 || what == 3) hero.terminate();
        if (what == 4) zone.disable<Trigger>();
        if (what == 5) zone.disable<Collider>();
        if (what == 6) hero.remove<Collider>();
        if (what == 7) hero.teleport({500, 0, 0});
    });
    world.step(25);
    CHECK(visits.exited == (what == 0 ? 0 : 1));
    world.step(60);
    CHECK(visits.entered == 1);
    CHECK(visits.exited == 1);
}

TEST_CASE("two players who touch one coin on one step get one coin, and it goes to the nearer") {
    World world;
    const bool near_first = GENERATE(false, true);
    const Entity& first = world.thing({near_first ? 2 : -6, 0});
    const Entity& second = world.thing({near_first ? -6 : 2, 0});
    world.thing({0, 0}).add<Trigger>({.once = true});
    const Visits visits(world.scene);
    std::vector<EntityId> takers;
    world.scene.on<TriggerEntered>([&](const TriggerEntered& event) { takers.push_back(event.other); });
    world.step(5);
    CHECK(takers == std::vector{near_first ? first.id() : second.id()});
    CHECK(visits.exited == 1);
}

TEST_CASE("one swing that lasts many steps enters one enemy once") {
    World world;
    const Visits visits(world.scene);
    world.body({0, 0}, {.velocity = {10, 0}}).add<Trigger>();
    world.thing({4, 0});
    world.step(20);
    CHECK(visits.entered == 1);
}

TEST_CASE("arriving on an exit does not trigger it again") {
    World world;
    const Visits visits(world.scene);
    for (const float x : {30.0F, 300.0F}) world.thing({x, 0}).add<Trigger>();
    Entity& hero = world.body({0, 0});
    int warps = 0;
    world.scene.on<TriggerEntered>([&](const TriggerEntered& event) {
        if (event.arrived) return;
        ++warps;
        hero.teleport({hero.position.x < 100 ? 300 : 30, 0, 0});
    });
    world.drive(hero, {60, 0}, 50);
    CHECK(warps == 1);
    CHECK(visits.arrived == 1);
    world.drive(hero, {-60, 0}, 25);
    CHECK(warps == 2);
}

} // namespace septet::motion

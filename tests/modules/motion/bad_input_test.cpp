#include "world.hpp"

#include <cmath>

namespace septet::motion {

TEST_CASE("50,000 bodies on one point that all notice each other are a clear error, and the scene can go on") {
    World world;
    for (int i = 0; i < 50'000; ++i) world.body({5, 5});
    CHECK_THAT(error_of([&] { world.step(); }), mentions("more than 2097152 contacts in one step"));
    CHECK(world.scene.singleton<Contacts>().all().empty());
    int left = 3;
    world.scene.each<Collider>([&](Entity& entity, Collider&) { entity.enable<Collider>(left-- > 0); });
    world.step();
    CHECK(world.scene.singleton<Contacts>().all().size() == 6);
}

TEST_CASE("50,000 solid bodies or platforms on one point are a clear error") {
    World world;
    const bool solid = GENERATE(true, false);
    for (int i = 0; i < 50'000; ++i) {
        Entity& entity = world.body({5, 5}, {}, {.mask = layer::none});
        solid ? static_cast<void>(entity.add<Solid>()) : static_cast<void>(entity.add<Platform>());
    }
    CHECK_THAT(error_of([&] { world.step(); }), mentions("among more than 1024 solids and platforms at (5, 5)"));
}

TEST_CASE("a crowd of 50,000 on one point, or on two that nearly touch, is bounded work") {
    World world;
    const float apart = GENERATE(0.0F, 12.0F);
    for (int i = 0; i < 50'000; ++i)
        world.body(glm::vec2(i % 2 == 0 ? 0 : apart), {}, {.mask = layer::none}).add<Crowd>();
    world.step();
    int moved = 0;
    world.scene.each<Crowd>([&](Entity& entity, Crowd&) {
        const float way = glm::distance(entity.position, entity.previous_position());
        moved += way > 0 && way < 1.01F ? 1 : 0;
    });
    CHECK(moved > 49'000);
}

TEST_CASE("a collider that is nowhere or has no area is named, and all is well once it is mended") {
    World world(View::top_down, {"   ", "   "});
    Entity& neighbour = world.thing({12, 12});
    Entity& bad = world.thing({10, 10});
    bad.set_name("ghost");
    const int kind = GENERATE(0, 1, 2);
    if (kind > 0) bad.add<Body>();
    if (kind > 1) bad.add<Crowd>();
    world.step();

    const bool position = GENERATE(true, false);
    const int which = GENERATE(range(0, 4));
    const float value =
        position ? std::array{NAN, -NAN, INFINITY, -INFINITY}[which] : std::array{0.0F, -4.0F, NAN, INFINITY}[which];
    float& field = position ? bad.position[which % 2] : bad.get<Collider>().size[which % 2];
    field = value;
    neighbour.position.x = 11;
    const std::string error = error_of([&] { world.step(); });
    CHECK_THAT(error, mentions("\"ghost\""));
    CHECK_THAT(error, mentions(position ? "is not finite" : "a finite size above zero"));

    field = 10;
    world.step();
    CHECK(world.scene.singleton<Contacts>().all().size() == 2);
}

TEST_CASE("the largest and smallest finite sizes and places still have their contacts") {
    World world;
    Entity& vast = world.thing({0, 1e37F}, {.size = {1e38F, 1e38F}});
    Entity& speck = world.thing({0, 0}, {.size = {1e-30F, 1e-30F}});
    world.thing({1e30F, -1e30F});
    world.thing({-3e38F, 3e38F});
    for (int i = 0; i < 2; ++i)
        world
            .body({100, 100}, {.blocked_by = layer::none},
                  {.size = {1e30F, 1e30F}, .layer = layer::none, .mask = layer::none})
            .add<Crowd>();
    world.step(2);
    CHECK(world.scene.singleton<Contacts>().of(vast.id()).size() == 2);
    CHECK(world.scene.singleton<Contacts>().of(speck.id()).size() == 1);
}

} // namespace septet::motion

#include "hall.hpp"

#include <septet/platformer.hpp>
#include <septet/topdown.hpp>

namespace septet::rigid {

TEST_CASE("a character pushes a crate at a steady pace, but not a heavy one, nor one into a wall") {
    Hall hall;
    hall.lay({"..............#...............", std::string(30, '#')});
    const float mass = GENERATE(2.0F, 10.0F, 200.0F);
    const Entity& crate = hall.body({120, 160}, {.mass = mass});
    Entity& hero = hall.character({100, 160});
    hall.walk(hero, 90, 60);
    CHECK(crate.position.x - 120 == Approx(mass < 100 ? 33 : 0).margin(mass < 100 ? 6 : 0.5));
    CHECK(crate.position.x - hero.position.x == Approx(13).margin(1));
    CHECK(hero.get<motion::Body>().bumped == crate.id());
    hall.walk(hero, 90, 180);
    CHECK(distance_to(crate, {mass < 100 ? 216 : 120, 160}) < 1);
    CHECK(crate.position.x - hero.position.x == Approx(13).margin(0.5));
}

TEST_CASE("a character lands on a thin plank at any speed, stands still on it, and is carried by it") {
    Hall hall;
    Entity& plank = hall.body({100, 100}, {.size = {40, 2}, .mass = 1e5F, .gravity_scale = 0, .upright = true});
    Entity& hero = hall.character({100, 60});
    hero.get<motion::Body>().velocity.y = GENERATE(0.0F, 400.0F, 1200.0F);
    hall.step(30);
    const glm::vec2 offset = hero.position - plank.position;
    CHECK(glm::distance(offset, {0, -2}) < 0.01F);
    plank.get<Body>().velocity = GENERATE(glm::vec2(60, -60), glm::vec2(-60, 40));
    for (int i = 0; i < 40; ++i) {
        hall.step();
        REQUIRE(hero.get<motion::Body>().ground == plank.id());
        REQUIRE(hero.get<motion::Body>().grounded);
    }
    CHECK(std::abs(plank.position.x - 100) > 39);
    CHECK(glm::distance(glm::vec2(hero.position - plank.position), offset) < 0.05F);
}

TEST_CASE("a character walks up a seesaw, and tips it") {
    Hall hall;
    Entity& plank = hall.body({200, 150}, {.size = {80, 3}});
    plank.add(Orientation::angled(-0.25F));
    plank.add<Joint>({.anchor = {0, -1.5F}, .motor_torque = 2e4F});
    Entity& hero = hall.character({140, 160});
    hall.walk(hero, 50, 60);
    CHECK(hero.position.y < 152);
    CHECK(angle_of(plank) < -0.2F);
    hall.walk(hero, 50, 120);
    CHECK(angle_of(plank) > 0.2F);
    CHECK(distance_to(hero, {290, 160}) < 3);
}

TEST_CASE("a jump is stopped by a body overhead, unless that is one-way, and then lands on it") {
    Hall hall;
    const bool one_way = GENERATE(false, true);
    hall.body({100, 134}, {.size = {40, 4}, .one_way = one_way}).add<Joint>({.kind = JointKind::fixed});
    Entity& hero = hall.character({100, 160});
    hall.step(2);
    hero.get<motion::Body>().velocity.y = -280;
    float highest = 160;
    for (int i = 0; i < 60; ++i) {
        hall.step();
        highest = std::min(highest, hero.position.y);
    }
    CHECK(highest == Approx(one_way ? 116.5 : 148).margin(0.5));
    CHECK(hero.position.y == Approx(one_way ? 130 : 160).margin(0.3));
}

TEST_CASE("a character slides off a steep face, and a falling crate lands on its head") {
    Hall hall;
    hall.body({100, 160}, {.shape = Shape::polygon, .points = {{-15, 0}, {15, 0}, {0, -50}}, .mass = 500});
    const Entity& slider = hall.character({110, 110});
    const Entity& porter = hall.character({300, 160});
    const Entity& crate = hall.body({300, 100});
    hall.step(90);
    CHECK(slider.position.y == Approx(160).margin(0.1));
    CHECK(slider.position.x >= 119.5F);
    CHECK(distance_to(crate, {300, 146}) < 0.5F);
    CHECK(porter.position == glm::vec3(300, 160, 0));
}

TEST_CASE("the platformer's hero runs over a bridge with its feet on it, and jumps from it") {
    Hall hall;
    hall.scene.add_bundle<platformer::PlatformerBundle>();
    hall.lay_gap();
    hall.add_bridge();
    Entity& hero = *hall.scene.spawn_prefab("player", {100, 160, 0});
    hall.step(60);
    hall.scene.input().press("right");
    float lowest = 0;
    for (int i = 0; i < 150 && hero.position.x < 280; ++i) {
        hall.step();
        CAPTURE(hero.position);
        REQUIRE(hero.get<motion::Body>().grounded);
        lowest = std::max(lowest, hero.position.y);
    }
    CHECK(hero.position.x >= 280);
    CHECK((lowest > 166 && lowest < 180));

    hall.scene.input().release("right");
    hero.teleport({192, 120, 0});
    hall.step(120);
    const float resting = hero.position.y;
    hall.scene.input().press("jump");
    hall.step(15);
    CHECK(hero.position.y < resting - 25);
}

TEST_CASE("a character that runs and jumps at random among bodies never ends up inside one, or inside a wall") {
    Hall hall({.seed = GENERATE(range(std::uint64_t{1}, std::uint64_t{13}))});
    hall.lay_bin(12);
    Random& random = hall.scene.random();
    for (int i = 0; i < 9; ++i) {
        const float side = random.real(10, 20);
        hall.body({random.real(30, 160), 150 - 22 * i}, {.size = {side, side},
                                                         .shape = static_cast<Shape>(i % 3),
                                                         .points = {{-side / 2, 0}, {side / 2, 0}, {0, -side}},
                                                         .mass = random.real(3, 30)});
    }
    hall.step(90);
    Entity& hero = hall.character({96, 40});
    auto& body = hero.get<motion::Body>();
    for (int turn = 0; turn < 40; ++turn) {
        if (body.grounded && random.real(0, 1) < 0.4F) body.velocity.y = -260;
        hall.walk(hero, random.real(-120, 120), 20);
        const Rect box = hero.get<motion::Collider>().bounds(hero.position);
        CAPTURE(turn, hero.position);
        REQUIRE((box.left() > 15.9F && box.right() < 176.1F && box.bottom() < 160.1F));
        hall.scene.each<const Body>([&](Entity& entity, const Body& its) {
            const glm::vec2 middle = center_of(entity);
            REQUIRE((middle.x > 16 && middle.x < 176 && middle.y < 160));
            REQUIRE(glm::distance(box.nearest_to(middle), middle) > its.size.x / 5);
        });
    }
}

TEST_CASE("dialogue holds a falling body") {
    Hall hall;
    hall.scene.add_bundle<platformer::PlatformerBundle>();
    const Entity& crate = hall.body({100, 20});
    hall.step(3);
    {
        const story::Cutscene hold(hall.scene);
        const glm::vec3 held = crate.position;
        hall.step(10);
        CHECK(crate.position == held);
    }
    hall.step(60);
    CHECK(distance_to(crate, {100, 160}) < 0.5F);
}

TEST_CASE("from the top a hero pushes a crate along either axis, and the floor brings it to rest") {
    Scene scene;
    scene.add_bundle<topdown::TopDownBundle>();
    scene.add_bundle<RigidBundle>();
    const bool down = GENERATE(false, true);
    const Entity& crate = *scene.spawn_prefab("rigid_body", {100, 100, 0});
    scene.spawn_prefab("player", down ? glm::vec3(100, 78, 0) : glm::vec3(80, 96, 0));
    scene.input().press(down ? "down" : "right");
    test::step(scene, 60);
    scene.input().release(down ? "down" : "right");
    test::step(scene, 240);
    const glm::vec2 moved = center_of(crate) - glm::vec2(100, 92);
    CHECK(moved[down ? 1 : 0] == Approx(40).margin(8));
    CHECK(std::abs(moved[down ? 0 : 1]) < 1);
    CHECK(crate.get<Body>().asleep);
}

} // namespace septet::rigid

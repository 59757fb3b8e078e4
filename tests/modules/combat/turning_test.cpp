#include "battlefield.hpp"

namespace septet::combat {

TEST_CASE_METHOD(Battlefield, "hitboxes and hurtboxes are turned boxes, not the bounds of those, and scale too") {
    const bool bar_hits = GENERATE(true, false);
    const auto& hits = record<Struck>();
    Entity& bar = scene.spawn({100, 100, 0});
    const Rect area{{0, -1}, {20, 2}};
    bar_hits ? static_cast<void>(bar.add<Hitbox>({.area = area})) : static_cast<void>(bar.add<Hurtbox>({area}));
    bar.add<Scale>({glm::vec3(2)});
    bar.add(Orientation::angled(glm::radians(45.0F)));
    glm::vec2 touched{26, 26};
    SECTION("turned") {}
    SECTION("mirrored") {
        bar.get<Scale>().factor.x = -2;
        touched = {-26, -26};
    }
    SECTION("not by a turn in 3D") {
        bar.set(Orientation::turned(2));
        touched = {36, 0};
    }
    EntityId expected;
    for (const glm::vec2 at : {glm::vec2(26, 26), glm::vec2(24, 8), glm::vec2(36, 0), glm::vec2(-26, -26)}) {
        Entity& dot = scene.spawn({at + 100.0F, 0});
        const Rect small{{-1, -1}, {2, 2}};
        bar_hits ? static_cast<void>(dot.add<Hurtbox>({small})) : static_cast<void>(dot.add<Hitbox>({.area = small}));
        if (at == touched) expected = dot.id();
    }
    step(scene, 2);
    REQUIRE(hits.size() == 1);
    CHECK((bar_hits ? hits[0].target : hits[0].hitbox) == expected);
}

TEST_CASE_METHOD(Battlefield, "a child's hitbox hits what it swings past within a step, but not what it jumps past") {
    const float swing = GENERATE(0.9F, -0.9F, 3.0F);
    Entity& boss = scene.spawn({100, 100, 0});
    auto& orientation = boss.add(Orientation::angled(-swing / 2));
    Entity& arm = scene.spawn();
    arm.set_parent(&boss);
    arm.set_local_position({10, 0, 0});
    arm.set_local_rotation(Orientation{}.rotation);
    arm.add<Hitbox>({.area = {{20, -1}, {60, 2}}});
    const Entity& target = fighter({180, 106});
    scene.step();
    CHECK(health_of(target) == 10);
    scene.add_system("Swing", Pass::controller, [&](Scene&) { orientation = Orientation::angled(swing / 2); });
    step(scene, 2);
    CHECK(health_of(target) == (swing < 1 ? 9 : 10));
}

TEST_CASE_METHOD(Battlefield, "a blast reaches a turned hurtbox only where that is") {
    Entity& target = fighter({100, 100});
    target.set<Hurtbox>({{{0, -1}, {100, 2}}});
    target.add(Orientation::angled(glm::radians(45.0F)));
    const bool on_it = GENERATE(true, false);
    scene.spawn({165, on_it ? 160 : 105, 0}).add<Explosion>().radius = 10;
    step(scene, 3);
    CHECK((health_of(target) < 10) == on_it);
}

} // namespace septet::combat

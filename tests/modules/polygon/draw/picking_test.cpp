#include "stage.hpp"

#include <septet/engine/scene/tool_hooks.hpp>

namespace septet::polygon::staged {

TEST_CASE("what is picked at each point is what is drawn there") {
    Stage stage;
    stage.scene.singleton<Camera3D>() = {.position = {2, 3, 6}};
    Random random(7);
    const auto any = [&](float low, float high) {
        return glm::vec3{random.real(low, high), random.real(low, high), random.real(low, high)};
    };
    for (int i = 0; i < 24; ++i) {
        Visual visual{.shape = static_cast<Shape>(i % 6), .size = any(0.5F, 2), .color = grey(10 + 10 * i)};
        if (i % 5 == 0) visual.model = stage.keep("cube", sliding_cube(2));
        Entity& entity = stage.show(any(-2, 2), visual);
        entity.add(Orientation::turned(random.real(0.0F, 6.0F), any(-1, 1)));
        entity.add<Scale>({{i % 4 == 0 ? -1 : 1, 1, 1}});
        entity.add<Animator3D>({.clip = "walk", .speed = 40});
    }
    stage.take();
    int wrong = 0;
    int hits = 0;
    for (int i = 0; i < 64 * 64; i += 3) {
        const glm::ivec2 pixel(i % 64, i / 64);
        const auto hit = pick(stage.scene, glm::vec2(pixel) + 0.5F);
        hits += hit ? 1 : 0;
        wrong += (hit ? stage.scene.find<Visual>(hit->entity)->color : black) != stage.picture.at(pixel) ? 1 : 0;
    }
    CHECK(hits > 400);
    CHECK(wrong <= 3); // a ray may pass within a rounding error of an edge
}

TEST_CASE("a pick gives the point and the normal, skips what it is told to, and stops at the ray's end") {
    Stage stage;
    Entity& front = stage.show({0, 0, 2}, {.size = {3, 1, 1}});
    front.add(Orientation::turned(quarter_turn / 2));
    const Entity& back = stage.show({}, {});
    Entity& sign = stage.scene.spawn({0, 0, -3});
    sign.add<Billboard>();
    stage.show({0, 0, 5}, {.size = {0, 0, 0}});
    stage.scene.step();
    const Ray3D ray{{0, 0, 10}, {0, 0, -10}};
    const Picked first = pick(stage.scene, ray).value();
    CHECK(first.entity == front.id());
    CHECK(alike(first.point, {0, 0, 2.707F}));
    CHECK(alike(first.normal, {0.707F, 0, 0.707F}));
    CHECK(first.fraction == Approx(7.293 / 20).epsilon(0.001));

    CHECK(pick(stage.scene, ray, [&](const Entity& entity) { return &entity != &front; }).value().entity == back.id());
    CHECK(pick(stage.scene, ray, [](const Entity& entity) { return !entity.has<Visual>(); }).value().entity ==
          sign.id());
    front.disable<Visual>();
    CHECK_FALSE(pick(stage.scene, Ray3D{{0, 0, 10}, {0, 0, 0.6F}}));
    CHECK_FALSE(pick(stage.scene, Ray3D{{0, 0, 0}, {0, 5, 0}})); // from inside
    CHECK_FALSE(pick(stage.scene, Ray3D{}));
}

TEST_CASE("a tool can pick an entity and frame it") {
    Stage stage;
    const Entity& box = stage.show({1, 1, 0}, {});
    const Entity& bare = stage.scene.spawn();
    stage.scene.step();
    const Picker& picker = stage.scene.singleton<ToolHooks>().pickers.back();
    CHECK(picker.in_3d);
    CHECK(picker.pick(stage.scene, {48, 16}) == box.id());
    CHECK(picker.pick(stage.scene, {16, 16}) == EntityId{});
    CHECK((picker.bounds(stage.scene, box) == Rect{{40, 8}, {16, 16}}));
    CHECK_FALSE(picker.bounds(stage.scene, bare));
}

} // namespace septet::polygon::staged

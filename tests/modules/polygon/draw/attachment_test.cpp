#include "stage.hpp"

namespace septet::polygon::staged {

TEST_CASE("a child hangs on a bone of its parent's model, as that is drawn in the same step") {
    Stage stage;
    Model model = sliding_cube(1);
    model.nodes[1].name = "hand";
    model.nodes[1].transform.rotation = Orientation::turned(quarter_turn).rotation;
    model.nodes[1].transform.scale = glm::vec3(0.01F);
    Entity& knight = stage.show({0, 5, 0}, {.model = stage.keep("knight", model), .size = glm::vec3(2)});
    knight.add<Animator3D>({.clip = "walk", .fade_seconds = 0});
    Entity& sword = stage.scene.spawn();
    sword.add<BoneAttachment>({"hand"});
    sword.set_parent(&knight);
    Entity& tip = stage.scene.spawn({0, 0, 1});
    tip.set_parent(&sword);
    test::step(stage.scene, 15);
    CHECK(alike(sword.position, {0.5F, 5, 0}));
    CHECK(alike(tip.position, {1.5F, 5, 0}));

    knight.add(Orientation::turned(quarter_turn));
    test::step(stage.scene, 15);
    CHECK(alike(tip.position, {0, 5, -2}));

    sword.get<BoneAttachment>().bone = "hnd";
    CHECK_THAT(error_of([&] { stage.scene.step(); }), mentions(R"(no bone "hnd"; did you mean "hand"?)"));
    sword.set_parent(nullptr);
    stage.scene.step();
    CHECK(alike(sword.position, {0, 5, -1}, 0.05F));
}

TEST_CASE("a light's offset turns with its entity") {
    Stage stage;
    stage.scene.singleton<Sun>().intensity = 0;
    stage.show({0, 0, -0.5F}, {.size = {4, 4, 1}}, {});
    Entity& lamp = stage.scene.spawn({0, 0, 0.3F});
    lamp.add<PointLight>({.color = red, .range = 1, .offset = {1.2F, 0, 0}});
    lamp.add(Orientation::angled(quarter_turn));
    stage.take();
    CHECK(stage.at(0, 1.2F).r > 100);
    CHECK(stage.at(1.2F, 0) == black);
}

} // namespace septet::polygon::staged

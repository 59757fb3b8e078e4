#include "stage.hpp"

namespace septet::polygon::staged {

TEST_CASE("a particle flies, changes colour and size, and ends, with none of the scene's random numbers") {
    Stage stage;
    const Random before = stage.scene.random();
    burst_3d(stage.scene, {-1, 0, 0}, 1,
             {.color = red,
              .end_color = blue,
              .size = 0.5F,
              .end_scale = 3,
              .seconds = 1,
              .variety = 0,
              .direction = {1, 0, 0},
              .spread = 0,
              .gravity = {0, -4, 0},
              .texture = stage.plain(white)});
    test::step(stage.scene, 29);
    stage.take();
    CHECK(alike(stage.middle(), {0, -0.5F, 0}, 0.04F));
    CHECK(alike(stage.at(0, -0.5F), {128, 0, 128}));
    CHECK(stage.count(black) == 64 * 64 - 16 * 16);
    test::step(stage.scene, 31);
    CHECK(particle_count_3d(stage.scene) == 0);
    CHECK(stage.scene.random() == before);
}

TEST_CASE("a particle goes through its texture's frames, and is hidden by what is in front") {
    Stage stage;
    stage.show({1, 0, 2}, {.color = grey(9)});
    burst_3d(stage.scene, {}, 1,
             {.size = 3, .seconds = 1, .speed = 0, .variety = 0, .texture = stage.quarters(), .frames = {2, 2}});
    for (const Color frame : {red, green, blue, white}) {
        stage.take();
        CHECK(stage.at(0, 0) == frame);
        CHECK(stage.at(1, 0) == grey(9));
        test::step(stage.scene, 15);
    }
}

TEST_CASE("an emitter from data keeps its rate, turns with its entity, and is one draw call") {
    Stage stage;
    Entity& entity = stage.scene.spawn();
    entity.add(Orientation::turned(quarter_turn, {0, 0, 1}));
    stage.scene.components()
        .at("Emitter3D")
        .set(entity, parse_json(R"({"rate": 90, "offset": [0, 0.5, 0],
        "style": {"seconds": 9, "speed": 1, "size": 0.2, "spread": 0.6, "blend": "add"}})",
                                "torch.json"));
    test::step(stage.scene, 59);
    MeshLog log;
    stage.scene.step(log);
    CHECK(log.seen == std::vector<std::size_t>{90});
    stage.draw();
    CHECK(alike(stage.middle(), {-0.95F, 0, 0}, 0.12F));
}

TEST_CASE("particles stop at their limit, and a style that cannot be drawn is refused") {
    Stage stage;
    burst_3d(stage.scene, {}, std::numeric_limits<int>::max());
    CHECK(particle_count_3d(stage.scene) == max_particles_3d);
    CHECK_THAT(error_of([&] { burst_3d(stage.scene, {}, 1, {.blend = Blend::multiply}); }),
               mentions("must be alpha or add"));
    CHECK_THAT(error_of([&] { burst_3d(stage.scene, {}, 1, {.frames = {0, 1}}); }), mentions("the frames are 0 x 1"));
}

} // namespace septet::polygon::staged

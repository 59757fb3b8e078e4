#include "stage.hpp"

#include <cmath>

namespace septet::polygon::staged {
namespace {

using CopyCounts = std::vector<std::size_t>;

} // namespace

TEST_CASE("10,000 copies of a mesh in as many colours are one draw call a pass, and all are on the screen") {
    Stage stage;
    stage.scene.singleton<Shadows>().enabled = true;
    stage.scene.singleton<Screen>().size = {100, 100};
    for (int i = 0; i < 10'000; ++i) {
        const glm::ivec2 cell(i % 100, i / 100);
        const Color color{static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(99 - cell.y), 255};
        stage.show({(glm::vec2(cell) - 49.5F) * 0.04F, 0}, {.size = glm::vec3(0.03F), .color = color});
    }
    MeshLog log;
    stage.scene.step(log);
    CHECK(log.seen == CopyCounts{10'000});
    CHECK(log.shadows == CopyCounts{10'000, 10'000});

    stage.renderer = sdl::create_offscreen_renderer({100, 100});
    stage.draw();
    CHECK(stage.renderer->stats().draw_calls == 3);
    int right = 0;
    for (int i = 0; i < 10'000; ++i) {
        const Color pixel = stage.picture.at({i % 100, i / 100});
        right += pixel.r == i % 100 && pixel.g == i / 100 && pixel.b == 255 ? 1 : 0;
    }
    CHECK(right == 10'000);
}

TEST_CASE("copies that are culled in clumps are drawn as those that are culled one by one, whatever changes") {
    struct PlaceLog : NullRenderer {
        std::vector<std::array<float, 4>> drawn;

        void draw_mesh(const IMesh& /*mesh*/, std::span<const MeshInstance> instances,
                       const DrawState& state) override {
            for (const MeshInstance& each : instances) {
                const auto how = static_cast<float>(static_cast<int>(state.cull) * 2 + (state.write_color ? 1 : 0));
                drawn.push_back({each.transform[3].x, each.transform[0].x, static_cast<float>(each.color.r), how});
            }
        }
    };
    const auto play = [](bool one_by_one) {
        Stage stage;
        stage.scene.singleton<Shadows>().enabled = true;
        Random random(11);
        std::vector<Entity*> copies;
        for (int i = 0; i < 400; ++i) {
            copies.push_back(&stage.show({static_cast<float>(i) * 0.03F - 6, 0, 0}, {.size = glm::vec3(0.02F)}));
            if (one_by_one) copies.back()->add<Outline>({.width = 0});
        }
        PlaceLog log;
        for (int picture = 0; picture < 60; ++picture) {
            Entity& chosen = *random.pick(copies);
            switch (picture % 6) {
            case 0: chosen.position.x = random.real(-9, 9); break;
            case 1: chosen.set<Scale>({glm::vec3(random.real(-200, 200))}); break;
            case 2: chosen.enable<Visual>(!chosen.has<Visual>()); break;
            case 3: chosen.get<Visual>().shape = Shape::cone; break;
            case 4: chosen.get<Visual>().color.r = 7; break;
            default:
                stage.scene.singleton<Camera3D>().target.x = stage.scene.singleton<Camera3D>().position.x =
                    random.real(-6, 6);
            }
            const auto first = static_cast<std::ptrdiff_t>(log.drawn.size());
            stage.scene.step(log);
            std::sort(log.drawn.begin() + first, log.drawn.end());
        }
        return log.drawn;
    };
    const auto clumped = play(false);
    CHECK(clumped.size() > 10'000);
    CHECK((clumped == play(true)));
}

TEST_CASE("copies are gathered by mesh and by equal material, in whatever order they were spawned") {
    Stage stage(Stage::Texts{{"a.glsl", "void surface(inout Surface s) {}"}});
    const auto shader = stage.scene.assets().load<Shader>("a.glsl");
    for (int i = 0; i < 1000; ++i) {
        stage.show({}, {.shape = i % 2 == 0 ? Shape::box : Shape::cone},
                   {.shader = shader, .uniforms = {{"u_kind", {static_cast<float>(i / 2 % 100)}}}});
    }
    MeshLog log;
    stage.scene.step(log);
    CHECK(log.seen == CopyCounts(200, 5));
}

TEST_CASE("still copies of a skinned model are drawn together, and so are the moving nodes of a rigid one") {
    Stage stage;
    for (int i = 0; i < 30; ++i) {
        stage.show({}, {.model = stage.keep("skinned", sliding_cube(2))});
        stage.show({}, {.model = stage.keep("rigid", sliding_cube())})
            .add<Animator3D>({.clip = "walk", .speed = static_cast<float>(i)});
    }
    MeshLog log;
    stage.scene.step(log);
    CHECK(log.seen == CopyCounts{30, 30});
}

TEST_CASE("what is outside the view is not drawn, and what reaches into it is") {
    Stage stage;
    stage.scene.singleton<Camera3D>() = {.position = {0, 0, 10}, .field_of_view = quarter_turn, .farthest = 50};
    for (const glm::vec3 place :
         {glm::vec3(12, 0, 0), {-12, 0, 0}, {0, 12, 0}, {0, -12, 0}, {0, 0, 11}, {0, 0, -41}, {NAN, 0, 0}}) {
        stage.show(place, {});
    }
    MeshLog log;
    stage.scene.step(log);
    CHECK(log.seen.empty());

    stage.show({10.9F, 0, 0}, {});
    stage.show({0, 30, 0}, {.size = {45, 1, 1}}).add(Orientation::turned(quarter_turn, {0, 0, 1}));
    stage.show({-11.2F, 0, 0}, {.model = stage.keep("cube", sliding_cube(1))})
        .add<Animator3D>({.clip = "walk", .speed = 55});
    stage.scene.step(log);
    CHECK(log.seen == CopyCounts{2, 1});
}

TEST_CASE("a 3D thing can be described as data") {
    Stage stage;
    Entity& lamp = stage.scene.spawn();
    const auto set = [&](const char* type, const char* json) {
        stage.scene.components().at(type).set(lamp, parse_json(json, "lamp.json"));
    };
    set("Visual", R"({"shape": "cone", "size": [1, 2, 1], "color": "#ff0000"})");
    set("Material", R"({"roughness": 0.25, "alpha": "mask", "uniforms": {"u_wind": [1, 0]}})");
    set("PointLight", R"({"range": 3})");
    CHECK(lamp.get<Visual>().shape == Shape::cone);
    CHECK(lamp.get<Visual>().color == red);
    CHECK((lamp.get<Material>() ==
           Material{.roughness = 0.25F, .alpha = Model::Alpha::mask, .uniforms = {{"u_wind", {1, 0}}}}));
    CHECK(lamp.get<PointLight>().range == 3);
}

} // namespace septet::polygon::staged

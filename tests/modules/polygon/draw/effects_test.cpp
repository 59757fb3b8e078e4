#include "stage.hpp"

namespace septet::polygon::staged {

TEST_CASE("anti-aliasing softens a slanted edge, and leaves an upright one sharp") {
    Stage stage;
    auto& turn = stage.show({}, {.size = glm::vec3(2)}).add(Orientation::turned(0.3F, {0, 0, 1}));
    const auto between = [&] { return 64 * 64 - stage.count(white) - stage.count(black); };
    stage.take();
    CHECK(between() == 0);
    stage.scene.singleton<Picture3D>().effects = {{EffectKind::anti_aliasing}};
    stage.take();
    CHECK(between() > 60);
    turn = {};
    stage.take();
    CHECK(between() <= 20); // round the four corners
}

TEST_CASE("a vignette darkens the corners, greyscale drains colour, and bloom spreads only what is bright") {
    Stage stage;
    auto& effects = stage.scene.singleton<Picture3D>().effects;
    auto& visual = stage.show({}, {.size = glm::vec3(4), .color = green}).get<Visual>();
    effects = {{EffectKind::vignette}};
    stage.take();
    CHECK(stage.at(0, 0) == green);
    CHECK(stage.picture.at({0, 0}).g < 160);

    effects = {{EffectKind::greyscale}, {.effect = EffectKind::vignette, .strength = 0}};
    stage.take();
    CHECK(alike(stage.picture.at({0, 0}), grey(150)));

    effects = {{EffectKind::bloom}};
    visual.size = glm::vec3(1);
    stage.take();
    CHECK(stage.at(0.55F, 0).g > 30);
    CHECK(stage.at(1.8F, 0) == black);
    visual.color = grey(200);
    stage.take();
    CHECK(stage.at(0.55F, 0) == black);
}

TEST_CASE("effects from files run in order, and can read the depth") {
    Stage stage({{"add.glsl", "uniform vec3 u_more;\nvec4 effect(vec2 uv) { return picture(uv) + vec4(u_more, 0.0); }"},
                 {"dim.glsl", "vec4 effect(vec2 uv) { return picture(uv) * vec4(vec3(u_strength), 1.0); }"},
                 {"far.glsl", "vec4 effect(vec2 uv) { return vec4(vec3(depth(uv) / 25.5), 1.0); }"},
                 {"bad.glsl", "vec4 effect(vec2 uv) {\n    return missing;\n}"}});
    const auto file = [&](const char* name) { return stage.scene.assets().load<Shader>(name); };
    const PostEffect add{.shader = file("add.glsl"), .uniforms = {{"u_more", {0, 0.4F, 0}}}};
    const PostEffect dim{.strength = 0.5F, .shader = file("dim.glsl")};
    auto& effects = stage.scene.singleton<Picture3D>().effects;
    stage.show({0, 0.25F, 0}, {.color = red});
    effects = {add, dim};
    stage.take();
    CHECK(alike(stage.at(0, 0.6F), {128, 51, 0}));
    effects = {dim, dim, add, add};
    stage.take();
    CHECK(alike(stage.at(0, 0.6F), {64, 204, 0}));

    effects = {dim, {.shader = file("far.glsl")}};
    stage.take();
    CHECK(alike(stage.at(0, 0.6F), grey(95)));
    stage.scene.singleton<Camera3D>().flat_height = 0;
    stage.take();
    CHECK(alike(stage.at(0, 0.25F), grey(95)));

    effects = {{.shader = file("bad.glsl")}};
    CHECK_THAT(error_of([&] { stage.take(); }), mentions("bad.glsl:2: "));
}

TEST_CASE("2D is drawn over the world and untouched by its effects, and a lower layer shows where there is no sky") {
    Stage stage;
    stage.show({}, {.size = glm::vec3(2), .color = green});
    stage.scene.add_system("Flat", Pass::render, [](const Scene&, RenderContext& context) {
        context.fill(Rect{{28, 28}, {8, 8}}, red, {.layer = layers::background, .space = Space::screen});
        context.fill(Rect{{0, 0}, {64, 24}}, blue, {.layer = layers::background - 2000, .space = Space::screen});
    });
    for (const float strength : {0.0F, 1.0F}) {
        stage.scene.singleton<Picture3D>().effects = {{EffectKind::greyscale, strength}};
        stage.take();
        CHECK(stage.count(red) == 64);
        CHECK(stage.picture.at({2, 2}) == blue);
        CHECK(alike(stage.picture.at({32, 20}), strength > 0 ? grey(150) : green));
    }
}

TEST_CASE("a scene asks to fill its window once it shows something in 3D, unless it is told not to") {
    Stage stage;
    const auto asks = [&] {
        stage.scene.step();
        return stage.scene.singleton<FillWindow>().wanted;
    };
    CHECK(!asks());
    stage.show({}, {});
    CHECK(asks());
    stage.scene.singleton<Picture3D>().fills_window = false;
    CHECK(!asks());
}

TEST_CASE("a low resolution gives large pixels, and the world keeps to the screen's part of a wider window") {
    Stage stage;
    stage.renderer = sdl::create_offscreen_renderer({96, 64});
    stage.scene.singleton<Sky>() = {.top = blue, .horizon = blue, .bottom = blue};
    stage.show({}, {.shape = Shape::sphere, .size = glm::vec3(3), .color = red});
    stage.take();
    CHECK(stage.count(black) == 32 * 64);

    stage.scene.singleton<Picture3D>() = {.effects = {}, .resolution = 0.25F, .filter = TextureFilter::nearest};
    stage.take();
    CHECK(stage.count(black) == 32 * 64);
    CHECK(stage.picture.at({48, 32}) == red);
    int uneven = 0;
    for (int i = 0; i < 96 * 64; ++i)
        uneven += stage.picture.at({i % 96, i / 96}) != stage.picture.at({i % 96 / 4 * 4, i / 96 / 4 * 4}) ? 1 : 0;
    CHECK(uneven == 0);
}

} // namespace septet::polygon::staged

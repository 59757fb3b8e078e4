#include "studio.hpp"

namespace septet::pixel::testing {
namespace {

TEST_CASE_METHOD(Studio, "the world's effects leave the UI alone, and those for all do not", "[shaders]") {
    block({{0, 0}, {32, 64}}, red);
    block({{32, 0}, {32, 64}}, green, layers::ui);
    auto& effects = scene.singleton<ScreenEffects>();
    effects.world = {{EffectKind::greyscale}};
    take();
    CHECK((alike(at(8, 8), grey(76)) && at(40, 8) == green));
    effects.all = {{.effect = EffectKind::grading, .uniforms = {{"u_brightness", {0.5F}}}}};
    take();
    CHECK((alike(at(8, 8), grey(38)) && alike(at(40, 8), {0, 128, 0})));
}

TEST_CASE_METHOD(Studio, "each bundled effect does what it is named for", "[shaders]") {
    zoom = 4;
    scene.singleton<Screen>().background = grey(60);
    block({{24, 24}, {16, 16}}, {200, 100, 0});
    const auto with = [&](const PostEffect& effect) {
        scene.singleton<ScreenEffects>().world = {effect};
        take();
    };
    with({EffectKind::bloom});
    CHECK(at(23, 32) == grey(60));
    with({.effect = EffectKind::bloom, .uniforms = {{"u_threshold", {0.3F}}}});
    CHECK((at(23, 32).r > 70 && at(4, 4) == grey(60)));
    with({.effect = EffectKind::vignette, .strength = 2, .uniforms = {{"u_color", {0, 0, 1}}}});
    CHECK((at(0, 0).b > 200 && at(0, 0).r < 15 && at(32, 32) == Color{200, 100, 0}));
    with({EffectKind::blur, 2});
    const int narrow = at(20, 32).r;
    CHECK((at(23, 32).r > 90 && at(24, 32).r < 170 && alike(at(4, 4), grey(60))));
    with({EffectKind::blur, 6});
    CHECK(at(20, 32).r > narrow + 5);
    with({.effect = EffectKind::grading, .uniforms = {{"u_contrast", {2}}, {"u_saturation", {0}}}});
    CHECK((at(4, 4) == colors::black && at(32, 32).r == at(32, 32).b));
    with({EffectKind::crt});
    CHECK(at(0, 0) == colors::black);
    CHECK(picture.at({128, 129}).r > picture.at({128, 128}).r + 30);
}

TEST_CASE_METHOD(Studio, "grading looks colours up in a table", "[shaders]") {
    Image swaps_red_and_blue({16, 4});
    for (int i = 0; i < 64; ++i) {
        const glm::ivec3 step(i % 4, i / 16, i / 4 % 4);
        swaps_red_and_blue.at({i % 16, i / 16}) = Color::from_floats(glm::vec4(step.z, step.y, step.x, 3) / 3.0F);
    }
    scene.singleton<Screen>().background = {200, 100, 30};
    auto& effects = scene.singleton<ScreenEffects>().all;
    effects = {{.effect = EffectKind::grading, .texture = texture(swaps_red_and_blue)}};
    take();
    CHECK(alike(at(4, 4), {30, 100, 200}));
    effects[0].texture = texture(Image({16, 16}));
    CHECK_THAT(error_of([&] { take(); }), mentions("such as 256 x 16, but this is 16 x 16"));
    effects = {{.effect = EffectKind::bloom, .uniforms = {{"threshold", {1}}}}};
    CHECK_THAT(error_of([&] { take(); }), mentions("bloom has no uniform \"threshold\"; it has u_threshold"));
}

TEST_CASE("an effect that breaks while the game runs keeps its last picture, and names its line") {
    const std::string good = "vec4 effect(vec2 uv) {\n    return picture(uv).grba;\n}\n";
    Studio studio({{"swap.glsl", good}});
    Assets& assets = studio.scene.assets();
    const Asset<Shader> swap = assets.load<Shader>("swap.glsl");
    Entity& badge = studio.block({{0, 0}, {8, 8}}, colors::white, layers::ui);
    badge.get<Sprite>().sheet = studio.art("r");
    badge.add<Shading>({swap});
    studio.block({{8, 0}, {8, 8}}, red);
    studio.scene.singleton<ScreenEffects>().world = {{.shader = swap}};
    studio.take();
    CHECK(studio.count(green) == 128);

    assets.files().write("swap.glsl", "vec4 effect(vec2 uv) {\n\n    return pictur(uv);\n}\n");
    CHECK(assets.reload_changed());
    studio.take();
    CHECK(studio.count(green) == 128);
    assets.reload_changed();
    REQUIRE(assets.reload_problems().size() == 1);
    CHECK_THAT(assets.reload_problems()[0], mentions("swap.glsl:3: "));
}

TEST_CASE_METHOD(Studio, "a sprite's shader sees its own frame, in an atlas and when it is turned", "[shaders]") {
    zoom = 2;
    const Asset<Shader> shift = shader(R"(uniform float u_by;
        vec4 effect(vec2 uv) { return picture(uv + vec2(u_by * u_pixel.x, 0.0)); })");
    const Asset<Sheet> sheet = art("www rgb www");
    Entity& entity = scene.spawn({8, 8, 0});
    auto& sprite = entity.add<Sprite>({.sheet = sheet, .frame = 1, .pivot = glm::vec2(0)});
    entity.add<Shading>({shift, {{"u_by", {1}}}});
    take();
    CHECK(std::array{at(8, 8), at(9, 8), at(10, 8)} == std::array{green, blue, colors::black});
    sprite.rotation = std::numbers::pi_v<float> / 2;
    sprite.tint = grey(128);
    take();
    CHECK(std::array{at(7, 8), at(7, 9), at(7, 10)} == std::array{Color{0, 128, 0}, Color{0, 0, 128}, colors::black});
    entity.add<Flash>({red});
    take();
    CHECK(count(red) == 8);
}

TEST_CASE_METHOD(Studio, "a tile layer has its own shader, and equal shading is one draw call") {
    const Shading stripes{shader("vec4 effect(vec2 uv) { return picture(uv) * step(110.0, world_position().x); }")};
    auto& map = scene.singleton<Tilemap>();
    map.art.push_back({.size = {16, 16}, .color = red});
    map.layers.push_back({.style = {.shading = stripes}, .cells = {{6, 0}, {2, 1}}, .tiles = {{1}, {1}}});
    scene.singleton<Camera2D>().scroll.x = 100;
    for (int i = 0; i < 20; ++i) block({{120, 20 + i}, {1, 1}}, green).add(stripes);
    take();
    CHECK((at(9, 4) == colors::black && at(10, 4) == red && count(green) == 20));
    CHECK(renderer->stats().draw_calls == 1);
}

TEST_CASE("effects for all cover the menus over a scene, and a wipe covers the screen by its shape") {
    StateStack states;
    states.push([](Scene& scene) {
        scene.singleton<Screen>() = {.size = {64, 64}, .background = red};
        scene.singleton<ScreenEffects>().all = {{EffectKind::greyscale}};
    });
    states.push([](Scene& scene) -> Routine {
        scene.add_system("Menu", Pass::render,
                         [](const Scene&, RenderContext& context) { context.fill(Rect{{0, 0}, {64, 8}}, green); });
        co_await delay(100);
    });
    const auto renderer = sdl::create_offscreen_renderer({96, 64});
    const auto look = [&](int steps) {
        for (int i = 0; i < steps; ++i) states.step();
        states.render(*renderer);
        return renderer->read_pixels(nullptr);
    };
    Image picture = look(2);
    CHECK((alike(picture.at({20, 4}), grey(150)) && alike(picture.at({20, 20}), grey(76))));
    CHECK(picture.at({8, 20}) == colors::black);

    states.pop({.seconds = 2, .color = colors::white, .wipe = Wipe::left});
    picture = look(30);
    CHECK((alike(picture.at({46, 20}), grey(76)) && picture.at({50, 20}) == colors::white));
    CHECK(picture.at({90, 20}) == colors::black);
}

} // namespace
} // namespace septet::pixel::testing

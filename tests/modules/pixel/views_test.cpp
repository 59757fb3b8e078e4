#include "studio.hpp"

namespace septet::pixel::testing {
namespace {

/// Players stand on blocks of their own colours, far apart.
struct Split : Studio {
    static constexpr std::array<Color, 5> colors{red, green, blue, colors::white, {255, 255, 0}};

    Split() { scene.singleton<SplitScreen>() = {.enabled = true, .gap_color = grey(9)}; }

    Entity& join(int index) {
        const glm::vec2 place(1000 * index, 500);
        block(Rect::centered(place, {200, 200}), colors.at(static_cast<std::size_t>(index)));
        Entity& player = scene.spawn({place, 0});
        player.add<Player>({index});
        player.add<CameraTarget>();
        return player;
    }
    std::array<Color, 4> quarters() {
        take();
        return {at(8, 8), at(56, 8), at(8, 56), at(56, 56)};
    }
};

TEST_CASE_METHOD(Split, "each of up to four players has a pane, for as long as there are two") {
    join(0);
    CHECK(quarters() == std::array{red, red, red, red});
    Entity& third = join(2);
    CHECK(quarters() == std::array{red, blue, red, blue});
    CHECK(count(grey(9)) == 2 * 64);
    scene.singleton<SplitScreen>().layout = SplitScreen::Layout::stacked;
    CHECK(quarters() == std::array{red, red, blue, blue});
    join(1);
    CHECK(quarters() == std::array{red, green, blue, blue});
    join(4);
    join(3);
    CHECK(quarters() == std::array{red, green, blue, colors[3]});
    third.terminate();
    CHECK(quarters() == std::array{red, green, colors[3], colors[4]});
}

TEST_CASE_METHOD(Split, "the interface is drawn once over the panes, and labels in the world in each") {
    join(0);
    join(1);
    drawing([](RenderContext& context) {
        context.fill(Rect{{0, 0}, {4, 4}}, blue, {layers::ui, 0, Space::screen});
        context.fill(Rect{{0, 60}, {4, 4}}, grey(50), {layers::effects, 0, Space::screen});
        context.fill(Rect{{1000, 500}, {3, 3}}, colors::white, {layers::ui});
    });
    take();
    CHECK((count(blue) == 16 && count(grey(50)) == 32 && count(colors::white) == 9));
    CHECK(at(49, 33) == colors::white);
}

TEST_CASE_METHOD(Split, "the world's effects and a pane's own are for that pane, and light is in all") {
    join(0);
    join(1);
    scene.step();
    scene.singleton<SplitScreen>().panes.at(1).effects = {{EffectKind::greyscale}};
    scene.singleton<Lighting>().ambient = grey(128);
    scene.singleton<ScreenEffects>().world = {
        {.shader = shader("vec4 effect(vec2 uv) { return picture(uv) * step(uv.x, 0.5); }")}};
    take();
    CHECK(alike(at(8, 8), {128, 0, 0}));
    CHECK(alike(at(40, 8), grey(75)));
    CHECK((at(24, 8) == grey(9) && at(56, 8) == grey(9)));
}

TEST_CASE_METHOD(Split, "the pointer maps into the pane or the viewport that it is in") {
    const Entity& first = join(0);
    join(1);
    scene.spawn().add<Viewport>({.area = {{40, 40}, {20, 20}}, .camera = {.zoom = 0.1F}, .player = 0});
    const auto under = [&](glm::vec2 point) {
        scene.input().feed(device::MouseMoved{point});
        scene.step();
        return pointer_in_world(scene);
    };
    CHECK(under({15.5F, 32}) == glm::vec2(0, 500));
    CHECK(under({50.5F, 30}) == glm::vec2(1002, 498));
    CHECK(glm::distance(under({52, 50}), {20, 500}) < 0.01F);
    CHECK(camera_view_of(first).to_screen({4, 500}) == glm::vec2(19.5F, 32));
    CHECK(camera_view_near(scene, {900, 0, 0}).area == pane_of(scene, 1));
}

TEST_CASE_METHOD(Split, "a pane follows smoothly, shakes with the screen, and cuts after a teleport") {
    Entity& first = join(0);
    join(1);
    step(scene, 2);
    const Camera2D& camera = scene.singleton<SplitScreen>().panes.at(0).camera;
    const float start = camera.scroll.x;
    first.position.x += 10;
    scene.emit(Shake{});
    step(scene, 2);
    CHECK((camera.scroll.x > start + 1 && camera.scroll.x < start + 9 && !camera.cut));
    CHECK(glm::length(camera.offset) > 1);
    first.teleport({-700, 500, 0});
    scene.step();
    CHECK((camera.cut && camera.scroll.x == Approx(start - 700)));
}

TEST_CASE_METHOD(Studio, "a minimap shows its layers through its own camera, in the window's pixels") {
    zoom = 2;
    Entity& hero = block({{300, 300}, {40, 40}}, red);
    block({{260, 260}, {40, 40}}, green, layers::effects);
    scene.singleton<Lighting>().ambient = colors::black;
    auto& map = scene.spawn().add<Viewport>({.area = {{40, 4}, {20, 20}},
                                             .camera = {.zoom = 0.1F},
                                             .follows = hero.id(),
                                             .last_layer = layers::light - 1,
                                             .background = blue});
    take();
    CHECK((count(red) == 8 * 8 && count(green) == 0 && count(blue) == 40 * 40 - 64));
    CHECK(at(51, 15) == red);
    map.last_layer = layers::ui;
    take();
    CHECK((count(red) == 0 && count(green) == 64));
}

TEST_CASE_METHOD(Studio, "a viewport's texture shows its picture for as long as the viewport lasts") {
    const Asset<Texture> monitor = texture(Image({16, 16}, blue));
    block({{500, 0}, {8, 16}}, red);
    drawing([&](RenderContext& context) { context.draw({.texture = monitor.get()}); });
    Entity& camera = scene.spawn();
    camera.add<Viewport>({.texture = monitor, .camera = {.scroll = {500, 0}}, .first_layer = 0, .background = green});
    CHECK_THAT(error_of([&] { take(); }),
               mentions("draws its own picture")); // that system draws it wherever the camera is
    scene.remove_system("Drawing 2");
    drawing([&](RenderContext& context) { context.draw({.texture = monitor.get()}, {-1}); });
    take();
    CHECK((at(2, 2) == red && at(12, 2) == green && count(red) == 128));
    camera.terminate();
    take();
    CHECK(count(blue) == 256);
}

TEST_CASE_METHOD(Studio, "a viewport in the world goes with its entity, and must not see itself") {
    block({{500, 0}, {64, 64}}, red);
    Entity& mirror = scene.spawn({20, 20, 0});
    mirror.set_name("mirror");
    auto& view = mirror.add<Viewport>(
        {.area = {{0, 0}, {8, 8}}, .space = Space::world, .layer = 0, .camera = {.scroll = {510, 10}}});
    scene.singleton<Camera2D>().scroll = {10, 0};
    take();
    CHECK((at(10, 20) == red && count(red) == 64));
    view.camera.scroll = {18, 18};
    CHECK_THAT(error_of([&] { take(); }), mentions("Viewport of \"mirror\": it draws its own picture"));
}

TEST_CASE_METHOD(Studio, "viewports and effects are kept in a scene file") {
    Entity& hero = block({{300, 300}, {40, 40}}, red);
    scene.spawn().add<Viewport>({.area = {{4, 4}, {20, 20}}, .follows = hero.id(), .effects = {{EffectKind::crt}}});
    scene.singleton<ScreenEffects>().all = {{.effect = EffectKind::grading, .uniforms = {{"u_tint", {0.5F, 1, 1}}}}};
    take();
    Studio copy;
    read_scene(copy.scene, write_scene(scene), "copy");
    renderer.reset();
    copy.take();
    CHECK(copy.picture == picture);
    CHECK(at(18, 18).r > 50);
}

} // namespace
} // namespace septet::pixel::testing

#include <support/sprite_log.hpp>
#include <support/test.hpp>

#include <septet/ui.hpp>

namespace septet::ui {
namespace {

std::vector<test::DrawnSprite> painted(const std::function<void(Painter&)>& paint, const Theme& theme = {}) {
    Scene scene;
    scene.session<Theme>() = theme;
    scene.add_system("Paint", Pass::render, [&](const Scene& drawn, RenderContext& context) {
        Painter painter(drawn, context);
        paint(painter);
    });
    return test::sprites_of(scene);
}

TEST_CASE("an anchor places a box on whole pixels, inside its margin") {
    const Rect screen{{}, {320, 180}};
    CHECK(place({10, 10}, Anchor::top_left, screen, {4, 2}).position == glm::vec2(4, 2));
    CHECK(place({11, 11}, Anchor::center, screen, {4, 2}).position == glm::vec2(154, 84));
    CHECK(place({10, 10}, Anchor::bottom_right, screen, {4, 2}).end() == glm::vec2(316, 178));
}

TEST_CASE("a part of a text draws only its lines and characters, from the top") {
    const Scene scene;
    const TextLayout layout = lay_out(scene, "éa\nbc\nde", {.edge = Edge::plain});
    const auto part = [&](const TextPart& which) { return painted([&](Painter& p) { p.text(layout, {}, which); }); };
    CHECK(part({}).size() == 6);
    CHECK(part({.characters = 1}).size() == 1);
    CHECK(part({.first_line = 1, .lines = 1}).size() == 2);
    CHECK(part({.first_line = 2}).at(0).box.top() == part({}).at(0).box.top());
}

TEST_CASE("a nine-slice panel covers its box once, and its corners keep their size") {
    Scene owner;
    Theme theme;
    theme.panel = {owner.assets().make<Texture>("panel", [] { return Texture(Image({12, 12}, colors::white)); }), 4};
    const auto slices = painted([](Painter& paint) { paint.panel({{10, 20}, {100, 50}}); }, theme);
    REQUIRE(slices.size() == 9);
    CHECK(slices.front().box == Rect{{10, 20}, {4, 4}});
    CHECK(slices[4].box == Rect{{14, 24}, {92, 42}});
    CHECK(slices.back().box == Rect{{106, 66}, {4, 4}});

    const auto tiny = painted([](Painter& paint) { paint.panel({{0, 0}, {6, 6}}); }, theme);
    REQUIRE(tiny.size() == 4);
    CHECK(tiny.back().box == Rect{{3, 3}, {3, 3}});
}

TEST_CASE("a bar looks empty only at 0 and full only at 1") {
    constexpr Color red = Color::rgb(0xff0000);
    const auto filled = [&](float fraction) {
        for (const auto& quad : painted([&](Painter& paint) { paint.bar({{}, {22, 5}}, fraction, red); })) {
            if (quad.color == red) return quad.box.size.x;
        }
        return 0.0F;
    };
    CHECK(filled(0) == 0);
    CHECK(filled(0.001F) == 1);
    CHECK(filled(0.5F) == 10);
    CHECK(filled(0.999F) == 19);
    CHECK(filled(7) == 20);
    CHECK(filled(std::nanf("")) == 0);
}

TEST_CASE("hearts fill by quarters, rounded up, in rows of ten") {
    const auto hearts = painted([](Painter& paint) { paint.hearts({}, 1.3F, 12); });
    REQUIRE(hearts.size() == 12);
    const auto quarters = [&](std::size_t i) { return std::round(hearts[i].uv.left() * 5); };
    CHECK(quarters(0) == 4);
    CHECK(quarters(1) == 2);
    CHECK(quarters(2) == 0);
    CHECK(hearts[10].box.position == glm::vec2(0, hearts[0].box.bottom()));
}

TEST_CASE("a label follows its entity, or keeps to the edge of the screen") {
    Scene scene;
    scene.add_bundle<UiBundle>();
    auto& label =
        scene.spawn({100, 60, 10}).add<Label>({.text = "H", .offset = {4, 4}, .style = {.edge = Edge::plain}});
    scene.step();
    CHECK(test::sprites_of(scene).at(0).box.position == glm::vec2(104, 53));
    label.screen = Anchor::top_right;
    CHECK(test::sprites_of(scene).at(0).box.right() == 316);
    label.screen.reset();
    label.style.opacity = 0.2F;
    CHECK(test::sprites_of(scene).at(0).color.a == 51);
}

TEST_CASE("in 3D, labels and bars are where the camera sees their entity, unless it is behind the camera") {
    Scene scene;
    scene.add_bundle<UiBundle>();
    choose_dimensions(scene, Dimensions::three);
    scene.singleton<Camera3D>() = {.position = {5, 1, 9}, .target = {5, 1, 0}, .cut = true};
    Entity& entity = scene.spawn({5, 1, 0});
    entity.add<Bar>({.offset = {0, -10}, .size = {20, 4}});
    scene.step();
    Rect drawn = test::sprites_of(scene).at(0).box;
    for (const test::DrawnSprite& sprite : test::sprites_of(scene)) drawn = drawn.joined(sprite.box);
    CHECK(drawn.center() == glm::vec2(160, 80));

    entity.add<Label>({.text = "H"});
    entity.teleport({5, 1, 20});
    scene.step();
    CHECK(test::sprites_of(scene).empty());
}

TEST_CASE("a popup rises from its point, and is gone after a second") {
    Scene scene;
    scene.add_bundle<UiBundle>();
    call_command(scene, "popup", {}, {"5", Value::List{100, 90}, "#ff0000"});
    test::step(scene, 2);
    const test::DrawnSprite early = test::sprites_of(scene).back();
    CHECK(early.color == Color::rgb(0xff0000));
    CHECK(early.box.center().x == Approx(100).margin(2));
    test::step(scene, 30);
    CHECK(test::sprites_of(scene).back().box.top() < early.box.top() - 15);
    test::step(scene, 40);
    CHECK(scene.count<>() == 0);
}

} // namespace
} // namespace septet::ui

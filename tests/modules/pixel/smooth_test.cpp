#include "studio.hpp"

#include <support/display.hpp>

namespace septet::pixel::testing {
namespace {

/// How many pixels' worth of white there is.
float ink_of(const Image& picture) {
    float sum = 0;
    for (const Color color : picture.pixels()) sum += static_cast<float>(color.g) / 255;
    return sum;
}

struct Smooth : Studio {
    Smooth() { scene.singleton<Screen>().scaling = Scaling::smooth; }

    int partly_covered() const {
        return picture.size().x * picture.size().y - count(colors::white) - count(colors::black);
    }
};

TEST_CASE_METHOD(Studio, "clips, transforms and fades nest, and hold for quads, polygons and custom drawing",
                 "[shaders]") {
    const int kind = GENERATE(0, 1, 2);
    zoom = 2;
    if (GENERATE(false, true)) scene.singleton<ScreenEffects>().all = {{EffectKind::greyscale}};
    drawing([&](RenderContext& context) {
        const DrawOrder order{.space = Space::screen};
        const Rect box{{-30, -4}, {60, 8}};
        {
            const auto outer = context.clipped({{0, 10}, {64, 54}}, Space::screen);
            const auto moved = context.transformed({.origin = {32, 32}});
            const auto inner = context.clipped({{-32, -32}, {64, 50}}, Space::screen);
            const auto turned = context.transformed(Transform2D::about({}, std::numbers::pi_v<float> / 2, 2));
            const auto faded = context.faded(0.5F);
            if (kind == 0) context.fill(box, colors::white, order);
            if (kind == 1) context.fill_polygon(box.corners(), colors::white, order);
            if (kind == 2) {
                context.custom(order, [&context, box](IRenderer& output) {
                    const SpriteInstance quad{.corner = box.position,
                                              .across = {box.size.x, 0},
                                              .down = {0, box.size.y},
                                              .color = colors::white.faded(context.opacity())};
                    output.draw_sprites({&quad, 1},
                                        {.transform = context.transform(Space::screen), .scissor = context.scissor()});
                });
            }
        }
        context.fill(Rect{{0, 0}, {4, 4}}, colors::white, order);
    });
    take();
    CHECK(alike(at(32, 32), grey(128)));
    CHECK(test::box_of(picture, at(32, 32)) == IntRect{{48, 20}, {32, 80}});
    CHECK(count(colors::white) == 64);
}

TEST_CASE_METHOD(Smooth, "on a smooth screen each shape has its true area, with soft edges", "[shaders]") {
    static constexpr std::array<glm::vec2, 4> arrow{{{10, 5}, {55, 30}, {10, 58}, {25, 30}}};
    static constexpr std::array<glm::vec2, 3> bend{{{8, 10.3F}, {48, 10.3F}, {48, 50.3F}}};
    const auto [draw, area] = GENERATE(table<std::function<void(RenderContext&)>, float>(
        {{[](RenderContext& c) { c.fill(Circle{{30, 31}, 20}, {}); }, 1256.6F},
         {[](RenderContext& c) { c.outline(Circle{{30, 31}, 20}, {}, 2); }, 238.8F},
         {[](RenderContext& c) { c.line({5, 5}, {45, 35}, {}, 3); }, 150.0F},
         {[](RenderContext& c) { c.line({5, 5}, {45, 35}, {}, 0.5F); }, 25.0F},
         {[](RenderContext& c) { c.draw({.position = {30, 8}, .size = {30, 20}, .rotation = 0.6F}); }, 600.0F},
         {[](RenderContext& c) { c.fill_polygon(arrow, {}); }, 795.0F},
         {[](RenderContext& c) { c.polyline(bend, {}, 6); }, 480.0F}}));
    drawing(draw);
    take();
    CHECK(ink_of(picture) == Approx(area).epsilon(0.025));
    CHECK(partly_covered() > 40);
}

TEST_CASE_METHOD(Studio, "a polygon of any simple shape is filled exactly once") {
    Random random(GENERATE(1, 2, 3, 4, 5));
    Polygon star{.color = colors::white.faded(0.5F)};
    for (int i = 0; i < 17; ++i)
        star.points.push_back(rotated({random.real(4, 30), 0}, static_cast<float>(i) * 0.3695F));
    if (random.chance(0.5F)) std::ranges::reverse(star.points);
    scene.spawn({32, 32, 0}).add(star);
    take();
    CHECK(ink_of(picture) * 2 == Approx(std::abs(signed_area(star.points))).epsilon(0.03));
    CHECK(std::ranges::max(picture.pixels(), {}, &Color::g).g <= 129);
}

TEST_CASE_METHOD(Studio, "shapes take their place among sprites, and bad points do no harm") {
    const std::vector<glm::vec2> square{{0, 0}, {20, 0}, {20, 0}, {20, 20}, {std::nanf(""), 3}, {0, 20}, {0, 0}};
    scene.spawn({0, 10, 0}).add<Polygon>({.points = square, .color = red});
    block({{0, 5}, {8, 10}}, green);
    block({{10, 15}, {8, 10}}, blue);
    scene.spawn({40, 40, 0}).add<Polygon>({.points = {{0, 0}, {9, 9}, {9, 0}, {0, 9}}, .thickness = 1});
    scene.spawn().add<Polygon>({.points = {{3, 3}}, .thickness = 2});
    take();
    CHECK((count(green) == 40 && count(blue) == 80 && count(red) == 320));
}

TEST_CASE_METHOD(Studio, "a trail covers the way of its last seconds, and a teleport starts it anew") {
    Entity& comet = scene.spawn({0, 32, 0});
    comet.add<Trail>({.seconds = 0.5F, .color = red, .end_color = red, .thickness = 4, .end_thickness = 4});
    scene.add_system("Fly", Pass::physics, [&](Scene&) { comet.position.x += 1; });
    step(scene, 49);
    take();
    CHECK((count(red) == 30 * 4 && at(20, 32) == red && at(49, 32) == red));
    comet.teleport({0, 10, 0});
    step(scene, 5);
    take();
    CHECK(count(red) == 5 * 4);
}

TEST_CASE_METHOD(Smooth, "textures are filtered without dark fringes, and tiles of an atlas show no seams",
                 "[shaders]") {
    Image atlas({24, 8}, red);
    for (int i = 0; i < 64; ++i) atlas.at({8 + i % 8, i / 8}) = colors::white;
    auto& map = scene.singleton<Tilemap>();
    map.art.push_back({.picture = {texture(atlas), {{8, 0}, {8, 8}}}, .size = {8, 8}});
    map.layers.push_back({.layout = {.cell_size = {8, 8}}, .cells = {{-20, -20}, {50, 50}}});
    map.layers[0].tiles.assign(2500, {1});
    scene.singleton<Camera2D>() = {.scroll = {0.3F, 0.6F}, .zoom = GENERATE(1.0F, 2.7F, 0.45F)};
    Image dot({4, 4});
    dot.at({1, 1}) = colors::white;
    const Asset<Texture> clear_round_white = texture(dot);
    drawing([&](RenderContext& context) { context.draw({.texture = clear_round_white.get(), .size = {60, 60}}); });
    take();
    CHECK(std::ranges::min(picture.pixels(), {}, &Color::g).g >= 253);
}

TEST_CASE_METHOD(Smooth, "a small copy of a fine texture is its average, and a sprite moves between pixels",
                 "[shaders]") {
    Image checks({64, 64}, colors::black);
    for (int i = 0; i < 64 * 64; ++i) checks.pixels()[i] = (i + i / 64) % 2 == 0 ? colors::white : colors::black;
    const Asset<Texture> fine = texture(checks);
    drawing([&](RenderContext& context) { context.draw({.texture = fine.get(), .size = {13, 13}}); });
    block({{30.25F, 30}, {8, 8}}, colors::white);
    scene.spawn({30, 50, 0}).add<Sprite>({.sheet = art("rg"), .size = {16, 8}, .pivot = glm::vec2(0)});
    take();
    CHECK((alike(at(3, 3), grey(128), 6) && alike(at(8, 5), grey(128), 6)));
    CHECK((alike(at(30, 32), grey(191)) && alike(at(38, 32), grey(64))));
    CHECK((count(red) == 64 && count(green) == 64)); // text art keeps its pixels
}

TEST_CASE("a smooth screen's textures still reload") {
    Studio studio({{"a.png", Image({8, 8}, red).to_png()}});
    studio.scene.singleton<Screen>().scaling = Scaling::smooth;
    studio.scene.spawn({32, 32, 0}).add<Sprite>({.sheet = studio.scene.assets().load<Sheet>("a.png")});
    studio.take();
    CHECK(studio.count(red) == 64);
    studio.scene.assets().files().write("a.png", Image({8, 8}, green).to_png());
    studio.scene.assets().reload_changed();
    studio.take();
    CHECK(studio.count(green) == 64);
}

} // namespace
} // namespace septet::pixel::testing

#include "canvas.hpp"

#include <support/display.hpp>
#include <support/pictures.hpp>

namespace septet::test {

TEST_CASE_METHOD(Canvas, "sprites are drawn in order, from the top left, in one call") {
    const std::array sprites{sprite({{0, 0}, {3, 2}}, red), sprite({{2, 1}, {2, 2}}, green)};
    renderer->draw_sprites(sprites, {.transform = projection_2d(all)});
    renderer->draw_sprites({}, {});
    CHECK(letters() == "rrr. rrgg ..gg ....");
    CHECK(renderer->stats().draw_calls == 1);
    CHECK(renderer->stats().sprites == 2);
    CHECK(renderer->stats().triangles == 4);
}

TEST_CASE_METHOD(Canvas, "a batch of more sprites than 16-bit indices can name is drawn to its end") {
    draw(sprite(all, blue));
    std::vector sprites(20'000, sprite({{0, 0}, {1, 1}}, red));
    sprites.back() = sprite({{3, 3}, {1, 1}}, green);
    renderer->draw_sprites(sprites, {.transform = projection_2d(all)});
    CHECK(letters() == "rbbb bbbb bbbb bbbg");
}

TEST_CASE_METHOD(Canvas, "a texture stands upright, and follows the sprite's edges") {
    const auto texture = quarters();
    draw(sprite(all), {.textures = {texture.get()}});
    CHECK(letters() == "rrgg rrgg bbww bbww");
    draw({.corner = {4, 0}, .across = {0, 4}, .down = {-4, 0}}, {.textures = {texture.get()}});
    CHECK(letters() == "bbrr bbrr wwgg wwgg");
}

TEST_CASE_METHOD(Canvas, "beyond its edge a texture clamps, repeats or mirrors") {
    const auto twice = [&](TextureWrap wrap, std::optional<TextureWrap> wrap_y = {}) {
        const auto texture = quarters({.wrap = wrap, .wrap_y = wrap_y});
        draw({.across = {4, 0}, .down = {0, 4}, .uv = {{0, 0}, {2, 2}}}, {.textures = {texture.get()}});
        return letters();
    };
    CHECK(twice(TextureWrap::clamp) == "rggg bwww bwww bwww");
    CHECK(twice(TextureWrap::repeat) == "rgrg bwbw rgrg bwbw");
    CHECK(twice(TextureWrap::mirror) == "rggr bwwb bwwb rggr");
    CHECK(twice(TextureWrap::repeat, TextureWrap::clamp) == "rgrg bwbw bwbw bwbw");
}

TEST_CASE_METHOD(Canvas, "a linear texture blends neighbours, and mipmaps follow an update") {
    const auto smooth = quarters({.filter = TextureFilter::linear});
    draw(sprite(all), {.textures = {smooth.get()}});
    CHECK(alike(renderer->read_pixels(nullptr).at({1, 0}), {191, 64, 0}));

    const auto far = renderer->create_texture(Image({16, 16}, red), {.filter = TextureFilter::mipmapped});
    draw(sprite({{1, 1}, {1, 1}}), {.textures = {far.get()}});
    CHECK(pixel() == red);
    far->update(Image({16, 4}, blue), {0, 0});
    draw(sprite({{1, 1}, {1, 1}}), {.textures = {far.get()}});
    CHECK(alike(pixel(), {191, 0, 64}));
}

TEST_CASE_METHOD(Canvas, "an update overwrites its part of a texture, and is refused if it does not fit") {
    const auto texture = quarters();
    texture->update(Image({1, 1}, red), {1, 1});
    CHECK_THAT(error_of([&] { texture->update(Image({2, 1}), {1, 0}); }), mentions("does not fit"));
    CHECK_THAT(error_of([&] { texture->update(Image({1, 1}), {0, -1}); }), mentions("does not fit"));
    draw(sprite(all), {.textures = {texture.get()}});
    CHECK(letters() == "rrgg rrgg bbrr bbrr");
}

TEST_CASE_METHOD(Canvas, "a texture or target of no size, or beyond the card's limit, is refused") {
    CHECK_THAT(error_of([&] { renderer->create_texture(Image(), {}); }), mentions("cannot be 0 by 0"));
    CHECK_THAT(error_of([&] { renderer->create_target({1'000'000, 1}, {}); }), mentions("cannot be 1000000 by 1"));
}

TEST_CASE_METHOD(Canvas, "a flash replaces the colour and keeps the outline") {
    const auto texture = quarters();
    texture->update(Image({1, 1}), {1, 1});
    SpriteInstance flashing = sprite(all);
    flashing.flash = green;
    draw(flashing, {.textures = {texture.get()}});
    CHECK(letters() == "gggg gggg gg.. gg..");
}

TEST_CASE_METHOD(Canvas, "each blend mode weighs the sprite by its alpha") {
    const auto over_grey = [&](Blend blend) {
        clear({100, 100, 100});
        draw(sprite(all, {255, 0, 0, 128}), {.blend = blend});
        return pixel();
    };
    CHECK(alike(over_grey(Blend::alpha), {178, 50, 50}));
    CHECK(alike(over_grey(Blend::premultiplied), {178, 50, 50}));
    CHECK(alike(over_grey(Blend::add), {228, 100, 100}));
    CHECK(alike(over_grey(Blend::multiply), {100, 50, 50}));
    CHECK(alike(over_grey(Blend::replace), {128, 0, 0}));
}

TEST_CASE_METHOD(Canvas, "a viewport is cleared and filled alone, and a scissor holds for one draw") {
    renderer->begin_pass({.viewport = IntRect{{2, 0}, {2, 2}}, .clear_color = blue});
    draw(sprite({{0, 0}, {40, 2}}, red));
    CHECK(letters() == "..rr ..bb .... ....");

    clear();
    draw(sprite(all, red), {.scissor = IntRect{{-5, 1}, {7, 2}}});
    draw(sprite(all, blue), {.scissor = IntRect{{3, 3}, {-2, -2}}});
    draw(sprite({{3, 3}, {1, 1}}, green));
    CHECK(letters() == ".... rr.. rr.. ...g");
}

TEST_CASE_METHOD(Canvas, "a stencil takes a sprite's shape, not its rectangle") {
    const auto shape = quarters();
    shape->update(Image({1, 1}), {0, 0});
    const Stencil mark{.reference = 7, .on_pass = StencilAction::replace};
    draw(sprite(all), {.textures = {shape.get()}, .write_color = false, .stencil = mark});
    CHECK(letters() == ".... .... .... ....");

    draw(sprite({{0, 3}, {4, 1}}), {.write_color = false, .stencil = {.on_pass = StencilAction::increment}});
    draw(sprite(all, red), {.stencil = {.test = Compare::equal, .reference = 7}});
    draw(sprite(all, green), {.stencil = {.test = Compare::less, .reference = 7}});
    CHECK(letters() == "..rr ..rr rrrr gggg");

    clear();
    draw(sprite(all, red), {.stencil = {.test = Compare::not_equal}});
    CHECK(letters() == ".... .... .... ....");
}

TEST_CASE("a scene's picture fills a drawable twice its size") {
    Scene scene;
    scene.singleton<Screen>().background = blue;
    scene.add_system("Corner", Pass::render, [](const Scene&, RenderContext& context) {
        context.fill(Rect{{10, 20}, {4, 2}}, red, {.space = Space::screen});
    });
    scene.step();
    const Image picture = picture_of(scene, 2);
    CHECK(box_of(picture, blue) == IntRect{{0, 0}, {640, 360}});
    CHECK(box_of(picture, red) == IntRect{{20, 40}, {8, 4}});
}

} // namespace septet::test

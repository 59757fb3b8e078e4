#include "canvas.hpp"

namespace septet::test {

TEST_CASE_METHOD(Canvas, "a target is upright when it is read and when it is drawn") {
    const auto target = renderer->create_target({4, 4}, {});
    CHECK(pixel(target.get()) == colors::transparent);
    clear(colors::black, target.get());
    draw(sprite({{0, 0}, {2, 1}}, red));
    draw(sprite(all, green), {.scissor = IntRect{{3, 2}, {1, 1}}});
    CHECK(letters(target.get()) == "rr.. .... ...g ....");
    CHECK(letters() == ".... .... .... ....");

    clear();
    draw(sprite(all), {.textures = {&target->color()}});
    CHECK(letters() == "rr.. .... ...g ....");
}

TEST_CASE_METHOD(Canvas, "what is drawn on a transparent target reads back with straight alpha") {
    const auto target = renderer->create_target({4, 4}, {});
    const Color orange{200, 100, 0, 128};
    for (const Blend blend : {Blend::alpha, Blend::premultiplied, Blend::replace}) {
        clear(colors::transparent, target.get());
        draw(sprite(all, orange), {.blend = blend});
        CHECK(alike(pixel(target.get()), orange));
    }
    draw(sprite(all, orange));
    CHECK(alike(pixel(target.get()), {200, 100, 0, 192}));

    clear(orange, target.get());
    CHECK(alike(pixel(target.get()), orange));
    clear(colors::transparent, target.get());
    draw(sprite(all, {255, 0, 0, 128}), {.blend = Blend::add});
    CHECK(alike(pixel(target.get()), {255, 0, 0, 128}));
}

TEST_CASE_METHOD(Canvas, "drawing through a transparent target equals drawing directly, and the target can fade") {
    const auto layers = [&] {
        draw(sprite(all, {255, 0, 0, 100}));
        draw(sprite(all, {0, 255, 0, 60}));
        draw(sprite(all, {90, 90, 0, 128}), {.blend = Blend::add});
    };
    clear(blue);
    layers();
    const Color direct = pixel();

    const auto target = renderer->create_target({4, 4}, {});
    clear(colors::transparent, target.get());
    layers();
    for (const float opacity : {1.0F, 0.5F}) {
        clear(blue);
        draw(sprite(all, colors::white.faded(opacity)),
             {.textures = {&target->color()}, .blend = Blend::premultiplied});
        CHECK(alike(pixel(), mix(blue, direct, opacity)));
    }
}

TEST_CASE_METHOD(Canvas, "making and reading resources in the middle of a pass does not disturb it") {
    renderer->begin_pass({.viewport = IntRect{{0, 0}, {2, 2}}});
    const auto target = renderer->create_target({9, 9}, {});
    const auto texture = quarters();
    renderer->read_pixels(target.get());
    draw(sprite(all, red));
    CHECK(letters() == "rr.. rr.. .... ....");
}

TEST_CASE_METHOD(Canvas, "a target cannot be drawn into itself, nor into once it has gone") {
    auto target = renderer->create_target({4, 4}, {});
    clear(red, target.get());
    CHECK_THAT(error_of([&] { draw(sprite(all), {.textures = {&target->color()}}); }), mentions("into itself"));
    target.reset();
    CHECK_THAT(error_of([&] { draw(sprite(all)); }), mentions("has gone"));
}

TEST_CASE("renderers work side by side, and refuse each other's resources") {
    const Canvas one;
    const Canvas two;
    auto first = one.quarters();
    const auto second = two.quarters();
    CHECK_THAT(error_of([&] { two.draw(sprite(Canvas::all), {.textures = {first.get()}}); }),
               mentions("texture was made by another renderer"));
    const auto null_target = NullRenderer().create_target({4, 4}, {});
    CHECK_THAT(error_of([&] { two.clear(red, null_target.get()); }), mentions("made by another renderer"));

    first.reset(); // It has the same OpenGL name as the second.
    one.draw(sprite(Canvas::all, red));
    two.draw(sprite(Canvas::all), {.textures = {second.get()}});
    CHECK(one.letters() == "rrrr rrrr rrrr rrrr");
    CHECK(two.letters() == "rrgg rrgg bbww bbww");
}

TEST_CASE("resources that outlive their renderer leave the next one alone") {
    std::optional<Canvas> old(std::in_place);
    auto texture = old->quarters();
    auto target = old->renderer->create_target({4, 4}, {});
    auto shader = old->renderer->create_shader({});
    auto mesh = old->renderer->create_mesh({});
    old.reset();

    const Canvas next;
    const auto fresh = next.quarters();
    texture->update(Image({2, 2}, red), {0, 0});
    CHECK(texture->size() == glm::ivec2(2, 2));
    texture = nullptr;
    target = nullptr;
    shader = nullptr;
    mesh = nullptr;
    next.draw(sprite(Canvas::all), {.textures = {fresh.get()}});
    CHECK(next.letters() == "rrgg rrgg bbww bbww");
}

} // namespace septet::test

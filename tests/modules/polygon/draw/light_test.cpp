#include "stage.hpp"

#include <numbers>

namespace septet::polygon::staged {

TEST_CASE("light adds up in linear space, and falls with the sun's angle") {
    Stage stage;
    add_wall(stage);
    stage.take();
    CHECK(alike(stage.at(0, 0), grey(188))); // half of white's light, not half of its number
    stage.scene.singleton<Sun>().direction = {0, -std::numbers::sqrt3_v<float>, -1};
    stage.take();
    CHECK(alike(stage.at(0, 0), grey(137)));
    stage.scene.singleton<Picture3D>().exposure = 2;
    stage.take();
    CHECK(alike(stage.at(0, 0), grey(188)));
    stage.scene.singleton<Sun>().direction = {0, 0, 1};
    stage.take();
    CHECK(stage.at(0, 0) == black);
}

TEST_CASE("ambient light has one colour from above and another from below") {
    Stage stage;
    stage.scene.singleton<Sun>().intensity = 0;
    stage.scene.singleton<Ambient>() = {.above = red, .below = blue, .intensity = 0.5F};
    stage.show({}, {.shape = Shape::sphere, .size = glm::vec3(4)}, matt_paint);
    stage.take();
    CHECK(stage.at(0, 1.8F).r > 3 * stage.at(0, 1.8F).b);
    CHECK(stage.at(0, -1.8F).b > 3 * stage.at(0, -1.8F).r);
}

TEST_CASE("a polished surface has a highlight, which on a metal is of its own colour") {
    Stage stage;
    stage.scene.singleton<Camera3D>().position.z = 30;
    auto& material = stage.show({}, {.shape = Shape::sphere, .size = glm::vec3(4), .color = red}, {.roughness = 0.3F})
                         .get<Material>();
    stage.take();
    CHECK(stage.at(0, 0).g > 150);
    CHECK(stage.at(1.2F, 0).g < 20);
    material.metallic = 1.0F;
    stage.take();
    CHECK(alike(stage.at(0, 0), red));
    CHECK(stage.at(1.2F, 0).r < 60);
}

TEST_CASE("a point light fades to nothing at its range, and of too many the strongest are kept") {
    Stage stage;
    stage.scene.singleton<Sun>().intensity = 0;
    add_wall(stage);
    for (std::size_t i = 0; i < PointLight::max_in_picture + 24; ++i)
        stage.scene.spawn({1.5F, 1.5F, 0.1F}).add<PointLight>({.color = blue, .intensity = 0.01F, .range = 0.4F});
    stage.scene.spawn({-1, 0, 0}).add<PointLight>({.color = red, .intensity = 1, .range = 2, .offset = {0, 0, 0.5F}});
    stage.take();
    CHECK(alike(stage.at(-1, 0), {188, 0, 0}, 4));
    CHECK(stage.at(0, 0).r > 20);
    CHECK(stage.at(0, 0).r < 100);
    CHECK(stage.at(1, 0) == black);
    CHECK(stage.at(1.5F, 1.5F).b > 0);
}

TEST_CASE("a shadow falls where the sun puts it, with a soft edge, also from what is out of sight") {
    Stage stage;
    stage.scene.singleton<Shadows>().enabled = true;
    stage.scene.singleton<Sun>().direction = {-1, 0, -1};
    add_wall(stage);
    auto& caster = stage.show({6, 0.5F, 5}, {.size = {1, 1, 0.01F}}).get<Visual>();
    stage.take();
    const Color lit = stage.at(-1, -1);
    CHECK(alike(lit, grey(160)));
    CHECK(stage.at(1, 0.5F) == black);
    CHECK(stage.count(black) == Approx(256).margin(70));
    const int edge =
        64 * 64 - stage.count(black) -
        static_cast<int>(std::ranges::count_if(stage.picture.pixels(), [&](Color c) { return c.r + 3 > lit.r; }));
    CHECK(edge > 30);
    CHECK(edge < 200);

    caster.casts_shadow = false;
    stage.take();
    CHECK(stage.count(black) == 0);
}

TEST_CASE("a surface does not shade itself at any angle of the sun") {
    Stage stage;
    add_wall(stage);
    for (const float slant : {0.0F, 0.3F, 1.0F, 3.0F, 12.0F}) {
        stage.scene.singleton<Sun>().direction = {slant, slant / 3, -1};
        stage.scene.singleton<Shadows>().enabled = false;
        stage.take();
        const Image plain = stage.picture;
        stage.scene.singleton<Shadows>().enabled = true;
        stage.take();
        CAPTURE(slant);
        CHECK((stage.picture == plain));
    }
}

TEST_CASE("shadows reach far beyond the camera's target, and stay still as the camera moves") {
    Stage stage;
    stage.scene.singleton<Shadows>().enabled = true;
    stage.scene.singleton<Sun>().direction = {-1, 0, -1};
    stage.show({0, 0, -25.5F}, {.size = {200, 200, 1}}, matt_paint);
    stage.show({5, 0.5F, -20}, {.size = {2, 2, 0.01F}});
    stage.take();
    CHECK(stage.at(0, 0.5F) == black);
    CHECK(stage.at(0, -1.5F).r > 150);

    const Image before = stage.picture;
    stage.scene.singleton<Camera3D>().position.z += 0.37F;
    stage.scene.singleton<Camera3D>().target.z += 0.37F;
    stage.take();
    CHECK(std::ranges::equal(stage.picture.pixels(), before.pixels(),
                             [](Color a, Color b) { return std::abs(a.r - b.r) <= 3; }));
}

TEST_CASE("the holes of a cut-out texture and the pose of a skin are in the shadow too") {
    Stage stage;
    stage.scene.singleton<Shadows>().enabled = true;
    stage.scene.singleton<Sun>().direction = {-1, 0, -1};
    add_wall(stage);
    stage.show({5, 1, 5}, {.size = {2, 2, 0.01F}},
               {.texture = stage.quarters(colors::transparent),
                .filter = TextureFilter::nearest,
                .alpha = Model::Alpha::mask});
    stage.show({5, -1, 5}, {.model = stage.keep("cube", sliding_cube(1))}).add<Animator3D>({.clip = "walk"});
    test::step(stage.scene, 53);
    stage.take();
    CHECK(stage.at(-0.5F, 0.5F) == black);
    CHECK(stage.at(0.5F, 0.5F).r > 150);
    CHECK(stage.at(0.9F, -1) == black);
    CHECK(stage.at(0, -1).r > 150);
}

TEST_CASE("fog grows from its start to its end, in the colour of the horizon unless it has its own") {
    Stage stage;
    stage.scene.singleton<Sky>().horizon = blue;
    auto& fog = stage.scene.singleton<Fog>() = {.start = 20, .end = 60};
    stage.show({-1, 0, 0}, {.color = red});
    stage.show({0, 0, -30.5F}, {.color = red});
    stage.show({1, 0, -60}, {.color = red});
    stage.take();
    CHECK(stage.at(-1, 0) == red);
    CHECK(alike(stage.at(0, 0), {64, 0, 191}));
    CHECK(stage.at(1, 0) == blue);
    fog.color = green;
    stage.take();
    CHECK(stage.at(1, 0) == green);
    fog.enabled = false;
    stage.take();
    CHECK(stage.count(red) == 3 * 256);
}

TEST_CASE("the sky has its three colours and the sun, or a panorama, and is behind everything") {
    Stage stage;
    auto& sky = stage.scene.singleton<Sky>() = {.top = red, .horizon = green, .bottom = blue};
    stage.scene.singleton<Sun>().intensity = 0;
    stage.show({0, 0, -200}, {.color = grey(7)});
    stage.scene.singleton<Fog>().enabled = false;
    const auto looking = [&](glm::vec3 way) {
        stage.scene.singleton<Camera3D>() = {.position = {}, .target = way, .field_of_view = 0.1F};
        stage.take();
        return stage.picture.at({32, 32});
    };
    CHECK(alike(looking({0, 1, 0}), red));
    CHECK(alike(looking({1, 0, 0}), green));
    CHECK(alike(looking({0, -1, 0}), blue));
    CHECK(looking({0, 0, -1}) == grey(7));
    stage.scene.singleton<Sun>() = {.direction = {-1, -1, 0}, .color = white, .intensity = 1};
    CHECK(alike(looking({1, 1, 0}), white));

    sky.panorama = stage.quarters();
    CHECK(alike(looking({-1, 1.1F, 0}), red));
    CHECK(alike(looking({1, 1.1F, 0}), green));
    CHECK(alike(looking({-1, -1.1F, 0}), blue));
}

TEST_CASE("with no settings a shape is lit, shaded and under a sky, and an empty world draws nothing") {
    Scene scene;
    scene.add_bundle<PolygonBundle>();
    NullRenderer counting;
    scene.step(counting);
    CHECK(counting.stats().draw_calls == 0);

    scene.spawn().add<Visual>({.shape = Shape::plane, .size = glm::vec3(8)});
    scene.spawn({0, 1, 0}).add<Visual>({.size = glm::vec3(2)});
    const auto renderer = sdl::create_offscreen_renderer({320, 180});
    scene.step(*renderer);
    const Image picture = renderer->read_pixels(nullptr);
    const auto at = [&](glm::vec3 point) {
        return picture.at(scene.singleton<Camera3D>().to_screen(point, scene.singleton<Screen>()).value());
    };
    CHECK(at({2.5F, 0, 0}).g > 230);
    CHECK(at({-1.7F, 0, 0}).g > 120);
    CHECK(at({-1.7F, 0, 0}).g < 190);
    CHECK(picture.at({10, 2}).b > picture.at({10, 2}).r);
}

TEST_CASE("an impossible resolution is refused by name") {
    Stage stage;
    stage.show({}, {});
    NullRenderer renderer;
    stage.scene.singleton<Shadows>() = {.resolution = 0};
    CHECK(error_of([&] { stage.scene.step(renderer); }) == "Shadows: the resolution is 0, but must be from 16 to 4096");
    stage.scene.singleton<Shadows>() = {};
    stage.scene.singleton<Picture3D>().resolution = 9;
    CHECK_THAT(error_of([&] { stage.scene.step(renderer); }), mentions("Picture3D: the resolution is 9"));
    stage.scene.singleton<Picture3D>() = {.samples = 0};
    CHECK_THAT(error_of([&] { stage.scene.step(renderer); }), mentions("Picture3D: the number of samples is 0"));
    stage.scene.singleton<Picture3D>() = {};
    stage.scene.singleton<Shadows>() = {.lights = 25};
    CHECK_THAT(error_of([&] { stage.scene.step(renderer); }), mentions("Shadows: the number of lights is 25"));
}

} // namespace septet::polygon::staged

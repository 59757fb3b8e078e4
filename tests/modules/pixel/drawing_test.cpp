#include "sprite_support.hpp"

#include <support/pictures.hpp>

#include <numbers>

namespace septet::pixel::testing {
namespace {

/// A tiny black screen on the real renderer.
struct Easel : PixelScene {
    explicit Easel(glm::ivec2 size, int zoom = 1) : renderer(sdl::create_offscreen_renderer(size * zoom)) {
        scene.singleton<Screen>() = {.size = size, .background = colors::black};
    }

    Entity& put(glm::vec3 position, Sprite sprite) {
        Entity& entity = scene.spawn(position);
        entity.add<Sprite>(std::move(sprite));
        return entity;
    }
    Entity& put_dot(glm::vec3 position, Color color) { return put(position, {.size = {1, 1}, .tint = color}); }

    Image picture(float alpha = 1) {
        scene.render(*renderer, {.alpha = alpha});
        return renderer->read_pixels(nullptr);
    }
    std::string after_step() {
        scene.step();
        return letters_of(picture());
    }

    std::unique_ptr<IRenderer> renderer;
};

/// The column of the first pixel of that colour.
int column_of(char letter, const Image& picture) {
    const std::size_t found = letters_of(picture).find(letter);
    REQUIRE(found != std::string::npos);
    return static_cast<int>(found) % (picture.size().x + 1);
}

std::uint64_t sprites_drawn(const Scene& scene) {
    NullRenderer renderer;
    scene.render(renderer);
    return renderer.stats().sprites;
}

} // namespace

TEST_CASE("a sprite stands on its entity, with no camera system, and z lifts it") {
    Easel easel({4, 3});
    easel.scene.remove_system<CameraFollowSystem>();
    easel.scene.remove_system<ScreenShakeSystem>();
    Entity& entity = easel.put({2, 3, 0}, {.sheet = easel.art("rg\nbw")});
    CHECK(easel.after_step() == "..../.rg./.bw.");
    entity.position.z = 1;
    CHECK(easel.after_step() == ".rg./.bw./....");
}

TEST_CASE("a sprite flips, turns and grows about its pivot") {
    Easel easel({4, 4});
    Entity& entity = easel.put({2, 2, 0}, {.sheet = easel.art("rg"), .pivot = glm::vec2(0, 0)});
    auto& sprite = entity.get<Sprite>();
    CHECK(easel.after_step() == "..../..../..rg/....");
    sprite.flip_x = true;
    CHECK(easel.after_step() == "..../..../gr../....");
    sprite.flip_x = false;
    sprite.rotation = std::numbers::pi_v<float> / 2;
    CHECK(easel.after_step() == "..../..../.r../.g..");
    sprite.rotation = 0;
    entity.add<Scale>({{-1, -2, 1}});
    CHECK(easel.after_step() == "gr../gr../..../....");
}

TEST_CASE("a sprite of odd width stays on whole pixels, and in place when it is mirrored") {
    Easel easel({5, 1}, 2);
    auto& sprite = easel.put({2, 1, 0}, {.sheet = easel.art("rgb")}).get<Sprite>();
    CHECK(easel.after_step() == "..rrggbb../..rrggbb..");
    sprite.flip_x = true;
    CHECK(easel.after_step() == "..bbggrr../..bbggrr..");
}

TEST_CASE("trimmed and plain exports draw the same, also mirrored") {
    const auto exported = [](const std::string& frame, const std::string& kept, std::string_view art) {
        const std::string json = R"({"frames": [{"frame": )" + frame + R"(, "spriteSourceSize": )" + kept +
                                 R"(, "sourceSize": {"w": 5, "h": 4}}]})";
        return load_sheet({{"a.json", json}, {"a.png", image_of(art).to_png()}}, "a.json");
    };
    const std::string whole = R"({"x": 0, "y": 0, "w": 5, "h": 4})";
    const std::string kept = R"({"x": 3, "y": 0, "w": 2, "h": 2})";
    const auto plain = exported(whole, whole, "...rg\n...b.\n.....\n.....");
    const auto trimmed = exported(R"({"x": 1, "y": 0, "w": 2, "h": 2})", kept, "wrg\nwb.");
    const auto padded = exported(R"({"x": 0, "y": 0, "w": 4, "h": 4})", kept, "....\n.rg.\n.b..\n....");

    Easel easel({12, 12}, 2);
    auto& sprite = easel.put({6, 6, 0}, {}).get<Sprite>();
    for (int way = 0; way < 8; ++way) {
        const auto drawn = [&](const Asset<Sheet>& sheet) {
            sprite = {.sheet = sheet,
                      .rotation = way < 4 ? 0 : std::numbers::pi_v<float> / 2,
                      .flip_x = way % 2 == 1,
                      .flip_y = way / 2 % 2 == 1};
            return easel.after_step();
        };
        const std::string expected = drawn(plain);
        CHECK_THAT(expected, mentions("rr"));
        CHECK(drawn(trimmed) == expected);
        CHECK(drawn(padded) == expected);
    }
}

TEST_CASE("a sprite can show one slice of its sheet") {
    Easel easel({2, 1});
    const auto sheet = easel.scene.assets().make<Sheet>("icons", [] {
        return Sheet(image_of("rgbw"), {{.source = {{0, 0}, {4, 1}}}}, {}, {{"heart", {{.bounds = {{1, 0}, {2, 1}}}}}});
    });
    auto& sprite = easel.put({1, 1, 0}, {.sheet = sheet, .slice = "heart"}).get<Sprite>();
    CHECK(easel.after_step() == "gb");
    sprite.slice = "hart";
    CHECK(error_of([&] { easel.picture(); }) == "icons: no slice \"hart\"; did you mean \"heart\"?");
}

TEST_CASE("the lower entity is in front whatever its height, unless its layer is lower") {
    Easel easel({1, 1});
    Entity& low = easel.put_dot({0, 5, 4}, red);
    easel.put_dot({0, 1, 0}, blue);
    CHECK(easel.after_step() == "r");
    low.get<Sprite>().layer = layers::ground;
    CHECK(easel.after_step() == "b");
}

TEST_CASE("sprites at the same depth do not swap order from frame to frame") {
    Easel easel({1, 1});
    for (const char* art : {"r", "g", "r", "b"}) easel.put({0, 1, 0}, {.sheet = easel.art(art)});
    const std::string first = easel.after_step();
    for (int i = 0; i < 40; ++i) {
        easel.put_dot({0, 1 - i % 3, 0}, colors::transparent).add<Lifetime>({0.1F});
        REQUIRE(easel.after_step() == first);
    }
}

TEST_CASE("tint, opacity and flash colour a sprite, and a tween fades it") {
    Easel easel({2, 1});
    Entity& entity = easel.put({1, 1, 0}, {.sheet = easel.art("w."), .tint = green});
    CHECK(easel.after_step() == "g.");
    entity.set<Flash>({.color = red, .seconds = 0.1F});
    for (int i = 0; i < 6; ++i) CHECK(easel.after_step() == "r.");
    CHECK(easel.after_step() == "g.");
    CHECK_FALSE(entity.has<Flash>());

    tween(entity, &Sprite::opacity, 0.0F, 1);
    step(easel.scene, 30);
    CHECK(int{easel.picture().at({0, 0}).g} == Approx(128).margin(5));
    step(easel.scene, 30);
    CHECK(easel.after_step() == "..");
}

TEST_CASE("a blinking sprite is hidden half the time, and stays when the blinking ends") {
    PixelScene world;
    Entity& entity = world.scene.spawn({9, 9, 0});
    entity.add<Sprite>({.size = {2, 2}});
    entity.add<Blink>({.seconds = 1});
    std::uint64_t shown = 0;
    for (int i = 0; i < 60; ++i) {
        world.scene.step();
        shown += sprites_drawn(world.scene);
    }
    CHECK((shown > 24 && shown < 36));
    world.scene.step();
    CHECK_FALSE(entity.has<Blink>());
}

TEST_CASE("a shadow stays on the ground under a lifted sprite") {
    Easel easel({8, 8});
    easel.scene.singleton<Screen>().background = colors::white;
    easel.put({4, 6, 4}, {.sheet = easel.art("rr"), .shadow = 4});
    CHECK(easel.after_step() == "wwwwwwww/wwwrrwww/wwwwwwww/wwwwwwww/wwwwwwww/wwwwwwww/ww????ww/wwwwwwww");
}

TEST_CASE("only sprites that reach into the view are drawn") {
    PixelScene world;
    const auto put = [&](glm::vec3 position, Sprite sprite) { world.scene.spawn(position).add(std::move(sprite)); };
    world.scene.singleton<Camera2D>().scroll = {1000, 0};
    for (int i = 0; i < 100; ++i) put({i * 9, 50, 0}, {.size = {8, 8}, .shadow = 8});
    put({997, 50, 0}, {.size = {8, 8}});
    put({1100, 300, 200}, {.size = {8, 8}});
    put({950, 50, 0}, {.size = {2, 60}, .rotation = 1.5F});
    put({20, 20, 0}, {.size = {8, 8}, .space = Space::screen});
    step(world.scene, 2);
    CHECK(sprites_drawn(world.scene) == 4);
}

TEST_CASE("two still sprites, at 0 and 0.5 px, keep their distance on screen wherever the camera is") {
    const int zoom = GENERATE(1, 3);
    Easel easel({16, 2}, zoom);
    easel.put_dot({8, 1, 0}, red);
    easel.put_dot({8.5F, 2, 0}, blue);
    std::optional<int> distance;
    for (int i = 0; i < 50; ++i) {
        easel.scene.singleton<Camera2D>().scroll.x = static_cast<float>(i) * 0.13F - 3;
        easel.scene.step();
        const Image picture = easel.picture();
        const int now = column_of('b', picture) - column_of('r', picture);
        REQUIRE(now == distance.value_or(now));
        distance = now;
    }
}

TEST_CASE("frames of one colour cut from a contrasting atlas show no foreign pixel at any zoom or offset") {
    Easel easel({8, 8}, 3);
    const auto sheet = easel.scene.assets().make<Sheet>(
        "atlas", [] { return Sheet::from_grid(image_of("rrrr\nrggr\nrggr\nrrrr"), {.cell = {2, 2}, .margin = 1}); });
    for (int i = 0; i < 144; ++i) easel.put({i % 12 * 2 - 7, i / 12 * 2 - 6, 0}, {.sheet = sheet});
    Random random(1);
    for (int i = 0; i < 40; ++i) {
        auto& camera = easel.scene.singleton<Camera2D>();
        camera.zoom = random.real(0.6F, 3);
        camera.scroll = random.point_in({{-1, -1}, {2, 2}});
        CAPTURE(camera.zoom, camera.scroll);
        REQUIRE(easel.after_step().find_first_not_of("g/") == std::string::npos);
    }
}

TEST_CASE("at 144 Hz a steady mover advances equally each frame, and a teleport leaves no smear") {
    Easel easel({64, 1});
    Entity& mover = easel.put_dot({0, 1, 0}, red);
    easel.scene.add_system("Move", Pass::physics, [&](Scene& scene) { mover.position.x += 288 * scene.dt(); });
    for (int picture = 0; picture < 20; ++picture) {
        const float steps = static_cast<float>(picture) * 60 / 144;
        while (static_cast<float>(easel.scene.frame()) <= steps) easel.scene.step();
        REQUIRE(column_of('r', easel.picture(glm::fract(steps))) == picture * 2);
    }
    easel.scene.add_system("Warp", Pass::interact, [&](Scene&) { mover.teleport({3, 1, 0}); });
    easel.scene.step();
    CHECK(column_of('r', easel.picture(0.4F)) == 3);
}

TEST_CASE("a backdrop repeats across the view and moves by its parallax") {
    Easel easel({6, 2});
    const auto texture = easel.scene.assets().make<Texture>("hills", [] { return Texture(image_of("rgbw")); });
    auto& backdrop = easel.scene.spawn({0, 1, 0}).add<Backdrop>({.texture = texture, .parallax = {0.25F, 0}});
    CHECK(easel.after_step() == "....../rgbwrg");
    easel.scene.singleton<Camera2D>().scroll = {-404, 77};
    CHECK(easel.after_step() == "....../wrgbwr");
    backdrop.drift = {20, 0};
    CHECK(easel.after_step() == "....../bwrgbw");
}

TEST_CASE("particles fly, change colour and go, using no chance of the scene") {
    Easel easel({7, 1});
    const Random before = easel.scene.random();
    burst(easel.scene, {0.5F, 0.5F, 0}, 3,
          {.color = red, .size = 1, .seconds = 0.09F, .speed = 60, .variety = 0, .direction = {1, 0}, .spread = 0});
    CHECK(easel.after_step() == ".r.....");
    CHECK(easel.after_step() == "..r....");
    CHECK(particle_count(easel.scene) == 3);
    step(easel.scene, 4);
    CHECK(particle_count(easel.scene) == 0);

    burst(easel.scene, {0.5F, 0.5F, 0}, 1,
          {.color = red, .end_color = blue, .size = 1, .seconds = 1, .speed = 0, .variety = 0});
    step(easel.scene, 45);
    CHECK(int{easel.picture().at({0, 0}).b} == Approx(191).margin(2));
    CHECK(easel.scene.random() == before);
}

TEST_CASE("a particle with a sheet plays its clip over its life") {
    Easel easel({1, 1});
    burst(easel.scene, {0.5F, 0.5F, 0}, 1, {.seconds = 0.06F, .speed = 0, .variety = 0, .sheet = easel.art("r g")});
    CHECK(easel.after_step() == "r");
    CHECK(easel.after_step() == "g");
}

TEST_CASE("an emitter keeps its rate, its particles outlive it, and their number has a limit") {
    PixelScene world;
    Entity& chimney = world.scene.spawn();
    chimney.add<Emitter>({.style = {.seconds = 9, .variety = 0}, .rate = 25});
    step(world.scene, 120);
    chimney.terminate();
    step(world.scene, 10);
    CHECK(particle_count(world.scene) == 50);
    burst(world.scene, {}, INT32_MAX);
    CHECK(particle_count(world.scene) == max_particles);
}

} // namespace septet::pixel::testing

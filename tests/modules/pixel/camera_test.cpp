#include "sprite_support.hpp"

namespace septet::pixel::testing {
namespace {

/// A target on a screen of 320 x 180, with a rigid camera.
struct Followed : PixelScene {
    Followed() {
        hero.add<CameraTarget>();
        follow.lag_seconds = 0;
    }

    glm::vec2 center_after(int steps = 1) {
        step(scene, steps);
        return camera.center(scene.singleton<Screen>());
    }

    Entity& hero = scene.spawn({1000, 500, 0});
    CameraFollow& follow = scene.singleton<CameraFollow>();
    Camera2D& camera = scene.singleton<Camera2D>();
    MapBounds& map = scene.singleton<MapBounds>();
};

} // namespace

TEST_CASE("with no target the camera is left alone") {
    PixelScene world;
    world.scene.singleton<Camera2D>().scroll = {7, 9};
    world.scene.singleton<MapBounds>().map = {{100, 100}, {500, 500}};
    step(world.scene, 3);
    CHECK(world.scene.singleton<Camera2D>().scroll == glm::vec2(7, 9));
}

TEST_CASE_METHOD(Followed, "the camera starts on its target, trails it, and comes to rest on it") {
    follow.lag_seconds = 0.5F;
    CHECK(center_after() == glm::vec2(1000, 500));
    CHECK(camera.cut);
    hero.position += glm::vec3(100, 0, 30);
    CHECK(center_after(30).x == Approx(1063.2).margin(0.1));
    CHECK(center_after(300) == glm::vec2(1100, 500));
}

TEST_CASE_METHOD(Followed, "a followed sprite at a steady speed stays still on screen, and scenery scrolls evenly") {
    struct Corners : NullRenderer {
        using NullRenderer::NullRenderer;
        void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& /*state*/) override {
            for (const SpriteInstance& sprite : sprites) (sprite.color == red ? hero : scenery) = sprite.corner;
        }
        glm::vec2 hero{};
        glm::vec2 scenery{};
    };
    Random random(GENERATE(range(0U, 40U)));
    const int enlarged = 1 + static_cast<int>(random.real(0.0F, 3.99F));
    Corners renderer(glm::ivec2(320, 180) * enlarged);
    camera.zoom = random.chance(0.5F) ? 1 : random.real(0.5F, 3.0F);
    follow.lag_seconds = random.chance(0.8F) ? CameraFollow().lag_seconds : 0;
    const glm::vec2 velocity = (random.chance(0.3F) ? glm::vec2(1, 0) : random.direction()) * random.real(5.0F, 200.0F);
    hero.add<Sprite>({.size = {9, 14}, .tint = red});
    scene.spawn({1000.3F, 2500.6F, 0}).add<Sprite>({.size = {4000, 4000}, .layer = -1});
    scene.add_system("Walk", Pass::physics, [&](Scene&) { hero.position += glm::vec3(velocity / 60.0F, 0); });
    step(scene, 120);
    scene.render(renderer);

    const float steps_a_picture = 60 / random.real(60.0F, 240.0F);
    const glm::vec2 scroll = -velocity / 60.0F * steps_a_picture * camera.zoom * static_cast<float>(enlarged);
    const glm::vec2 place = renderer.hero;
    float alpha = 1;
    for (int picture = 0; picture < 60; ++picture) {
        alpha += steps_a_picture;
        while (alpha > 1) {
            scene.step();
            alpha -= 1;
        }
        const glm::vec2 before = renderer.scenery;
        scene.render(renderer, {.alpha = alpha});
        REQUIRE(renderer.hero == place);
        REQUIRE(glm::all(glm::lessThan(glm::abs(renderer.scenery - before - scroll), glm::vec2(1.01F))));
    }

    // Once it stands, it goes with the scenery while the camera catches up.
    scene.add_system("Stand", Pass::interact, [&](Scene&) { hero.position = hero.previous_position(); });
    std::optional<glm::vec2> apart;
    for (int picture = 0; picture < 20; ++picture) {
        scene.step();
        scene.render(renderer);
        if (!apart) apart = renderer.hero - renderer.scenery;
        REQUIRE(renderer.hero - renderer.scenery == *apart);
    }
}

TEST_CASE_METHOD(Followed, "a target moves freely in the dead zone, and drags it along") {
    follow.dead_zone = {40, 20};
    center_after();
    hero.position += glm::vec3(19, -9, 0);
    CHECK(center_after() == glm::vec2(1000, 500));
    hero.position = {1030, 480, 0};
    CHECK(center_after() == glm::vec2(1010, 490));
}

TEST_CASE_METHOD(Followed, "the camera leads the way that the target faces") {
    follow.look_ahead = 20;
    hero.add<Facing>({{-1, 0}});
    CHECK(center_after() == glm::vec2(980, 500));
}

TEST_CASE_METHOD(Followed, "the view stays inside the bounds, and is centred on smaller ones") {
    map.map = {{900, 480}, {1000, 100}};
    CHECK(center_after() == glm::vec2(1060, 530));
    camera.zoom = 2;
    CHECK(center_after() == glm::vec2(1000, 525));
    follow.bounds = Rect{{0, 0}, {200, 200}};
    CHECK(center_after() == glm::vec2(120, 155));
}

TEST_CASE_METHOD(Followed, "the camera frames several targets, and zooms out no farther than allowed") {
    Entity& friend_of_hero = scene.spawn({1100, 520, 0});
    friend_of_hero.add<CameraTarget>();
    scene.spawn({1010, 500, 0}).add<CameraTarget>();
    follow.min_zoom = 0.25F;
    CHECK(center_after() == glm::vec2(1050, 510));
    CHECK(camera.zoom == 1);
    friend_of_hero.position.x = 1576;
    center_after();
    CHECK(camera.zoom == 0.5F);
    friend_of_hero.position.x = 9000;
    center_after();
    CHECK(camera.zoom == 0.25F);
}

TEST_CASE_METHOD(Followed, "the camera slides to the next room, and jumps to one of another map") {
    map.room = {{800, 400}, {320, 180}};
    CHECK(center_after() == glm::vec2(960, 490));
    map.room.position.x += 320;
    hero.position.x = 1125;
    CHECK(center_after(15).x == Approx(1120));
    CHECK(camera_sliding(scene));
    CHECK(center_after(15) == glm::vec2(1280, 490));
    CHECK_FALSE(camera_sliding(scene));

    scene.add_system("Travel", Pass::gather, [&](Scene&) { camera.cut = true; });
    map.room.position.x -= 320;
    CHECK(center_after() == glm::vec2(960, 490));
}

TEST_CASE_METHOD(Followed,
                 "the camera jumps after a target that is teleported out of view, and glides after a near one") {
    follow.lag_seconds = 1;
    center_after();
    hero.teleport({1050, 500, 0});
    CHECK(center_after().x < 1002);
    hero.teleport({5000, 0, 0});
    CHECK(center_after() == glm::vec2(5000, 0));
}

TEST_CASE_METHOD(Followed, "a shake moves only the camera's offset, dies away, and uses no chance of the scene") {
    const Random before = scene.random();
    scene.emit(Shake{.pixels = 6, .seconds = 0.5F});
    scene.emit(Shake{.pixels = 1, .seconds = 9});
    CHECK(center_after() == glm::vec2(1000, 500));
    CHECK(glm::length(camera.offset) == Approx(6));
    center_after(15);
    CHECK(glm::length(camera.offset) == Approx(3).margin(0.01));
    CHECK(center_after(16) == glm::vec2(1000, 500));
    CHECK(camera.offset == glm::vec2(0));
    CHECK(scene.random() == before);
}

TEST_CASE_METHOD(Followed, "shaking works without following, and can be turned down") {
    scene.remove_system<CameraFollowSystem>();
    scene.singleton<ScreenShake>().scale = 0.5F;
    scene.emit(Shake{.pixels = 6});
    CHECK(center_after() == glm::vec2(160, 90));
    CHECK(glm::length(camera.offset) == Approx(3));
}

} // namespace septet::pixel::testing

#include "studio.hpp"

#include <set>

namespace septet::pixel::testing {
namespace {

/// A grey floor in the dark, with cells of 8 pixels.
struct Night : Studio {
    Night() {
        scene.singleton<Lighting>() = {.ambient = colors::black, .wall_depth = 0};
        scene.singleton<TileGrid>() = TileGrid({{-8, -8}, {24, 24}}, {8, 8});
    }

    /// It reaches so far that it is as bright everywhere on the screen.
    Light& lamp(glm::vec2 at, Light light = {.range = 1000}) { return scene.spawn({at, 0}).add(light); }
    void wall(glm::ivec2 cell, const Terrain& terrain = {.solid = true}) {
        scene.singleton<TileGrid>().set(cell, terrain);
    }
    bool is_lit(int x, int y) const { return at(x, y).g > 50; }

    Entity& floor = block({{-200, -200}, {400, 400}}, grey(100), layers::ground);
};

TEST_CASE_METHOD(Night, "ambient light tints the world and its background, but not effects or the UI", "[shaders]") {
    floor.position.x = 32;
    scene.singleton<Screen>().background = grey(200);
    scene.singleton<Lighting>().ambient = {255, 128, 0};
    block({{0, 0}, {8, 8}}, colors::white, layers::effects);
    take();
    CHECK(alike(at(40, 40), {100, 50, 0}));
    CHECK(alike(at(20, 40), {200, 100, 0}));
    CHECK(at(4, 4) == colors::white);
}

TEST_CASE_METHOD(Night, "lights fall off to their range, add up, and count up to twice the colour", "[shaders]") {
    lamp({16.5F, 32.5F}, {.color = red, .range = 16});
    take();
    CHECK(alike(at(16, 32), {100, 0, 0}));
    CHECK(alike(at(24, 32), {56, 0, 0}));
    CHECK(at(33, 32) == colors::black);
    lamp({16.5F, 32.5F}, {.color = {255, 255, 0}, .range = 16, .intensity = 1.5F});
    take();
    CHECK(alike(at(16, 32), {200, 150, 0}));
}

TEST_CASE_METHOD(Night, "a pixel is lit just when no wall lies between it and the light", "[shaders]") {
    Random random(GENERATE(1, 2, 3, 4));
    std::vector<Rect> walls;
    const glm::vec2 source = random.point_in({{-20, -20}, {104, 104}});
    for (int i = 0; i < 14; ++i) {
        const glm::ivec2 cell{random.integer(-2, 9), random.integer(-2, 9)};
        const Rect box = scene.singleton<TileGrid>().rect_of(cell);
        if (box.grown({4, 4}).contains(source)) continue;
        wall(cell);
        walls.push_back(box);
    }
    lamp(source);
    take();
    std::array<int, 2> agreed{};
    for (int i = 0; i < 64 * 64; ++i) {
        const glm::ivec2 pixel(i % 64, i / 64);
        const auto blocked = [&](float margin) {
            return std::ranges::any_of(walls, [&](const Rect& box) {
                return raycast({source, glm::vec2(pixel) + 0.5F}, box.grown(glm::vec2(margin))).has_value();
            });
        };
        if (blocked(0.5F) != blocked(-0.5F)) continue; // the edge of a shadow
        if (is_lit(pixel.x, pixel.y) == blocked(0.5F)) FAIL("the pixel " << pixel.x << ", " << pixel.y);
        ++agreed.at(blocked(0.5F) ? 1 : 0);
    }
    CHECK(std::min(agreed[0], agreed[1]) > 200);
}

TEST_CASE_METHOD(Night, "light reaches into a wall's face, but never through a thin wall") {
    scene.singleton<Lighting>().wall_depth = 20;
    for (int y = 0; y < 8; ++y) wall({4, y});
    Light& light = lamp({8, 32});
    take();
    CHECK(at(32, 32).g > at(36, 32).g);
    CHECK(at(36, 32).g > 20);
    CHECK(at(40, 32) == colors::black);
    light.shadows = Shadow::none;
    take();
    CHECK(is_lit(40, 32));
    light.shadows = Shadow::hard;
    scene.singleton<Lighting>().walls = false;
    take();
    CHECK(is_lit(40, 32));
}

TEST_CASE_METHOD(Night, "slopes and part walls cast their own shapes, and one-way tiles none") {
    const auto [terrain, height] = GENERATE(table<Terrain, int>({{{.boxes = {{{0, 2}, {8, 6}}}}, 6},
                                                                 {{.slope = Slope{0, 0.5F}}, 4},
                                                                 {{.one_way = true, .boxes = {{{0, 2}, {8, 6}}}}, 0}}));
    lamp({-60, 28}, {.range = 500});
    wall({2, 3}, terrain);
    take();
    int shaded = 0;
    for (int y = 0; y < 64; ++y) shaded += is_lit(24, y) ? 0 : 1;
    CHECK(shaded == Approx(height).margin(height == 6 ? 1 : 0));
}

TEST_CASE_METHOD(Night, "a soft shadow has a wide edge, and a hard one none", "[shaders]") {
    wall({2, 4});
    Light& light = lamp({4, 32});
    const auto half_lit = [&] {
        take();
        int pixels = 0;
        for (int y = 0; y < 40; ++y) pixels += at(60, y).g > 10 && at(60, y).g < 88 ? 1 : 0;
        return pixels;
    };
    CHECK(half_lit() == 0);
    light.shadows = Shadow::soft;
    light.softness = 0.2F;
    CHECK(half_lit() >= 7);
    CHECK(at(60, 46) == colors::black);
}

TEST_CASE_METHOD(Night, "an occluder turns with its entity, and by default is its sprite's box") {
    lamp({4, 32});
    Entity& door = scene.spawn({20, 32, 0});
    door.add<Occluder>({{{0, 0}, {0, 12}}});
    take();
    CHECK((is_lit(40, 24) && !is_lit(40, 40)));
    door.add(Orientation::angled(std::numbers::pi_v<float>));
    take();
    CHECK((!is_lit(40, 24) && is_lit(40, 40)));
    door.disable<Occluder>();
    block({{20, 32}, {4, 12}}, red).add<Occluder>();
    take();
    CHECK((is_lit(40, 24) && !is_lit(40, 40)));
}

TEST_CASE_METHOD(Night, "a light that is inside a wall or its own occluder shines out") {
    wall({1, 4});
    Entity& torch = scene.spawn({12, 36, 0});
    torch.add<Light>({.range = 1000});
    torch.add<Occluder>({{{-6, -6}, {6, -6}, {0, 6}}});
    take();
    CHECK((is_lit(40, 36) && is_lit(12, 2)));
}

TEST_CASE_METHOD(Night, "a cone points by its direction, its entity's turn, or its entity's facing") {
    Entity& guard = scene.spawn({32, 32, 0});
    auto& light = guard.add<Light>({.range = 1000, .spread = 1});
    const auto lit_sides = [&] {
        take();
        return std::array{is_lit(32, 8), is_lit(56, 32), is_lit(32, 56), is_lit(8, 32)};
    };
    CHECK(lit_sides() == std::array{false, true, false, false});
    CHECK((is_lit(56, 39) && !is_lit(56, 47)));
    guard.add<Facing>({{0, -1}});
    CHECK(lit_sides() == std::array{true, false, false, false});
    light.direction = {0, 1};
    guard.add(Orientation::angled(std::numbers::pi_v<float> / 2));
    CHECK(lit_sides() == std::array{false, false, false, true});
}

TEST_CASE_METHOD(Night, "flicker wavers within its share, and takes no number from the scene") {
    lamp({32, 32}, {.range = 1000, .flicker = 0.3F});
    const Random before = scene.random();
    std::vector<int> levels;
    for (int i = 0; i < 12; ++i) {
        step(scene, 6);
        take();
        levels.push_back(at(32, 32).g);
    }
    const auto [low, high] = std::ranges::minmax(levels);
    CHECK((low >= 68 && high <= 132 && high - low > 10));
    CHECK(scene.random() == before);
}

TEST_CASE_METHOD(Night, "light has the art's pixels in a large window, wherever the camera stands", "[shaders]") {
    zoom = 4;
    scene.singleton<Lighting>().bands = GENERATE(0, 4);
    scene.singleton<Camera2D>().scroll = {0.25F, 0.5F}; // one and two pixels of the window
    wall({3, 3});
    lamp({13.3F, 17.9F}, {.range = 60, .shadows = Shadow::soft});
    take();
    std::set<int> levels;
    for (int i = 0; i < 60 * 60; ++i) {
        const glm::ivec2 corner = glm::ivec2(i % 60 + 1, i / 60 + 1) * 4 - glm::ivec2(1, 2);
        if (picture.at(corner) != picture.at(corner + 3)) FAIL("at " << corner.x << ", " << corner.y);
        levels.insert(picture.at(corner).g);
    }
    CHECK((scene.singleton<Lighting>().bands == 0 ? levels.size() > 30 : levels.size() == 5));
}

TEST_CASE_METHOD(Night, "unlit and glowing things keep their light, and what is in front of them does not",
                 "[shaders]") {
    scene.singleton<Lighting>().ambient = grey(64);
    block({{0, 0}, {16, 16}}, grey(200)).add<Shading>({.unlit = true});
    block({{16, 0}, {16, 16}}, grey(200)).add<Shading>({.glow = 0.5F});
    block({{0, 8}, {32, 16}}, grey(200), layers::above);
    scene.spawn({40, 0, 0})
        .add<Polygon>({.points = {{0, 0}, {16, 0}, {0, 16}}, .color = grey(200), .layer = layers::above});
    take();
    CHECK(alike(at(4, 4), grey(200)));
    CHECK(alike(at(20, 4), grey(100)));
    CHECK(alike(at(4, 12), grey(50)));
    CHECK(alike(at(42, 2), grey(50)));
    CHECK(alike(at(40, 40), grey(25)));
}

TEST_CASE_METHOD(Night, "a child takes its parent's shading, unless it has its own or that is for another picture",
                 "[shaders]") {
    scene.singleton<Lighting>().ambient = grey(64);
    Entity& row = scene.spawn();
    row.add<Shading>({.unlit = true});
    block({{0, 0}, {16, 16}}, grey(200)).set_parent(&row);
    Entity& dull = block({{16, 0}, {16, 16}}, grey(200));
    dull.add<Shading>();
    dull.set_parent(&row);
    Entity& bumpy = block({{0, 16}, {16, 16}}, grey(200));
    bumpy.add<Shading>({.normal_map = texture(Image({1, 1}, {128, 128, 255})), .unlit = true});
    block({{16, 16}, {16, 16}}, grey(200)).set_parent(&bumpy);
    take();
    CHECK(alike(at(4, 4), grey(200)));
    CHECK(alike(at(20, 4), grey(50)));
    CHECK(alike(at(4, 20), grey(200)));
    CHECK(alike(at(20, 20), grey(50)));
}

TEST_CASE_METHOD(Night, "a normal map is lit on the side that faces each light, also when flipped", "[shaders]") {
    Image normals({3, 1}, {128, 128, 255});
    normals.at({0, 0}) = {38, 128, 218};  // leans left
    normals.at({2, 0}) = {128, 218, 218}; // leans up
    Entity& stone = scene.spawn({26, 30, 0});
    auto& sprite = stone.add<Sprite>({.sheet = art("www"), .size = {12, 4}, .pivot = glm::vec2(0), .tint = grey(100)});
    stone.add<Shading>({.normal_map = texture(normals)});
    lamp({-60, 32}, {.color = red, .range = 1000, .height = 1});
    lamp({32, -60}, {.color = green, .range = 1000, .height = 1});
    lamp({124, 32}, {.color = blue, .range = 1000, .height = 1});
    take();
    CHECK(alike(at(32, 32), grey(98), 4));
    CHECK((at(27, 32).r > 140 && at(27, 32).b < 10));
    CHECK((at(36, 32).g > 140 && at(36, 32).r < 80));
    sprite.flip_x = true;
    sprite.pivot = {1, 0};
    take();
    CHECK((at(36, 32).b > 140 && at(36, 32).r < 10));
}

TEST_CASE_METHOD(Night, "over other states light darkens only what its own scene draws") {
    floor.terminate();
    scene.singleton<Lighting>().ambient = grey(128);
    scene.singleton<Screen>().background = colors::transparent;
    block({{0, 0}, {8, 8}}, grey(200));
    take();
    renderer->begin_pass({.clear_color = red});
    take();
    CHECK(alike(at(4, 4), grey(100)));
    CHECK(at(40, 40) == red);
}

TEST_CASE_METHOD(Night, "all lights are one draw call, and those out of view none") {
    scene.singleton<Lighting>().ambient = colors::white;
    wall({3, 3});
    const auto calls = [&] {
        NullRenderer counter;
        scene.step(counter);
        return counter.stats().draw_calls;
    };
    const std::uint64_t plain = calls();
    for (int i = 0; i < 50; ++i) lamp({200 + i, 0}, {.range = 100});
    CHECK(calls() == plain);
    for (int i = 0; i < 50; ++i) lamp({i, 0}, {.range = 100});
    CHECK(calls() == plain + 2);
}

TEST_CASE_METHOD(Night, "a light whose range or intensity is not finite is an error that names it") {
    const float bad = GENERATE(std::numeric_limits<float>::infinity(), std::nanf(""), -1.0F);
    Entity& torch = scene.spawn({5000, 0, 0});
    torch.set_name("torch");
    NullRenderer counter;
    torch.add<Light>({.range = bad});
    CHECK_THAT(error_of([&] { scene.step(counter); }), mentions("\"torch\": Light.range is"));
    torch.set<Light>({.intensity = bad});
    CHECK_THAT(error_of([&] { scene.step(counter); }), mentions("Light.intensity"));
}

TEST_CASE("a game or a prefab file may take the name of the prefab light") {
    PixelScene game(test::with_files({{"own.json", R"({"prefabs": {"occluder": {"components": {"Lifetime": {}}}}})"}}));
    Scene& scene = game.scene;
    const Light& light =
        scene.spawn_prefab("light", {}, {{"shape", "ellipse"}, {"size", to_value(glm::vec2(80, 80))}})->get<Light>();
    CHECK((light.range == 40 && light.offset == glm::vec2(0, -40)));
    scene.prefabs().add("light", [](Entity&) {});
    load_prefabs(scene, "own.json");
    CHECK(!scene.spawn_prefab("light")->has<Light>());
    CHECK(scene.spawn_prefab("pixel/light")->has<Light>());
    CHECK(scene.spawn_prefab("occluder")->has<Lifetime>());
    CHECK_THAT(error_of([&] { scene.prefabs().add("light", [](Entity&) {}); }), mentions("already"));
}

} // namespace
} // namespace septet::pixel::testing

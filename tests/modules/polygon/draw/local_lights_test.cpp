#include "stage.hpp"

namespace septet::polygon::staged {
namespace {

/// A wall, with no sun.
struct DarkStage : Stage {
    explicit DarkStage(const Texts& files = {}) : Stage(files) {
        scene.singleton<Sun>().intensity = 0;
        scene.singleton<Shadows>().light_resolution = 128;
        add_wall(*this);
    }

    /// How many copies go into shadow maps in the next frame.
    std::size_t casters_drawn() {
        log.shadows.clear();
        scene.step(log);
        std::size_t sum = 0;
        for (const std::size_t copies : log.shadows) sum += copies;
        return sum;
    }

    MeshLog log;
};

} // namespace

TEST_CASE("a spot light is whole within its inner angle, ends at its outer one, and turns with its entity") {
    DarkStage stage;
    Entity& lamp = stage.scene.spawn({0, 0, 2});
    lamp.add<PointLight>({.color = white, .intensity = 1, .range = 12});
    stage.take();
    const Color whole = stage.at(0.5F, 0);
    lamp.remove<PointLight>();
    lamp.add<SpotLight>({.color = white, .intensity = 1, .inner_angle = 0.3F, .outer_angle = 0.6F});
    stage.take();
    CHECK(stage.at(0.5F, 0) == whole);
    CHECK(stage.at(1.05F, 0).r > 40);
    CHECK(stage.at(1.05F, 0).r < whole.r - 40);
    CHECK(stage.at(1.45F, 0) == black);

    lamp.add(Orientation::turned(-0.6F));
    stage.take();
    CHECK(stage.at(1.45F, 0).r > 150);
    CHECK(stage.at(-0.1F, 0) == black);
}

TEST_CASE("light that falls with the square of the distance is a quarter as bright at twice as far") {
    DarkStage stage;
    Entity& lamp = stage.scene.spawn({0, 0, 2});
    lamp.add<PointLight>({.color = white, .intensity = 1 / 6.0F, .range = 20, .inverse_square = true});
    stage.take();
    CHECK(alike(stage.at(0, 0), grey(188)));
    lamp.position.z = 4;
    stage.take();
    CHECK(alike(stage.at(0, 0), grey(99)));
}

TEST_CASE("each of 256 lights in view lights its own place as it would alone") {
    DarkStage stage;
    if (GENERATE(false, true)) stage.scene.singleton<Camera3D>() = {.position = {2, -3, 6}};
    std::vector<Entity*> lamps;
    for (int i = 0; i < 256; ++i) {
        const glm::ivec2 cell(i % 16, i / 16);
        Entity& lamp = stage.scene.spawn({(glm::vec2(cell) - 7.5F) * 0.25F, 0.02F});
        lamp.add<PointLight>({.color = i % 3 == 0 ? red : green, .intensity = 2, .range = 0.12F});
        lamps.push_back(&lamp);
    }
    stage.take();
    const Image together = stage.picture;

    // Sixteen at a time need no grid.
    Image expected({64, 64}, black);
    for (std::size_t first = 0; first < 256; first += 16) {
        for (std::size_t i = 0; i < 256; ++i) lamps[i]->enable<PointLight>(i >= first && i < first + 16);
        stage.take();
        std::ranges::transform(stage.picture.pixels(), expected.pixels(), expected.pixels().begin(),
                               [](Color now, Color before) { return now == black ? before : now; });
    }
    CHECK(std::ranges::count(expected.pixels(), black) < 64 * 64 - 800);
    CHECK(std::ranges::equal(together.pixels(), expected.pixels(),
                             [](Color a, Color b) { return std::abs(a.r - b.r) + std::abs(a.g - b.g) <= 2; }));
}

TEST_CASE("a point light casts shadows in each of six directions, and a wall does not shade itself") {
    Stage stage;
    stage.scene.singleton<Sun>().intensity = 0;
    stage.scene.singleton<Shadows>().light_resolution = 128;
    auto& lamp = stage.scene.spawn().add<PointLight>({.color = white, .range = 12});
    Entity& wall = stage.show({}, {.size = {9, 9, 0.1F}}, matt_paint);
    Entity& caster = stage.show({}, {.size = glm::vec3(0.2F)});
    for (const glm::vec3 way :
         {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {0.6F, 0.48F, 0.64F}}) {
        CAPTURE(way);
        const Orientation turn = wall.set(Orientation::facing(way));
        const glm::vec3 aside = turn.rotation * glm::vec3(0.3F, 0.4F, 0);
        wall.position = way * 2.0F;
        caster.position = way + aside;
        // From between the two, so that only the shadow is seen.
        stage.scene.singleton<Camera3D>() = {.position = way * 1.5F, .target = way * 2.0F, .flat_height = 4};
        const auto at = [&](glm::vec3 point) { return stage.at(point.x, point.y, point.z); };
        lamp.shadows = false;
        stage.take();
        const Image plain = stage.picture;
        lamp.shadows = true;
        stage.take();
        CHECK(at(way * 1.95F + aside * 1.95F) == black);
        int changed = 0;
        for (std::size_t i = 0; i < plain.pixels().size(); ++i)
            changed += std::abs(plain.pixels()[i].r - stage.picture.pixels()[i].r) > 1 ? 1 : 0;
        CHECK(changed > 40);
        CHECK(changed < 220);
    }
}

TEST_CASE("spot lights, narrow and wide, cast shadows that follow what moves, also among many lights") {
    DarkStage stage;
    const float angle = GENERATE(0.9F, 1.4F);
    for (int i = 0; i < (angle > 1 ? 20 : 0); ++i)
        stage.scene.spawn({-1.8F, -1.8F, 0.1F}).add<PointLight>({.range = 0.2F});
    for (const auto& [color, x] : {std::pair(red, -1.0F), {green, 1.0F}}) {
        Entity& lamp = stage.show({x, 0, 4}, {.size = glm::vec3(0.1F)}, {.double_sided = true});
        lamp.add<SpotLight>({.color = color, .inner_angle = 0.8F, .outer_angle = angle, .shadows = true});
    }
    Entity& caster = stage.show({0, 0.5F, 2}, {.size = {0.3F, 0.3F, 0.01F}});
    stage.take();
    CHECK((stage.at(1, 1).r == 0 && stage.at(1, 1).g > 150));
    CHECK((stage.at(-1, 1).g == 0 && stage.at(-1, 1).r > 150));
    caster.position.y = -0.5F;
    stage.take();
    CHECK(stage.at(1, 1).r > 150);
    CHECK(stage.at(1, -1).r == 0);

    stage.scene.singleton<Shadows>().lights = 1;
    stage.take();
    CHECK(stage.at(1, -1).r == 0);
    CHECK(stage.at(-1, -1).g > 150);
}

TEST_CASE("a light's shadow is drawn again only when something in it changes") {
    DarkStage stage(Stage::Texts{{"sway.glsl", "void vertex(inout Vertex v) { v.position.x += sin(u_time); }"}});
    Entity& lamp = stage.scene.spawn({0, 0, 2});
    lamp.add<PointLight>({.range = 3, .shadows = true});
    Entity& crate = stage.show({0, 0, 1}, {.model = stage.keep("cube", sliding_cube(1)), .size = glm::vec3(0.2F)});
    Entity& far_off = stage.show({9, 0, 2}, {});
    const std::size_t all = stage.casters_drawn();
    CHECK(all == 6); // the wall on five faces
    CHECK(stage.casters_drawn() == 0);

    far_off.position.y += 1;
    crate.get<Visual>().color = red;
    stage.scene.singleton<Camera3D>().position.x += 1;
    lamp.get<PointLight>().intensity = 1;
    CHECK(stage.casters_drawn() == 0);

    const auto redraws_once = [&](std::size_t copies) {
        return stage.casters_drawn() == copies && stage.casters_drawn() == 0;
    };
    crate.position.x += 0.01F;
    CHECK(redraws_once(2));
    lamp.position.y += 0.01F;
    CHECK(redraws_once(all));
    crate.get<Visual>().casts_shadow = false;
    CHECK(redraws_once(1));
    crate.get<Visual>().casts_shadow = true;
    CHECK(redraws_once(2));

    if (GENERATE(false, true)) {
        crate.add<Animator3D>({.clip = "walk"});
    } else {
        crate.get<Material>().shader = stage.scene.assets().load<Shader>("sway.glsl");
    }
    for (int frame = 0; frame < 3; ++frame) CHECK(stage.casters_drawn() >= 2);
}

TEST_CASE("a light keeps its shadow while it is out of sight, and while others come and go") {
    DarkStage stage;
    for (const float x : {0.0F, 30.0F}) stage.scene.spawn({x, 0, 2}).add<SpotLight>({.shadows = true});
    const auto looking_at = [&](float x) {
        auto& camera = stage.scene.singleton<Camera3D>();
        camera.position.x = camera.target.x = x;
        return stage.casters_drawn();
    };
    for (const float x : {0.0F, 30.0F, 0.0F}) CHECK(looking_at(x) == 1); // the last since the target has grown
    for (const float x : {30.0F, 0.0F, 30.0F}) CHECK(looking_at(x) == 0);
}

} // namespace septet::polygon::staged

#include "arena.hpp"

namespace septet::survivors {
namespace {

Rect camera_view(Scene& scene) {
    return scene.singleton<Camera2D>().view(scene.singleton<Screen>());
}

/// Whether a new enemy gets to the hero within so many seconds.
bool reaches_hero(Arena& game, std::string_view prefab, glm::vec2 offset, int seconds) {
    Entity& enemy = *game.scene().spawn_prefab(prefab, game.hero().position + glm::vec3(offset, 0));
    enemy.get<Hunter>().damage = 0;
    for (int i = 0; i < seconds * 60 && glm::distance(enemy.position, game.hero().position) > 10; ++i) game.wait(1);
    enemy.terminate();
    return glm::distance(enemy.position, game.hero().position) <= 10;
}

} // namespace

TEST_CASE("waves come just off screen, and never in a wall, in water or in a sealed room") {
    Arena game(R"("first_weapon": "", "max_enemies": 2000, "waves": [{"from": 1.5, "count": 600}])");
    Random random(4);
    for (int i = 0; i < 500; ++i) {
        const glm::ivec2 cell{random.integer(-20, 20), random.integer(-14, 14)};
        if (std::abs(cell.x) + std::abs(cell.y) < 3) continue;
        game.fill({cell, {1, 1}}, i % 2 == 0 ? Terrain{.solid = true} : Terrain{.surface = Surface::water});
    }
    game.fill({{12, -29}, {1, 59}});
    Scene& scene = game.scene();
    const float sealed_from = game.hero().position.x + 12 * 16;
    int seen = 0;
    scene.on<Teleported>([&](const Teleported& moved) {
        Entity& enemy = *scene.find(moved.entity);
        if (!enemy.has<Hunter>()) return;
        const Rect box = enemy.get<motion::Collider>().bounds(enemy.position);
        const bool fine = !overlaps(box, camera_view(scene)) &&
                          camera_view(scene).grown({24, 24}).contains(enemy.position) &&
                          !motion::is_blocked(scene, box, {motion::layer::walls | motion::layer::water}) &&
                          enemy.position.x < sealed_from;
        seen += fine ? 1 : 0;
    });
    game.wait(100);
    CHECK(scene.count<Hunter>() == 600);
    CHECK(seen == 600);
}

TEST_CASE("in split screen waves come round each player, out of sight of all") {
    Arena game(R"("first_weapon": "", "enemies": {"enemy": {"speed": 0}}, "waves": [{"from": 0.5, "count": 60}])",
               {200, 60});
    Scene& scene = game.scene();
    scene.singleton<SplitScreen>().enabled = true;
    scene.spawn_prefab("player", game.hero().position + glm::vec3(1200, 0, 0), {{"index", 1}});
    game.wait(90);
    std::array<int, 2> near{};
    scene.each<Hunter>([&](const Entity& enemy, const Hunter&) {
        const CameraView view = camera_view_of(enemy);
        const bool fine =
            !view.bounds().contains(enemy.position) && view.bounds().grown({300, 60}).contains(enemy.position);
        near.at(static_cast<std::size_t>(*view.viewport->player)) += fine ? 1 : 0;
    });
    CHECK((near[0] > 15 && near[1] > 15 && near[0] + near[1] == 60));
}

TEST_CASE("a wave keeps its times, and waits at the cap unless it comes only once") {
    Arena game(R"("first_weapon": "", "max_enemies": 10, "enemies": {"enemy": {"speed": 0}}, "waves": [
        {"from": 1, "until": 3, "every": 1, "count": 3, "health": 2}, {"from": 4, "every": 0.1, "count": 3},
        {"from": 6, "count": 5}])");
    const auto count_after = [&](int frames) {
        game.wait(frames);
        return game.scene().count<Hunter>();
    };
    CHECK(count_after(55) == 0);
    CHECK(count_after(10) == 3);
    CHECK(game.scene().first<Hunter>()->get<combat::Health>().current == 20);
    CHECK(count_after(170) == 6);
    CHECK(count_after(100) == 10);
    CHECK(count_after(60) == 15);
}

TEST_CASE("on a map that is all in view, waves come at a fair distance") {
    Arena game(R"("first_weapon": "", "enemies": {"enemy": {"speed": 0}}, "waves": [{"count": 20}])", {16, 10});
    game.wait(2);
    CHECK(game.scene().count<Hunter>() == 20);
    game.scene().each<Hunter>(
        [&](Entity& enemy, auto&) { CHECK(glm::distance(enemy.position, game.hero().position) > 48); });
}

TEST_CASE("a hunter finds its way out of a trap and round a pond, where a flier goes straight") {
    Arena game;
    game.fill({{3, -4}, {1, 9}});
    game.fill({{3, -4}, {6, 1}});
    game.fill({{3, 4}, {6, 1}});
    game.fill({{-5, -3}, {2, 7}}, {.surface = Surface::water});
    game.wait(60);
    CHECK_FALSE(reaches_hero(game, "enemy", {80, 0}, 5));
    CHECK(reaches_hero(game, "enemy", {80, 0}, 20));
    CHECK(reaches_hero(game, "enemy", {-120, 0}, 12));
    CHECK(reaches_hero(game, "flier", {80, 0}, 2));
}

TEST_CASE("hunters get through a wood from every side, and no two wedge each other in a gap") {
    Arena game;
    Random random(GENERATE(9U, 10U, 11U, 12U));
    for (int i = 0; i < 110; ++i) {
        const glm::ivec2 cell{random.integer(-12, 12), random.integer(-8, 8)};
        if (std::abs(cell.x) + std::abs(cell.y) > 2) game.fill({cell, {1, 1}});
    }
    game.scene().singleton<Rules>().seconds.reset();
    game.scene().remove_system<BiteSystem>();
    game.wait(60);
    for (int i = 0; i < 40; ++i) REQUIRE(bring_on(*game.scene().spawn_prefab("enemy")));
    for (int frame = 0; frame < 60 * 25; ++frame) {
        game.wait(1);
        game.scene().each<Hunter>([&](Entity& enemy, auto&) {
            if (glm::distance(enemy.position, game.hero().position) < 10) enemy.terminate();
        });
    }
    CHECK(game.scene().count<Hunter>() == 0);
}

TEST_CASE("in the open a hunter goes straight, and statuses slow or stop it") {
    Arena game;
    const glm::vec3 start = game.hero().position + glm::vec3(-160, 60, 0);
    Entity& enemy = *game.scene().spawn_prefab("enemy", start);
    game.wait(60);
    CHECK(glm::distance(enemy.position, approach(start, game.hero().position, 28)) < 0.1F);
    const auto walked_with = [&](const combat::Status& status) {
        const glm::vec3 before = enemy.position;
        combat::afflict(enemy, status);
        game.wait(60);
        return glm::distance(before, enemy.position);
    };
    CHECK(walked_with({.name = "slow", .speed = 0.5F}) == Approx(14).margin(0.3));
    CHECK(walked_with({.name = "stun", .stuns = true}) == 0);
}

TEST_CASE("a hunter that keeps away circles at that distance, and turns back at a wall") {
    Arena game;
    game.fill({{-8, 0}, {6, 1}});
    Entity& enemy = *game.scene().spawn_prefab("enemy", game.hero().position + glm::vec3(120, 0, 0));
    enemy.set<Hunter>({.keep_away = 80});
    enemy.set<Mover>({80});
    game.wait(60 * 5);
    CHECK(glm::distance(enemy.position, game.hero().position) == Approx(80).margin(2));
    CHECK(enemy.get<Hunter>().clockwise);
}

TEST_CASE("a straggler is brought back, and only those near the view are animated") {
    Arena game;
    const Entity& near = game.dummy({100, 0});
    const Entity& off = game.dummy({-350, 0});
    const Entity& far = game.dummy({600, 0});
    game.wait(45);
    CHECK(near.has<pixel::Animator>());
    CHECK_FALSE(off.has<pixel::Animator>());
    CHECK(camera_view(game.scene()).grown({24, 24}).contains(far.position));
    CHECK(far.has<pixel::Animator>());
}

TEST_CASE("the worst of those that touch a survivor bites, twice a second") {
    Arena game;
    game.scene().remove_system<motion::CrowdSystem>();
    game.dummy({4, 0}).get<Hunter>().damage = 3;
    game.dummy({-4, 0}).get<Hunter>().damage = 7;
    game.dummy({30, 0}).get<Hunter>().damage = 50;
    game.wait(55);
    CHECK(game.hero().get<combat::Health>().current == 86);
}

} // namespace septet::survivors

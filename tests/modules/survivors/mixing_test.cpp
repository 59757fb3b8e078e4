#include "arena.hpp"

#include <support/terrain.hpp>

#include <septet/platformer.hpp>
#include <septet/topdown.hpp>

#ifdef SEPTET_HAS_BULLET
#include <septet/bullet.hpp>
#endif

namespace septet::survivors {
namespace {

/// Another genre's game with this one's mechanics, in a hall with a floor, and its hero.
struct Hall {
    explicit Hall(bool side_view) {
        side_view ? scene.add_bundle<platformer::PlatformerBundle>() : scene.add_bundle<topdown::TopDownBundle>();
        scene.add_bundle<SurvivorsMechanics>();
        std::vector<std::string> rows(5, std::string(30, '.'));
        rows.emplace_back(30, '#');
        scene.singleton<TileGrid>() = test::grid_of(rows);
        hero = scene.spawn_prefab("player", {100, 80, 0});
    }

    Scene scene{{.warn = [](std::string_view text) { FAIL_CHECK(text); }}};
    Entity* hero = nullptr;
};

} // namespace

TEST_CASE("the mechanics alone add no prefab, setting or wave") {
    Scene scene;
    scene.add_bundle<SurvivorsMechanics>();
    scene.spawn().add<Player>();
    test::step(scene, 200);
    CHECK(scene.prefabs().names() == std::vector<std::string>{"light", "occluder", "polygon", "viewport"}); // pixel's
    CHECK(scene.singleton<Screen>().size == Screen{}.size);
    CHECK_FALSE(scene.singleton<motion::MotionSettings>().fenced);
    CHECK(scene.count<Hunter>() == 0);
    CHECK(scene.singleton<Run>().steps == 0);
}

TEST_CASE("another genre's hero fells its enemies with each weapon, and learns from their gems") {
    Hall hall(GENERATE(false, true));
    const std::string weapon = GENERATE("shot", "blade", "ring");
    Scene& scene = hall.scene;
    scene.singleton<Rules>().first_level = 1;
    hall.hero->add<Arsenal>({{{weapon}}});
    hall.hero->add<Learner>();
    hall.hero->add<props::Magnet>({.radius = 80});
    const EntityId enemy = scene.spawn_prefab("enemy", {134, 80, 0}, {{"speed", 0}})->id();
    test::step(scene, 150);
    CHECK(scene.find(enemy) == nullptr);
    CHECK(hall.hero->get<Learner>().level == 2);
    CHECK(hall.hero->get<combat::Health>().current == hall.hero->get<combat::Health>().max);
}

TEST_CASE("with no prefabs a shot still splits, and a target needs no collider") {
    Scene scene;
    scene.add_bundle<SurvivorsMechanics>();
    std::vector<const Entity*> targets;
    for (const glm::vec3 place : {glm::vec3(40, 6, 0), glm::vec3(70, 36, 0), glm::vec3(70, -24, 0)}) {
        Entity& target = scene.spawn(place);
        target.add<combat::Hurtbox>();
        target.add<combat::Team>({combat::teams::enemies});
        target.add<combat::Health>({100});
        targets.push_back(&target);
    }
    Entity& turret = scene.spawn();
    turret.add<Arsenal>({{{"shot"}}});
    give_upgrade(turret, "split");
    test::step(scene, 18);
    CHECK(scene.count<combat::Projectile, pixel::Sprite>() == 2);
    test::step(scene, 18);
    CHECK(std::tuple(damage_to(*targets[0]), damage_to(*targets[1]), damage_to(*targets[2])) == std::tuple(10, 5, 5));
}

TEST_CASE("an upgrade is not offered to a hero who lacks what it would change") {
    Hall hall(false);
    hall.scene.singleton<Rules>().upgrades = {{"boots", {.speed = 5}}, {"lodestone", {.magnet = 5}}};
    hall.hero->add<Arsenal>();
    CHECK(offer_upgrades(*hall.hero).empty());
    hall.hero->add<props::Magnet>();
    CHECK(offer_upgrades(*hall.hero) == std::vector<std::string>{"lodestone"});
}

TEST_CASE("a hunter drives a walker round a wall, and a runner over it, to any player") {
    const bool side_view = GENERATE(false, true);
    Hall hall(side_view);
    hall.scene.singleton<TileGrid>().set({10, 4}, {.solid = true});
    Entity& enemy = hall.scene.spawn({220, 80, 0});
    enemy.add<motion::Collider>({.size = {10, 10}, .layer = motion::layer::enemies});
    enemy.add<motion::Body>();
    enemy.add<Intent>();
    enemy.add<Hunter>({.damage = 1});
    if (side_view) {
        enemy.add<platformer::Runner>();
        enemy.add<platformer::Jumper>();
    } else {
        enemy.add<topdown::Walker>();
    }
    EntityId biter;
    hall.scene.on<combat::Damaged>([&](const combat::Damaged& hit) { biter = hit.damage.source; });
    test::step(hall.scene, 240);
    CHECK(biter == enemy.id());
}

#ifdef SEPTET_HAS_BULLET
TEST_CASE("in 3D a hunter drives a character, and a weapon fells it for a gem") {
    Scene scene;
    scene.add_bundle<bullet::BulletBundle>();
    scene.add_bundle<SurvivorsMechanics>();
    Entity& floor = scene.spawn({0, -0.5F, 0});
    floor.add<Scale>({{40, 1, 40}});
    floor.add<bullet::Solid>();
    Entity& hero = scene.spawn({6, 0, -8});
    hero.add<Player>();
    hero.add<bullet::Character>();
    Entity& enemy = scene.spawn();
    enemy.add<bullet::Character>();
    enemy.add<Intent>();
    enemy.add<Hunter>({.keep_away = 3});
    test::step(scene, 180);
    CHECK(glm::distance(enemy.position, hero.position) == Approx(3).margin(0.4));

    const EntityId id = enemy.id();
    enemy.add<combat::Hurtbox>();
    enemy.add<combat::Team>({combat::teams::enemies});
    enemy.add<combat::Health>();
    scene.singleton<Rules>().weapons["dart"].stats = {
        .damage = 3, .rate = 1, .shots = 1, .speed = 9, .seconds = 1, .range = 5, .size = 0.1F};
    hero.add<Arsenal>({{{"dart"}}});
    hero.add<Learner>();
    hero.add<props::Collector>();
    hero.add<props::Magnet>({.radius = 4});
    test::step(scene, 90);
    CHECK(scene.find(id) == nullptr);
    CHECK(hero.get<Learner>().experience == 1);
}
#endif

TEST_CASE("combat's AI or a player takes a hunter over, and the AI drives a survivor") {
    Arena game;
    const glm::vec3 start = game.hero().position + glm::vec3(100, 0, 0);
    Entity& driven = *game.scene().spawn_prefab(GENERATE("enemy", "player"), start);
    if (GENERATE(false, true)) {
        driven.set<Player>({0});
        game.scene().input().press("right");
    } else {
        driven.remove<Player>();
        driven.add<combat::Patrol>({.points = {glm::vec2(start) + glm::vec2(200, 0)}});
    }
    game.wait(60);
    CHECK(driven.position.x - start.x == Approx(driven.get<Mover>().speed).margin(1.5));
}

TEST_CASE("a survivor takes an adventure's keys, coins and hearts, and fights its enemies") {
    Arena game;
    Scene& scene = game.scene();
    scene.add_bundle<topdown::TopDownBundle>();
    auto& health = game.hero().get<combat::Health>();
    const Entity& enemy = *scene.spawn_prefab("topdown/enemy", game.hero().position, {{"speed", 0}});
    game.wait(5);
    CHECK(health.current == 99.5F);
    const EntityId id = enemy.id();
    game.fire_once({.form = WeaponForm::pulse});
    CHECK(scene.find(id) == nullptr);

    health.current = 50;
    const int coins = scene.session<props::Inventory>().count("coin");
    for (const char* prefab : {"key", "coin", "heart", "food"}) scene.spawn_prefab(prefab, game.hero().position);
    game.wait(30);
    CHECK(scene.session<props::Inventory>().count("key") == 1);
    CHECK(scene.session<props::Inventory>().count("coin") == coins + 1);
    CHECK(health.current == 76);
}

TEST_CASE("one death is either the end of the run or a game over, and never both") {
    Arena game;
    Scene& scene = game.scene();
    const int heroes = GENERATE(0, 1, 2);
    if (heroes == 1) game.hero().add<flow::Hero>();
    if (heroes == 2) scene.spawn_prefab("player", game.hero().position, {{"index", 1}})->add<flow::Hero>();
    std::string ends;
    scene.on<RunEnded>([&](const RunEnded&) { ends += "run"; });
    scene.on<flow::GameOver>([&](const flow::GameOver&) { ends += "game"; });
    game.dummy({90, 0});
    game.wait(2);
    scene.each<Survivor>([&](Entity& one, auto&) { scene.emit(combat::Damage{.target = one.id(), .amount = 500}); });
    game.wait(60);
    CHECK(ends == (heroes > 0 ? "game" : "run"));
    CHECK(scene.count<Hunter>() == (heroes > 0 ? 0 : 1));
}

TEST_CASE("a fallen survivor draws no gem, and one who respawns has not lost the run") {
    Arena game;
    game.hero().set<combat::Mortal>(
        {.seconds = 1, .then = combat::AfterDeath::respawn, .respawn_at = game.hero().position});
    game.hero().get<combat::Health>().current = 0;
    game.wait(2);
    game.scene().spawn_prefab("gem", game.hero().position + glm::vec3(20, 0, 0));
    game.wait(50);
    CHECK(game.hero().get<Learner>().experience == 0);
    game.wait(50);
    CHECK(game.hero().get<Learner>().experience == 1);
    CHECK(game.run().outcome == RunOutcome::open);
}

} // namespace septet::survivors

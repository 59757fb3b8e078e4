#include "adventure.hpp"

namespace septet::topdown {

TEST_CASE("the hero walks no faster on a diagonal, slides along walls, and is followed") {
    Adventure game(tmx({"P" + std::string(59, '.'), std::string(60, '.'), std::string(60, '.'), std::string(60, '#')}));
    game.scene().input().press("down");
    game.scene().input().press("right");
    game.wait(15);
    CHECK(glm::length(game.hero().get<motion::Body>().velocity) == Approx(80));
    game.wait(300);
    CHECK(game.hero().position.y == 48);
    CHECK(game.hero().position.x > 280);
    const glm::vec2 view = game.scene().singleton<Camera2D>().center(Screen{});
    CHECK(view.x == Approx(game.hero().position.x).margin(12));
}

TEST_CASE("the hero slips round a corner into a gap, and never off the map") {
    Adventure game(tmx({"..#..", "P....", "..#.."}));
    game.hero().teleport({8, 21, 0});
    game.hold("right", 120);
    CHECK(game.hero().position.x == 75);
}

TEST_CASE("the hero slides on ice") {
    Adventure game(tmx({"P.________"}));
    game.hold("right", 35);
    const float let_go = game.hero().position.x;
    game.wait(60);
    CHECK(game.hero().position.x > let_go + 15);
}

TEST_CASE("a pit costs half a heart and puts the hero back on firm ground") {
    Adventure game(tmx({"P.oo."}));
    game.hold("right", 25);
    CHECK(game.hero().has<Falling>());
    game.wait(20);
    CHECK(game.hero().position.x == Approx(40));
    game.wait(100);
    CHECK(game.health() == 2.5F);
    CHECK(game.hero().position.x < 26);
    CHECK_FALSE(game.hero().has<Scale>());
}

TEST_CASE("the hero swims slowly with no sword, and only with the item that it needs") {
    Adventure game(tmx({"P.~~~~~~"}));
    game.hero().get<Walker>().swim_item = "flippers";
    game.hold("right", 25);
    game.wait(90);
    CHECK(game.health() == 2.5F);

    props::give(game.scene(), "flippers");
    game.scene().input().press("right");
    game.wait(40);
    game.tap("attack");
    CHECK(game.hero().get<motion::Body>().velocity.x == Approx(48));
    CHECK(game.hero().get<pixel::Animator>().playing.clip == "swim");
    CHECK(game.health() == 2.5F);
}

TEST_CASE("spikes hurt once for each time of grace") {
    Adventure game(tmx({"P^"}));
    game.hold("right", 45);
    CHECK(game.health() == 2);
}

TEST_CASE("one swing of the sword hits the enemy ahead once, and none behind") {
    const Properties dummy{{"ai", "still"}, {"Health.max", "5"}, {"Defense.grace", "0"}, {"Defense.knockback", "0"}};
    Adventure game(tmx({".P."}, object("enemy", {0, 0}, dummy) + object("enemy", {2, 0}, dummy)));
    game.tap("right");
    game.tap("attack");
    game.wait(40);
    for (auto [enemy, resident, health] : game.scene().query<Resident, combat::Health>()) {
        CHECK(health.current == (enemy.position.x > 24 ? 4 : 5));
    }
    CHECK(game.health() == 3);
}

TEST_CASE("an enemy keeps out of pits, unless it is knocked in") {
    Adventure game(
        tmx({"P.oo."}, object("enemy", {4, 0}) + object("enemy", {1, 0}, {{"ai", "still"}, {"health", "9"}})));
    game.tap("right");
    game.tap("attack");
    game.wait(240);
    REQUIRE(game.scene().count<Resident>() == 1);
    CHECK(game.scene().first<Resident>()->position.x == Approx(69));
}

TEST_CASE("the hookshot pulls the hero over a pit to a post, and comes back from a wall") {
    Adventure game(tmx({"#Pooo.."}, object("post", {6, 0})));
    props::give(game.scene(), "hookshot");
    game.tap("left");
    game.tap("tool");
    game.wait(30);
    CHECK(game.hero().position.x < 24);
    game.tap("right");
    game.tap("tool");
    game.wait(70);
    CHECK(game.hero().position == glm::vec3(92, 12, 0));
    CHECK(game.health() == 3);
    CHECK(game.scene().count<Hookshot>() == 0);
}

TEST_CASE("the hookshot fetches a pickup, and stuns an enemy") {
    Adventure game(tmx({"Poo...."}, object("key", {3, 0}) + object("enemy", {5, 0}, {{"ai", "still"}})));
    props::give(game.scene(), "hookshot");
    game.tap("right");
    game.tap("tool");
    game.wait(40);
    CHECK(game.held("key") == 1);
    game.tap("tool");
    game.wait(30);
    CHECK_FALSE(combat::can_act(*game.scene().find_named("enemy")));
}

TEST_CASE("tools are selected in turn, and use up their ammunition") {
    Adventure game(tmx({"P......"}, object("enemy", {5, 0}, {{"ai", "still"}})));
    props::give(game.scene(), "bow");
    props::give(game.scene(), "arrow");
    game.tap("right");
    props::give(game.scene(), "hookshot");
    game.wait(1);
    CHECK(game.hero().get<ToolSlots>().selected == "hookshot");
    game.tap("jump");
    for (int i = 0; i < 2; ++i) game.hold("tool", 40);
    CHECK(game.held("arrow") == 0);
    CHECK(game.scene().find_named("enemy")->get<combat::Health>().current == 1);
}

TEST_CASE("an ice rod is a platform, a lifetime and a slippery surface") {
    Adventure game(tmx({"P~~"}), [](Scene& scene) {
        scene.singleton<props::Items>().define("rod", {.tool = "floe"});
        const auto floe = [](Entity& entity) {
            entity.add<Placed>();
            entity.add<Lifetime>({2});
        };
        scene.prefabs().add("floe", "platform", floe, {{"ice", true}});
        props::give(scene, "rod");
    });
    game.tap("right");
    game.hold("tool", 15);
    game.hold("right", 7);
    game.hero().teleport({24, 12, 0});
    game.hero().get<motion::Body>().velocity = {};
    game.wait(30);
    CHECK(game.hero().get<Walker>().surface == Surface::ice);
    game.wait(90);
    CHECK(game.hero().get<Walker>().surface == Surface::water);
}

TEST_CASE("a thrown pot hurts an enemy and leaves its drop, and a sword cuts a bush and flips a switch") {
    Adventure game(tmx({"P....", "....."}, object("pot", {1, 0}, {{"drops", "key"}}) + object("bush", {0, 1}) +
                                               object("switch", {1, 1}, {{"flag", "struck"}}) +
                                               object("enemy", {3, 0}, {{"ai", "still"}, {"drops", ""}})));
    game.hold("right", 3);
    game.hold("interact", 15);
    game.tap("attack");
    game.wait(90);
    CHECK(game.scene().find_named("enemy") == nullptr);
    CHECK(game.scene().count<props::Pickup>() == 1);
    game.tap("down");
    game.hold("attack", 20);
    CHECK(game.scene().count<props::Breakable>() == 0);
    CHECK(game.flags().is_set("struck"));
}

TEST_CASE("an enemy that brushes past breaks no pot and flips no switch") {
    Adventure game(tmx({"P......"}, object("pot", {5, 0}) +
                                        object("switch", {6, 0}, {{"flag", "struck"}, {"latches", "true"}}) +
                                        object("enemy", {4, 0}, {{"ai", "still"}, {"flies", "true"}})));
    game.scene().find_named("enemy")->teleport({96, 16, 0});
    game.wait(30);
    CHECK(game.scene().count<props::Breakable>() == 1);
    CHECK_FALSE(game.flags().is_set("struck"));
}

TEST_CASE("a dying hero opens nothing") {
    Adventure game(tmx({"P."}, object("chest", {1, 0}, {{"item", "key"}})));
    game.tap("right");
    game.hero().get<combat::Health>().current = 0;
    game.wait(2);
    game.tap("interact");
    CHECK(game.held("key") == 0);
}

TEST_CASE("a hit flashes, blinks, shakes and throws sparks, and plays the same without them") {
    const auto play = [](bool shown) {
        Adventure game(tmx({"..P.."}, object("enemy", {4, 0})),
                       [&](Scene& scene) { scene.enable_system<feedback::FeedbackSystem>(shown); });
        for (int i = 0; i < 200 && game.health() == 3; ++i) game.wait(1);
        CHECK(game.hero().has<pixel::Flash>() == shown);
        CHECK(game.hero().has<pixel::Blink>() == shown);
        CHECK((pixel::particle_count(game.scene()) > 0) == shown);
        CHECK((game.scene().singleton<pixel::ScreenShake>().seconds > 0) == shown);
        game.wait(100);
        return game.hero().position;
    };
    CHECK(play(true) == play(false));
}

} // namespace septet::topdown

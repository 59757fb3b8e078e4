#include "adventure.hpp"

namespace septet::topdown {

TEST_CASE("a long sword reaches over water, and not through a wall") {
    const std::string row = GENERATE("P#   ", "P~   ");
    Adventure game(tmx({" #   ", row, " #   "}, object("enemy", {2, 1}, {{"ai", "still"}, {"health", "9"}})));
    game.hero().get<Sword>().reach = 40;
    game.tap("right");
    game.tap("attack");
    game.wait(20);
    CHECK(game.scene().first<Resident>()->get<combat::Health>().current == (row[1] == '#' ? 9 : 8));
}

TEST_CASE("a hero who is fast enough to cross them in a step is caught by spikes, a pit and a trigger") {
    const std::string row = GENERATE("P  ^        ", "P  o        ");
    Adventure game(tmx({row}, object("trigger", {2, 0}, {{"flag", "passed"}}, {1, 1})));
    game.hero().get<motion::Body>().drift.x = 9000;
    game.wait(60);
    CHECK(game.flags().is_set("passed"));
    CHECK(game.health() == (row[3] == '^' ? 2 : 2.5F));
}

TEST_CASE("a fast hero leaves by the first of two exits that it passes") {
    Adventure game(
        tmx({"          P ", "            ", "            "}, object("exit", {3, 0}, {{"spawn", "sign"}}, {1, 1}) +
                                                                  object("exit", {7, 0}, {{"spawn", "spawn"}}, {1, 1}) +
                                                                  object("sign", {1, 2}) + object("spawn", {8, 2})));
    game.hero().get<motion::Body>().drift.x = -9000;
    game.wait(90);
    CHECK(game.hero().position.x == 136);
}

TEST_CASE("of two heroes who rest in one step, the first lights a checkpoint") {
    Adventure game(tmx({"P     "}, object("checkpoint", {2, 0}) + object("checkpoint", {4, 0})));
    std::vector<const flow::SavePoint*> points;
    game.scene().each<const flow::SavePoint>([&](Entity& entity, const flow::SavePoint& point) {
        game.scene().emit(props::Used{game.hero().id(), entity.id()});
        points.push_back(&point);
    });
    game.wait(1);
    CHECK((points.at(0)->lit && !points.at(1)->lit));
}

TEST_CASE("a pot and a hook that fly very fast miss nothing") {
    Adventure game(tmx({"P           ", "            "},
                       object("pot", {1, 0}) + object("enemy", {4, 0}, {{"ai", "still"}, {"health", "9"}})));
    game.scene().first<props::Liftable>()->set<props::Liftable>({.speed = 9000, .range = 160});
    game.hold("right", 10);
    game.tap("interact");
    game.wait(15);
    game.tap("interact");
    game.wait(5);
    CHECK(game.scene().first<Resident>()->get<combat::Health>().current == 7);

    game.scene().spawn_prefab("key", game.hero().position + glm::vec3(30, 0, 0));
    combat::shoot(game.hero(), "hookshot", {1, 0}, game.hero().position)->get<Hookshot>().speed = 9000;
    game.wait(30);
    CHECK(game.held("key") == 1);
}

} // namespace septet::topdown

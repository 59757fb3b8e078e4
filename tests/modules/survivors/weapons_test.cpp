#include "arena.hpp"

namespace septet::survivors {
namespace {

/// A plain aimed weapon with some more stats, as JSON.
Weapon weapon_with(const std::string& fields) {
    return from_value<Weapon>(parse_json("{" + fields + "}", "weapon"));
}

std::vector<float> damages(const std::vector<Entity*>& dummies) {
    std::vector<float> all(dummies.size());
    std::ranges::transform(dummies, all.begin(), [](const Entity* dummy) { return damage_to(*dummy); });
    return all;
}

} // namespace

TEST_CASE("a shot hits the nearest enemy once, and passes through as many as it pierces, at any speed") {
    Arena game;
    const int pierce = GENERATE(0, 1, 2);
    const int speed = GENERATE(100, 9000);
    const std::vector row{&game.dummy({90, 0}), &game.dummy({70, 0}), &game.dummy({50, 0}), &game.dummy({30, 0})};
    game.fire_once(weapon_with(R"("pierce": )" + std::to_string(pierce) + R"(, "speed": )" + std::to_string(speed)));
    CHECK(damages(row) == std::vector<float>{0, pierce > 1 ? 10.0F : 0.0F, pierce > 0 ? 10.0F : 0.0F, 10});
}

TEST_CASE("of many carriers that fire in one step, each hits the enemy nearest to it") {
    Arena game;
    game.scene().singleton<Rules>().weapons["gun"] = weapon_with(R"("range": 40, "rate": 0.1)");
    std::vector<Entity*> near;
    std::vector<Entity*> far;
    for (int i = 0; i < 12; ++i) {
        const glm::vec2 offset{i * 90 - 500, 200};
        game.scene().spawn(game.hero().position + glm::vec3(offset, 0)).add<Arsenal>({.weapons = {{"gun"}}});
        far.push_back(&game.dummy(offset - glm::vec2(32, 0)));
        near.push_back(&game.dummy(offset + glm::vec2(24, 0)));
    }
    game.wait(40);
    CHECK(damages(near) == std::vector<float>(12, 10));
    CHECK(damages(far) == std::vector<float>(12, 0));
}

TEST_CASE("a chain leaps from enemy to enemy within reach, for half the damage and never back") {
    Arena game;
    const std::vector line{&game.dummy({40, 0}), &game.dummy({40, 30}), &game.dummy({40, 65}), &game.dummy({40, 150})};
    game.fire_once(weapon_with(R"("chain": 5)"));
    CHECK(damages(line) == std::vector<float>{10, 5, 5, 0});
}

TEST_CASE("a shot with a bounce glances off an enemy towards the next") {
    Arena game;
    const std::vector three{&game.dummy({40, 0}), &game.dummy({40, 70}), &game.dummy({-20, 110})};
    game.fire_once(weapon_with(R"("bounce": 1)"));
    CHECK(damages(three) == std::vector<float>{10, 10, 0});
}

TEST_CASE("a wall stops a shot, or with a bounce sends it back") {
    Arena game;
    const int bounce = GENERATE(0, 1);
    game.fill({{3, -2}, {1, 5}});
    const std::vector both{&game.dummy({90, 0}), &game.dummy({-40, 0})};
    game.fire_once(weapon_with(R"("form": "ahead", "bounce": )" + std::to_string(bounce)));
    CHECK(damages(both) == std::vector<float>{0, bounce > 0 ? 10.0F : 0.0F});
}

TEST_CASE("an aimed weapon passes over a nearer enemy that is behind a wall") {
    Arena game;
    game.fill({{1, -1}, {1, 3}});
    const std::vector both{&game.dummy({40, 0}), &game.dummy({-90, 0})};
    game.fire_once({});
    CHECK(damages(both) == std::vector<float>{0, 10});
}

TEST_CASE("a shot splits once into lesser ones, which spare what it hit") {
    Arena game;
    const std::vector three{&game.dummy({40, 0}), &game.dummy({70, 30}), &game.dummy({70, -30})};
    game.fire_once(weapon_with(R"("split": 2)"));
    CHECK(damages(three) == std::vector<float>{10, 5, 5});
}

TEST_CASE("of any number of extra shots, one flies true") {
    Arena game;
    const int shots = GENERATE(2, 3, 4);
    const Entity& far = game.dummy({150, 0});
    int launched = 0;
    game.scene().prefabs().extend("missile", [&](Entity&) { ++launched; });
    game.fire_once(weapon_with(R"("shots": )" + std::to_string(shots)));
    CHECK(launched == shots);
    CHECK(damage_to(far) == 10);
}

TEST_CASE("a shot in orbit hits an enemy on its circle once each time round") {
    Arena game;
    const std::vector two{&game.dummy({0, 40}), &game.dummy({0, 70})};
    game.fire_once(weapon_with(R"("form": "orbit", "range": 40, "speed": 251, "seconds": 3)"));
    CHECK(damages(two) == std::vector<float>{30, 0});
}

TEST_CASE("a pulse hits all round the survivor, and a strike falls only in range") {
    Arena game;
    const std::vector four{&game.dummy({20, 0}), &game.dummy({0, -30}), &game.dummy({100, 0}), &game.dummy({200, 0})};
    game.fire_once(weapon_with(R"("form": "pulse", "size": 40)"));
    CHECK(damages(four) == std::vector<float>{10, 10, 0, 0});
    game.fire_once(weapon_with(R"("form": "strike", "shots": 6, "range": 120)"));
    const std::vector<float> after = damages(four);
    CHECK(after[0] + after[1] + after[2] == 80);
    CHECK(after[3] == 0);
}

TEST_CASE("a weapon holds its fire with nothing in range, and then fires at its rate") {
    Arena game;
    game.scene().singleton<Rules>().weapons["tried"] = weapon_with(R"("rate": 4, "damage": 0)");
    game.hero().get<Arsenal>().weapons = {{"tried"}};
    int volleys = 0;
    game.scene().on<WeaponFired>([&](const WeaponFired&) { ++volleys; });
    game.dummy({200, 0});
    game.wait(60);
    CHECK(volleys == 0);
    game.dummy({100, 0});
    game.wait(300);
    CHECK(volleys == 20);
}

TEST_CASE("upgrades add and then scale, for their weapon or for all, within limits") {
    Arena game(R"("waves": [], "upgrades": {
        "heavy": {"weapon": "shot", "add": {"damage": 5, "shots": 100}, "percent": {"damage": 50, "rate": -500}},
        "might": {"percent": {"damage": 25}, "speed": 5, "health": 20}})");
    for (const char* name : {"heavy", "might", "might"}) give_upgrade(game.hero(), name);
    const WeaponStats shot = stats_of(game.hero(), "shot");
    CHECK(shot.damage == 30);
    CHECK(shot.shots == 32);
    CHECK(shot.rate == 0);
    CHECK(stats_of(game.hero(), "blade").damage == 12);
    CHECK(game.hero().get<Mover>().speed == 80);
    CHECK(game.hero().get<combat::Health>().current == 140);
    CHECK_THAT(error_of([&] { give_upgrade(game.hero(), "mihgt"); }), mentions("did you mean \"might\""));
}

TEST_CASE("combat's hitboxes and explosions hurt hunters too") {
    Arena game;
    const std::vector two{&game.dummy({60, 0}), &game.dummy({-60, 0})};
    game.scene().spawn(two[0]->position).add<combat::Hitbox>({.damage = 3});
    game.scene().spawn(two[1]->position).add<combat::Explosion>({.damage = 4});
    game.wait(3);
    CHECK(damages(two) == std::vector<float>{3, 4});
}

} // namespace septet::survivors

#include "arena.hpp"

namespace septet::rpg::test {
using namespace septet::test;
namespace {

/// Three against three on random ground, with both sides thinking. Gives the final state.
std::string fight_at_random(std::uint64_t seed) {
    Random random(seed);
    const std::string letters = "....,1~#";
    std::vector<std::string> rows(7, ".......");
    for (std::size_t y = 1; y < 6; ++y) {
        for (std::size_t x = 1; x < 6; ++x) rows[y][x] = random.pick(letters);
    }
    Arena arena(seed % 4 == 0 ? std::vector<std::string>() : rows, seed);
    const std::array<std::string, 4> kinds{"hero", "witch", "orc", "imp"};
    for (int i = 0; i < 3; ++i) {
        arena.ally(random.pick(kinds), seed % 4 == 0 ? std::nullopt : std::optional(glm::ivec2(0, i * 2)));
        arena.foe(random.pick(kinds), seed % 4 == 0 ? std::nullopt : std::optional(glm::ivec2(6, i * 2)));
    }
    arena.scene.on<TurnStarted>([&](const TurnStarted&) {
        std::vector<glm::ivec2> taken;
        arena.scene.each<const Fighter>([&](const Entity& entity, const Fighter& fighter) {
            if (fighter.health < 0 || fighter.health > stats_of(entity).health || fighter.mana < 0)
                FAIL("out of range");
            if (fighter.health == 0) return;
            if (std::ranges::find(taken, fighter.cell) != taken.end()) FAIL("two in one cell");
            taken.push_back(fighter.cell);
        });
    });
    arena.start_thinking();
    arena.run_to_end();
    CHECK(arena.outcome.has_value());
    return to_json(dump(arena.scene));
}

} // namespace

TEST_CASE("the AI fells a foe when it can") {
    Arena arena;
    arena.ally("hero");
    Entity& weak = arena.ally("witch");
    health(weak) = 6;
    CHECK(think(arena.foe("orc")) == Order{Order::Kind::skill, weak.get<Fighter>().cell, "hit"});
}

TEST_CASE("the AI heals a grave wound, but not a scratch") {
    Arena arena;
    arena.ally("hero");
    const Entity& witch = arena.foe("witch");
    Entity& orc = arena.foe("orc");
    health(orc) = 26;
    CHECK(think(witch).skill == "blast");
    health(orc) = 5;
    CHECK(think(witch) == Order{Order::Kind::skill, orc.get<Fighter>().cell, "mend"});
    health(orc) = 0;
    CHECK(think(witch).skill == "raise");
}

TEST_CASE("the AI keeps a potion for a grave wound, also when it has nothing else to do") {
    Arena arena({".#."});
    arena.scene.session<props::Inventory>().counts["potion"] = 1;
    Entity& archer = arena.ally("archer", {{0, 0}});
    arena.foe("orc", {{2, 0}});
    health(archer) = 22;
    CHECK(think(archer) == Order{});
    health(archer) = 8;
    CHECK(think(archer).skill == "potion");
}

TEST_CASE("the AI does not feed a foe its element") {
    Arena arena;
    health(arena.foe("imp")) = 10;
    CHECK(think(arena.ally("witch")).skill == "hit");
}

TEST_CASE("the AI aims between two foes to catch both") {
    Arena arena({"~~~.", "....", "~~~."});
    const Entity& witch = arena.foe("witch", {{0, 1}});
    arena.ally("orc", {{3, 0}});
    arena.ally("orc", {{3, 2}});
    CHECK(think(witch) == Order{Order::Kind::skill, {3, 1}, "blast"});
}

TEST_CASE("the AI goes round a wall, also when that first leads away") {
    Arena arena({".#.", ".#.", ".#.", ".#.", "..."});
    arena.ally("hero", {{2, 0}});
    CHECK(think(arena.foe("hero", {{0, 0}})) == Order{Order::Kind::move, {0, 3}});
}

TEST_CASE("the AI queues behind an ally that fills the passage") {
    Arena arena({"......"});
    arena.ally("hero", {{0, 0}});
    arena.foe("orc", {{1, 0}});
    CHECK(think(arena.foe("orc", {{4, 0}})) == Order{Order::Kind::move, {2, 0}});
}

TEST_CASE("an archer backs away to shoot") {
    Arena arena({"......"});
    arena.ally("hero", {{0, 0}});
    CHECK(think(arena.foe("archer", {{1, 0}})) == Order{Order::Kind::move, {4, 0}});
}

TEST_CASE("with no way to its foe the AI guards or waits") {
    Arena arena({"..#."});
    arena.ally("hero", {{3, 0}});
    CHECK(think(arena.foe("hero", {{0, 0}})).skill == "guard");
    CHECK(think(arena.foe("orc", {{1, 0}})) == Order{});
}

TEST_CASE("random battles keep the rules, come to an end, and repeat exactly") {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        INFO("seed " << seed);
        CHECK(fight_at_random(seed) == fight_at_random(seed));
    }
}

} // namespace septet::rpg::test

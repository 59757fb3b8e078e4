#include "level.hpp"

namespace septet::platformer {
namespace {

TEST_CASE("a hero with more health takes several hits, with a moment of grace after each, and then respawns whole") {
    Level level({"......", "P.....", "######"});
    level.player->set<combat::Health>({3});
    const int& deaths = level.count<Killed>();
    level.player->teleport({72, 32, 0});
    level.spawn("hazard", {72, 32});
    level.step(30);
    CHECK(level.player->get<combat::Health>().current == 2);
    level.until([&] { return deaths == 1; });
    level.until([&] { return !level.player->has<Dead>(); });
    CHECK(level.player->get<combat::Health>().current == 3);
    CHECK(level.player->position.x == 8);
}

TEST_CASE("a hero whose health is set to zero is killed once, and respawns") {
    Level level({"P.....", "######"});
    const int& deaths = level.count<Killed>();
    const int& returns = level.count<Respawned>();
    level.player->get<combat::Health>().current = 0;
    level.step(60);
    CHECK(std::pair(deaths, returns) == std::pair(1, 1));
    CHECK(combat::can_act(*level.player));
}

TEST_CASE("a saved game goes on from the last checkpoint") {
    const Services services = test::with_files({{"a.tmx", R"(<map orientation="orthogonal" width="20" height="4"
        tilewidth="16" tileheight="16"><objectgroup name="walls"><object id="1" y="48" width="320" height="16"/>
        </objectgroup><objectgroup><object id="2" type="player" x="16" y="48"><point/></object>
        <object id="3" type="checkpoint" x="96" y="48"><point/></object></objectgroup></map>)"}})
                                  .completed();
    Level level({"."}, services);
    maps::load(level.scene, "a.tmx");
    level.hold("right", 90);
    save_game(level.scene, "a");

    Level later({"."}, {.files = services.files, .saves = services.saves});
    load_game(later.scene, "a");
    REQUIRE(maps::resume(later.scene));
    later.step(2);
    CHECK(later.scene.first<Player>()->position == glm::vec3(96, 48, 0));
    CHECK(later.scene.first<Checkpoint>()->get<Checkpoint>().active);
}

} // namespace
} // namespace septet::platformer

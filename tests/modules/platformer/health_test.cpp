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
    level.until([&] { return !level.player->has<combat::Dying>(); });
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

TEST_CASE("whatever has a Respawn is killed by a hazard, is told by what, and comes back") {
    Level level({"......", "######"});
    std::vector<EntityId> killers;
    level.scene.on<Killed>([&](const Killed& killed) { killers.push_back(killed.by); });
    Entity& ball = level.scene.spawn({8, 16, 0});
    ball.add<motion::Collider>({.layer = motion::layer::players});
    ball.add<Respawn>();
    const EntityId hazard = level.spawn("hazard", {72, 16}).id();
    level.step(2);
    ball.teleport({72, 16, 0});
    level.step(60);
    CHECK(killers == std::vector{hazard});
    CHECK(ball.position == glm::vec3(8, 16, 0));
}

TEST_CASE("a hero who stays dead ends the game, and runs again when that restarts") {
    Level level({"P.....", "######"});
    const int& game_overs = level.count<flow::GameOver>();
    level.player->get<combat::Mortal>().then = combat::AfterDeath::remain;
    level.hold("right", 20);
    kill(*level.player);
    level.step(150);
    CHECK(game_overs == 1);
    CHECK(level.player->position == glm::vec3(8, 16, 0));
    level.hold("right", 20);
    CHECK(level.player->position.x > 20);
}

TEST_CASE("a jump, a landing, a coin and a death each play their cue") {
    Level level({"P.....", "######"});
    std::vector<std::string> cues;
    level.scene.on<feedback::PlayCue>([&](const feedback::PlayCue& cue) {
        const auto* own = level.scene.find<feedback::CueOverrides>(cue.entity);
        cues.push_back(own != nullptr ? own->cues.at(cue.name) : cue.name);
    });
    level.hold("jump", 60);
    level.spawn("coin", {8, 16});
    level.step(2);
    kill(*level.player);
    level.step(60);
    CHECK(cues == std::vector<std::string>{"jump", "land", "coin", "death", "respawn"});
}

TEST_CASE("a checkpoint saves, and the saved game goes on from there") {
    const Services services = test::with_files({{"a.tmx", R"(<map orientation="orthogonal" width="20" height="4"
        tilewidth="16" tileheight="16"><objectgroup name="walls"><object id="1" y="48" width="320" height="16"/>
        </objectgroup><objectgroup><object id="2" type="player" x="16" y="48"><point/></object>
        <object id="3" type="checkpoint" x="96" y="48"><point/></object></objectgroup></map>)"}})
                                  .completed();
    Level level({"."}, services);
    maps::load(level.scene, "a.tmx");
    level.scene.singleton<flow::MenuSettings>().save_slot = "a";
    level.hold("right", 90);

    Level later({"."}, {.files = services.files, .saves = services.saves});
    load_game(later.scene, "a");
    REQUIRE(maps::resume(later.scene));
    later.step(2);
    CHECK(later.scene.first<Player>()->position == glm::vec3(96, 48, 0));
    CHECK(later.scene.first<Checkpoint>()->get<Checkpoint>().active);
}

} // namespace
} // namespace septet::platformer

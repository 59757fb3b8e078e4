#include "fixtures.hpp"

namespace septet::maps::test {
namespace {

struct StartingGame : Game {
    StartingGame()
        : Game({{"maps/town.tmx", tmx(objects(object(R"(id="1" type="player" x="20" y="20")") +
                                              object(R"(id="2" name="gate" type="spawn" x="30" y="10")")))},
                {"maps/cave.tmx", tmx(objects(object(R"(id="1" name="mouth" type="spawn" x="8" y="9")")))},
                {"maps/void.tmx", tmx("")}}) {}

    glm::vec2 start_at(StartPlace place) {
        scene.session<StartPlace>() = std::move(place);
        load(scene, "maps/town.tmx");
        scene.step();
        return player().position;
    }
};

} // namespace

TEST_CASE_METHOD(StartingGame, "a place to start overrides the first load, and only the first") {
    CHECK(start_at({GENERATE("maps/cave.tmx", "cave.tmx", "cave")}) == glm::vec2(8, 9));
    CHECK(scene.session<Whereabouts>().file == "maps/cave.tmx");
    CHECK(load(scene, "maps/town.tmx").name == "maps/town.tmx");
}

TEST_CASE_METHOD(StartingGame, "a spawn alone is looked for in the game's own first map") {
    CHECK(start_at({.spawn = "gate"}) == glm::vec2(30, 10));
}

TEST_CASE_METHOD(StartingGame, "a place to start that is not there is named with its flag") {
    const auto failure = [&](const StartPlace& place) { return error_of([&] { start_at(place); }); };
    CHECK(failure({"cavr.tmx"}) == "--map: no map \"cavr.tmx\"; did you mean \"cave.tmx\"?");
    CHECK(failure({"cave", "moth"}) == "--spawn: no spawn \"moth\" in maps/cave.tmx; did you mean \"mouth\"?");
    CHECK(failure({"", "harbour"}) == "--spawn: no spawn \"harbour\" in maps/town.tmx; it has \"gate\"");
    CHECK_THAT(failure({"void"}), mentions("--map: maps/void.tmx has no `player` or `spawn`"));
}

} // namespace septet::maps::test

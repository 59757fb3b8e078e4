#include "lantern.hpp"

#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/app/playtest.hpp>
#include <septet/maps.hpp>

namespace lantern::test {
using namespace septet;
using septet::test::project_file;

TEST_CASE("with a place to start, lantern skips its title, and Wren walks up to the crypt's locked door") {
    Playtest game(title_screen, {.assets = project_file("samples/lantern/assets"), .start = {"crypt", "stairs"}});
    REQUIRE(game.step_until([&] { return game.scene().first<Player>() != nullptr; }, 0.1F));
    CHECK(game.scene().singleton<maps::LoadedMap>().name == "maps/crypt.tmx");
    const glm::vec3 stairs = game.scene().first<Player>()->position;
    const std::uint64_t arrival = game.frame();
    const Image at_the_stairs = game.screenshot();

    game.press("up");
    game.step(240);
    const glm::vec3 door = game.scene().first<Player>()->position;
    CHECK(door.y < stairs.y - 80);
    game.step(30);
    CHECK(game.scene().first<Player>()->position == door);

    game.seek(arrival);
    CHECK((game.screenshot() == at_the_stairs));
    CHECK(game.warnings().empty());
}

TEST_CASE("lantern's title looks as it should") {
    Playtest game(title_screen, {.assets = project_file("samples/lantern/assets"), .window_size = {320, 180}});
    game.step(60);
    game.tap("down");
    const std::string difference = game.screenshot_difference(project_file("tests/samples/lantern/title.png"));
    INFO(difference);
    CHECK(difference.empty());
}

} // namespace lantern::test

#include <support/display.hpp>
#include <support/test.hpp>

#include <csignal>

namespace septet::test {
namespace {

/// A floor of 60 by 12 tiles between two walls, with one tile of `landmark` a little to the right of the hero.
std::string write_corridor(const TempFolder& folder, Color landmark) {
    Image tiles({32, 16}, Color::rgb(0x405060));
    for (int i = 0; i < 16 * 16; ++i) tiles.at({16 + i % 16, i / 16}) = landmark;
    folder.write("tiles.png", tiles.to_png());

    std::string walls;
    for (int cell = 0; cell < 60 * 12; ++cell) {
        const bool border = cell < 60 || cell >= 60 * 11 || cell % 60 == 0 || cell % 60 == 59;
        walls += std::string(cell > 0 ? "," : "") + (cell == 60 * 3 + 25 ? "2" : border ? "1" : "0");
    }
    return folder.write("corridor.tmx",
                        R"(<map orientation="orthogonal" width="60" height="12" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
            <image source="tiles.png" width="32" height="16"/>
        </tileset>
        <layer name="walls" width="60" height="12"><data encoding="csv">)" +
                            walls + R"(</data></layer>
        <objectgroup name="things"><object id="1" type="player" x="320" y="104"><point/></object></objectgroup>
        </map>)");
}

} // namespace

TEST_CASE("real keys walk the hero of septet play, the camera follows, and a headless replay ends the same") {
    const Color landmark = Color::rgb(0xff00fe);
    const TempFolder folder;
    const std::string map = write_corridor(folder, landmark);
    const VirtualDisplay display;
    Process game({built("septet"), "play", map, "--record", folder / "walk.input", "--dump", folder / "seen.json"},
                 display.options());
    display.focus(".");

    IntRect start;
    REQUIRE(eventually([&] {
        start = box_of(display.picture(), landmark);
        return !start.empty();
    }));
    display.xdotool({"keydown", "Right"});
    CHECK(eventually([&] { return box_of(display.picture(), landmark).position.x < start.position.x - 60; }));
    game.send_signal(SIGINT);
    const Outcome outcome = game.wait();
    REQUIRE(outcome.err.empty());
    REQUIRE(outcome.status == 0);

    const Value seen = parse_json(folder.read("seen.json"), "seen.json");
    const Value::List& entities = seen.at("entities").as_list();
    const auto hero =
        std::ranges::find_if(entities, [](const Value& entity) { return entity.at("prefab") == "player"; });
    REQUIRE(hero != entities.end());
    CHECK(hero->at("position").as_list().at(0).as_real() > 335);

    const Outcome replay = run_program({built("septet"), "play", map, "--headless", "--input", folder / "walk.input",
                                        "--dump", folder / "unseen.json"});
    CHECK(replay.status == 0);
    CHECK(folder.read("unseen.json") == folder.read("seen.json"));
}

} // namespace septet::test

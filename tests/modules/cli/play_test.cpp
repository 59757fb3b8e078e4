#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

/// The cells of a walled room of 12 by 6.
std::string room_cells() {
    std::string cells;
    for (int i = 0; i < 12 * 6; ++i) {
        const bool wall = i < 12 || i >= 60 || i % 12 == 0 || i % 12 == 11;
        cells += std::string(i > 0 ? "," : "") + (wall ? "1" : "0");
    }
    return cells;
}

std::string tiled_room(const std::string& object_class, int tile = 16) {
    const std::string size = R"(tilewidth=")" + std::to_string(tile) + R"(" tileheight=")" + std::to_string(tile) + '"';
    const std::string at = std::to_string(tile * 3);
    return R"(<map version="1.10" orientation="orthogonal" width="12" height="6" )" + size + ">" +
           R"(<tileset firstgid="1" name="t" tilecount="1" columns="0" )" + size + R"(><tile id="0"/></tileset>)" +
           R"(<layer id="1" name="walls" width="12" height="6"><data encoding="csv">)" + room_cells() +
           "</data></layer>" + R"(<objectgroup id="2" name="things"><object id="1" name="start" type=")" +
           object_class + R"(" x=")" + at + R"(" y=")" + at + R"("><point/></object></objectgroup></map>)";
}

std::string ldtk_room() {
    return R"({"jsonVersion": "1.5.3", "externalLevels": false,
        "defs": {"tilesets": [], "entities": [], "layers": [
            {"uid": 1, "identifier": "Things", "__type": "Entities", "intGridValues": []},
            {"uid": 2, "identifier": "Walls", "__type": "IntGrid", "intGridValues": [{"value": 1, "color": "#888888"}]}]},
        "levels": [{"identifier": "Room", "iid": "room", "uid": 0, "worldX": 0, "worldY": 0, "pxWid": 192, "pxHei": 96,
            "__bgColor": "#202030", "fieldInstances": [], "layerInstances": [
            {"__identifier": "Things", "__type": "Entities", "layerDefUid": 1, "__cWid": 12, "__cHei": 6,
             "__gridSize": 16, "entityInstances": [{"__identifier": "Player", "iid": "hero", "__pivot": [0.5, 1],
                "px": [48, 48], "width": 16, "height": 16, "fieldInstances": []}]},
            {"__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 2, "__cWid": 12, "__cHei": 6,
             "__gridSize": 16, "intGridCsv": [)" +
           room_cells() + "]}]}]}";
}

/// Plays a map headless, and gives where the player ends.
glm::vec2 play_to_end(const TempFolder& folder, const std::string& map, const std::string& input,
                      const std::vector<std::string>& flags) {
    std::vector<std::string> command{
        built("septet"),    "play", map, "--headless", "--input", folder.write("keys.input", input), "--dump",
        folder / "end.json"};
    command.insert(command.end(), flags.begin(), flags.end());
    const Outcome outcome = run_program(command);
    CHECK(outcome.err.empty());
    REQUIRE(outcome.status == 0);
    const Value dump = parse_json(folder.read("end.json"), "end.json");
    for (const Value& entity : dump.at("entities").as_list()) {
        if (entity.at("prefab") == Value("player")) return from_value<glm::vec3>(entity.at("position"));
    }
    FAIL("the dump has no player");
    return {};
}

} // namespace

TEST_CASE("septet play walks or runs a player to the wall of a Tiled or LDtk map") {
    const TempFolder folder;
    const std::string map =
        GENERATE(false, true) ? folder.write("room.ldtk", ldtk_room()) : folder.write("room.tmx", tiled_room("player"));
    const bool falls = GENERATE(false, true);
    const glm::vec2 end =
        play_to_end(folder, map, "1 press right\n200 release right\n",
                    falls ? std::vector<std::string>{"--kit", "platformer"} : std::vector<std::string>{});
    CHECK(end.x > 176 - 9);
    CHECK(end.x < 176 - 3);
    CHECK(end.y == (falls ? 80 : 48));
}

TEST_CASE("septet play sets a horde on a survivor, who fights back") {
    const TempFolder folder;
    const glm::vec2 end = play_to_end(folder, folder.write("room.tmx", tiled_room("player")),
                                      "1 press right\n200 release right\n", {"--kit", "survivors"});
    CHECK(end == glm::vec2(171, 48));
    const Value dump = parse_json(folder.read("end.json"), "end.json");
    CHECK(dump.at("singletons").at("Run").at("kills").as_integer() > 0);
}

TEST_CASE("septet play makes a jump as many tiles high whatever their size") {
    const TempFolder folder;
    const int tile = GENERATE(16, 64);
    const glm::vec2 end = play_to_end(folder, folder.write("room.tmx", tiled_room("player", tile)),
                                      "60 press jump\n72 release jump\n", {"--kit", "platformer"});
    CHECK(5 - end.y / static_cast<float>(tile) == Approx(2.7).margin(0.2));
}

TEST_CASE("septet play says what a map with no player needs, and can start on a named object") {
    const TempFolder folder;
    const std::string map = folder.write("empty.tmx", tiled_room("spawn"));
    const Outcome outcome = run_program({built("septet"), "play", map, "--headless", "--frames", "1"});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("empty.tmx: no player") && mentions("--spawn"));
    CHECK(play_to_end(folder, map, "5 press tool\n", {"--spawn", "start"}) == glm::vec2(48, 48));
}

TEST_CASE("septet play says that a map has no walls, and shows its texts") {
    const TempFolder folder;
    const std::string map = folder.write("a.tmx", R"(<map width="8" height="4" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" type="player"/><object id="2" name="hint" x="10" y="20" width="60" height="30">
        <text wrap="1" pixelsize="22" color="#ff0000" halign="right">Go on</text></object></objectgroup></map>)");
    const Outcome outcome =
        run_program({built("septet"), "play", map, "--headless", "--frames", "1", "--dump", folder / "end.json"});
    REQUIRE(outcome.status == 0);
    CHECK_THAT(outcome.err, mentions("a.tmx: it has no walls"));
    const Value dump = parse_json(folder.read("end.json"), "end.json");
    const auto is_hint = [](const Value& entity) { return entity.at("components").find("Label") != nullptr; };
    const auto hint = std::ranges::find_if(dump.at("entities").as_list(), is_hint);
    REQUIRE(hint != dump.at("entities").as_list().end());
    const Value& label = hint->at("components").at("Label");
    CHECK(label.at("text") == Value("Go on"));
    CHECK(from_value<glm::vec2>(label.at("offset")) == glm::vec2(30, -30));
    CHECK(label.at("style").at("anchor") == Value("top_right"));
    CHECK(label.at("style").at("color") == Value("#ff0000"));
    CHECK(label.at("style").at("scale") == Value(2));
    CHECK(label.at("style").at("width") == Value(60));
}

TEST_CASE("septet play refuses a missing map and an unknown kit") {
    const TempFolder folder;
    const Outcome missing = run_program({built("septet"), "play", folder / "none.tmx", "--headless", "--frames", "1"});
    CHECK(missing.status == 1);
    CHECK_THAT(missing.err, mentions("none.tmx"));
    const Outcome kit = run_program({built("septet"), "play", "room.tmx", "--kit", "racing", "--headless"});
    CHECK(kit.status == 1);
    CHECK_THAT(kit.err, mentions("racing") && mentions("platformer"));
}

} // namespace septet::test

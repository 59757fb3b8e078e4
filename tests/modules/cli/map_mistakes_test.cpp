#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

using Properties = std::vector<std::pair<std::string, std::string>>;

/// Of Tiled's default type, which is text.
std::string as_text(const Properties& properties) {
    std::string xml = "<properties>";
    for (const auto& [name, value] : properties)
        xml.append("<property name=\"").append(name).append("\" value=\"").append(value).append("\"/>");
    return xml + "</properties>";
}

/// A floor with a player, and then these objects, whose ids count from 2.
std::string map_of(const std::vector<std::pair<std::string, Properties>>& objects, const Properties& own = {}) {
    std::string xml = R"(<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">)" +
                      as_text(own) +
                      R"(<tileset firstgid="1" name="t" tilecount="1" columns="0" tilewidth="16" tileheight="16">
        <tile id="0"/></tileset><layer name="walls"><data encoding="csv">0,0,0,0,1,1,1,1</data></layer>
        <objectgroup><object id="1" type="player" x="8" y="16"/>)";
    int id = 1;
    for (const auto& [type, properties] : objects) {
        xml += "<object id=\"" + std::to_string(++id) + "\" type=\"" + type + R"(" x="40" y="16">)" +
               as_text(properties) + "</object>";
    }
    return xml + "</objectgroup></map>";
}

struct MapFolder {
    TempFolder folder;

    Outcome septet(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), built("septet"));
        return run_program(arguments, {.folder = folder.path()});
    }
    Outcome play(const std::string& kit) const {
        return septet({"play", "a.tmx", "--kit", kit, "--headless", "--frames", "2", "--dump", "end.json"});
    }
    /// Of the last play.
    Value components_of(const std::string& prefab) const {
        const Value dump = parse_json(folder.read("end.json"), "end.json");
        for (const Value& entity : dump.at("entities").as_list()) {
            if (entity.at("prefab") == Value(prefab)) return entity.at("components");
        }
        return {};
    }
};

TEST_CASE_METHOD(MapFolder, "septet play understands numbers, ticks and directions that were typed as text") {
    folder.write("a.tmx", map_of({{"enemy", {{"Health", "9"}, {"direction", "right"}, {"Flies", "true"}}},
                                  {"door", {{"key", "true"}}}}));
    CHECK(play("topdown").err.empty());
    CHECK(components_of("enemy").at("Health").at("max") == Value(9));
    CHECK(components_of("enemy").at("Walker").at("flies") == Value(true));
    CHECK(components_of("door").at("Door").at("key") == Value("key"));
    CHECK(play("platformer").status == 0);
    CHECK(components_of("enemy").at("Pacer").at("direction") == Value(1));
}

TEST_CASE_METHOD(MapFolder, "septet play warns of what another game means by its properties, and goes on") {
    folder.write("a.tmx",
                 map_of({{"enemy", {{"direction", "up"}, {"speed", "fast"}, {"sprite", "orc"}, {"health", "7"}}},
                         {"pickup", {{"item", "potion"}}},
                         {"player", {{"index", "12"}}},
                         {"exit", {{"map", "level2"}}}},
                        {{"music", "boss"}}));
    folder.write("boss.ogg", "");
    const Outcome topdown = play("topdown");
    CHECK(topdown.status == 0);
    for (const char* part : {"a.tmx: object 2: ", "speed: expected", "no sprite \"orc\"", "\"potion\"",
                             "no map \"level2\"", "a.tmx: music: ", "did you mean \"boss.ogg\"?"})
        CHECK_THAT(topdown.err, mentions(part));
    CHECK(components_of("enemy").at("Health").at("max") == Value(7));
    CHECK(components_of("enemy").at("Walker").at("speed") == Value(36));
    CHECK(components_of("pickup").is_null());

    const Outcome platformer = play("platformer");
    CHECK(platformer.status == 0);
    CHECK_THAT(platformer.err, mentions(R"(direction: expected "left", "right", -1 or 1)"));
    CHECK(components_of("enemy").at("Pacer").at("direction") == Value(-1));
}

TEST_CASE_METHOD(MapFolder, "septet check gives a map's warnings once, from the kit that knows most of it") {
    folder.write("a.tmx", map_of({{"enemy", {{"helth", "9"}}}}, {{"musci", "a.ogg"}}));
    const Outcome topdown = septet({"check", "a.tmx"});
    CHECK(topdown.out == "a.tmx: ok (map)\n");
    CHECK(topdown.err == "warning: a.tmx: object 2: prefab \"enemy\": no argument \"helth\"; did you mean \"health\"?\n"
                         "warning: a.tmx: no property \"musci\"; did you mean \"music\"?\n");
    CHECK(play("topdown").err == topdown.err);

    folder.write("a.tmx", map_of({{"enemy", {{"stmops", "2"}}}}));
    CHECK_THAT(septet({"check", "a.tmx"}).err, mentions(R"(did you mean "stomps"?)"));
    CHECK(septet({"check", "--kit", "topdown", "a.tmx"}).err.empty());
}

TEST_CASE_METHOD(MapFolder, "septet check finds each error that loading would, in every level") {
    folder.write("a.tmx", map_of({{"chest", {{"item", "swrod"}}}, {"enemy", {{"health", "lots"}}}}));
    folder.write("b.tmx", map_of({{"player", {{"speed", "-1"}}}}));
    folder.write("all.world", R"({"type": "world", "maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": 64}]})");
    const Outcome outcome = septet({"check", "all.world"});
    CHECK(outcome.status == 1);
    for (const char* part : {"a.tmx: object 2: ", "did you mean \"sword\"?", "a.tmx: object 3: ", "b.tmx: object 2: "})
        CHECK_THAT(outcome.err, mentions(part));
}

TEST_CASE_METHOD(MapFolder, "septet check loads a map with the game's items, prefab file, scripts and known names") {
    folder.write("maps/a.tmx", map_of({{"ogre", {{"drops", "slime"}, {"Poison.seconds", "3"}}},
                                       {"chest", {{"item", "wand"}}},
                                       {"npc", {{"dialogue", "elder"}}}}));
    folder.write("game/items.json", R"({"wand": {"tool": "spark"}})");
    folder.write("game/prefabs.json", R"({"prefabs": {"ogre": {"base": "enemy", "args": {"sihgt": 9}}}})");
    folder.write("game/scripts/story.lisp", "(define (elder) (say \"Hello\"))");
    CHECK(septet({"check", "--assets", "game", "maps/a.tmx"}).status == 1);
    const Outcome map = septet({"check", "--assets", "game", "--known", "slime", "--known", "Poison", "maps/a.tmx"});
    const std::string warning = "prefabs.json:1: prefab \"ogre\": no argument \"sihgt\"; did you mean \"sight\"?\n";
    CHECK(map.status == 0);
    CHECK(map.err == "warning: " + warning);
    CHECK(septet({"check", "game/prefabs.json"}).err == "warning: game/" + warning);
}

TEST_CASE("septet check finds nothing wrong in the maps of the kits and the samples but the samples' own classes") {
    for (const char* kit : {"topdown", "platformer", "survivors"}) {
        const Outcome outcome =
            run_program({built("septet"), "check", "--known", "beacon",
                         project_file("modules/cli/kits/" + std::string(kit) + "/assets/world.tmx")});
        CHECK(outcome.status == 0);
        CHECK(outcome.err.empty());
    }
    for (const char* map : {"lantern/assets/maps/village.tmx", "lantern/assets/maps/crypt.tmx",
                            "hopper/assets/hopper.ldtk", "swarm/assets/maps/moor.tmx", "basics/jam/world.tmx"}) {
        const Outcome outcome = run_program({built("septet"), "check", project_file("samples/" + std::string(map))});
        CAPTURE(outcome.err);
        CHECK(outcome.status == 0);
        CHECK_THAT(outcome.err, !mentions("no argument") && !mentions("no property"));
    }
}

} // namespace
} // namespace septet::test

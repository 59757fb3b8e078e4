#include "fixtures.hpp"

namespace septet::maps::test {
namespace {

using ProjectFiles = std::map<std::string, std::string>;

std::string tiled_project(const std::string& types, const std::string& folders = R"(".")") {
    return R"({"folders": [)" + folders + R"(], "propertyTypes": [)" + types + "]}";
}

/// A class with one member, the whole number `n`.
std::string counter_class(const std::string& name, int value, const std::string& more = "") {
    return R"({"type": "class", "name": ")" + name + R"(", )" + more +
           R"("members": [{"name": "n", "type": "int", "value": )" + std::to_string(value) + "}]}";
}

/// `Look` comes before the types that it is made of.
const char* const look_types = R"(
    {"type": "class", "name": "Look", "members": [
        {"name": "facing", "type": "string", "propertyType": "Side", "value": "left"},
        {"name": "glow", "type": "class", "propertyType": "Glow", "value": {"radius": 5}},
        {"name": "label", "type": "string", "value": ""},
        {"name": "path", "type": "list", "value": []},
        {"name": "sound", "type": "file", "value": "sounds/hum.wav"},
        {"name": "target", "type": "object", "value": 0},
        {"name": "tint", "type": "color", "value": ""}]},
    {"type": "class", "name": "Glow", "members": [
        {"name": "color", "type": "color", "value": "#80ff0000"}, {"name": "radius", "type": "float", "value": 1}]},
    {"type": "enum", "name": "Side", "storageType": "string", "values": ["left", "right"]})";

std::string json_map_with(const std::string& properties) {
    return R"({"type": "map", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [
        {"type": "objectgroup", "objects": [{"id": 1, "name": "a", "properties": [)" +
           properties + R"(]}, {"id": 2, "name": "b"}]}]})";
}

std::string xml_class(const std::string& name, const std::string& type, const std::string& members) {
    return R"(<property name=")" + name + R"(" type="class" propertytype=")" + type + R"("><properties>)" + members +
           "</properties></property>";
}

std::string xml_map_with(const std::string& properties) {
    return tmx(objects(object(R"(id="1" name="a")", properties) + R"(<object id="2" name="b"/>)"));
}

std::string map_with_a_thing() {
    return tmx(objects(R"(<object id="1" name="a" type="thing"/>)"));
}

} // namespace

TEST_CASE("XML and JSON give the same class, with the types and the defaults of the project") {
    const std::string file = GENERATE("maps/a.tmx", "maps/a.tmj");
    Game game(ProjectFiles{
        {"game.tiled-project", tiled_project(look_types)},
        {"maps/a.tmx",
         xml_map_with(xml_class("look", "Look",
                                property("label", "#ff0000ff") + R"(<property name="path" type="list">
                <item type="file" value="x.wav"/><item type="class" propertytype="Glow"/></property>)" +
                                    property("sound", "../pop.wav", "file") + property("target", "2", "object") +
                                    property("tint", "#ff0000ff", "color")) +
                      xml_class("plain", "Look", ""))},
        {"maps/a.tmj", json_map_with(R"({"name": "look", "type": "class", "propertytype": "Look", "value": {
            "label": "#ff0000ff", "sound": "../pop.wav", "target": 2, "tint": "#ff0000ff",
            "path": [{"type": "file", "value": "x.wav"}, {"type": "class", "propertytype": "Glow", "value": {}}]}},
            {"name": "plain", "type": "class", "propertytype": "Look", "value": {}})")}});
    load(game.scene, file);
    const Value plain = json(R"({"facing": "left", "glow": {"color": "#ff000080", "radius": 5}, "label": "",
        "path": [], "sound": "sounds/hum.wav", "target": null, "tint": null})");
    Value look = plain;
    look.set("label", "#ff0000ff");
    look.set("path", json(R"(["maps/x.wav", {"color": "#ff000080", "radius": 1}])"));
    look.set("sound", "pop.wav");
    look.set("target", game.map().find("b")->entity.bits());
    look.set("tint", "#0000ff");
    CHECK(game.args("a").at("plain") == plain);
    CHECK(game.args("a").at("look") == look);
    CHECK(game.warnings.empty());
}

TEST_CASE("without a project a JSON class keeps its colours and lists, and says what cannot be known") {
    Game game(ProjectFiles{{"a.tmj", json_map_with(R"({"name": "look", "type": "class", "propertytype": "Look",
        "value": {"glow": {"tint": "#ff0000ff"}, "path": [{"type": "int", "value": 1}], "speed": 1.5}})")},
                           {"b.tmj", json_map_with(R"({"name": "look", "type": "class", "propertytype": "Look",
        "value": {"one": 1, "target": 2}})")}});
    load(game.scene, "a.tmj");
    CHECK(game.args("a").at("look") == json(R"({"glow": {"tint": "#0000ff"}, "path": [1], "speed": 1.5})"));
    CHECK(game.warnings.empty());
    load(game.scene, "b.tmj");
    REQUIRE(game.warnings.size() == 1);
    CHECK_THAT(game.warnings[0], mentions(R"(no .tiled-project in the map's folder or above it has the class "Look")"));
}

TEST_CASE("an enum is given as the project stores it, and a member whose type has changed as it was saved") {
    Game game(
        ProjectFiles{{"a.tiled-project", tiled_project(counter_class("Count", 0) + R"(,
        {"type": "enum", "name": "Side", "storageType": "string", "values": ["left", "right"]},
        {"type": "enum", "name": "Keys", "storageType": "int", "valuesAsFlags": true, "values": ["a", "b", "c"]})")},
                     {"a.tmj", json_map_with(R"({"name": "side", "type": "int", "propertytype": "Side", "value": 1},
        {"name": "keys", "type": "string", "propertytype": "Keys", "value": "a,c"},
        {"name": "gone", "type": "string", "propertytype": "Keys", "value": "d"},
        {"name": "count", "type": "class", "propertytype": "Count", "value": {"n": "many"}})")}});
    load(game.scene, "a.tmj");
    CHECK(game.args("a") ==
          json(R"({"shape": "point", "side": "right", "keys": 5, "gone": "d", "count": {"n": "many"}})"));
}

TEST_CASE("objects, tiles, layers and maps have the defaults of their classes") {
    const std::string types = counter_class("thing", 1) + "," + counter_class("area", 2, R"("useAs": ["tile"],)") + R"(,
        {"type": "class", "name": "Lava", "members": [{"name": "damage", "type": "int", "value": 3}]},
        {"type": "class", "name": "Roof", "members": [{"name": "above", "type": "bool", "value": true}]})";
    LoadedGame game(tmx(tileset(R"(<tile id="0" type="Lava"/><tile id="1" type="thing"/><tile id="2" type="thing">
        <properties>)" + property("n", "4", "int") +
                                "</properties></tile>") +
                            layer("top", "1", R"(class="Roof")") +
                            objects(R"(<object name="plain" type="thing"/><object name="tile" gid="2"/>
        <object name="marked" gid="3"/><object name="other" type="thing" gid="1"/><object name="unfit" type="area"/>)" +
                                    object(R"(name="own" gid="3")", property("n", "5", "int"))),
                        R"(width="1" height="1" class="thing")"),
                    {{"a.tiled-project", tiled_project(types)}});
    CHECK(game.map().properties == json(R"({"n": 1})"));
    CHECK(game.terrain(0, 0).damage == 3);
    CHECK(game.tilemap().find("top")->style.layer >= layers::above);
    CHECK(game.args("plain").at("n") == Value(1));
    CHECK(game.args("tile").at("n") == Value(1));
    CHECK(game.args("marked").at("n") == Value(4));
    CHECK(game.args("own").at("n") == Value(5));
    CHECK(game.args("other").find("damage") == nullptr);
    CHECK(game.args("unfit").find("n") == nullptr);
}

TEST_CASE("a map's project is the nearest above it, and of several the one that has its folder") {
    Game game(ProjectFiles{{"../out.tiled-project", tiled_project(counter_class("thing", 1))},
                           {"in/a.tiled-project", tiled_project(counter_class("thing", 2), R"("town")")},
                           {"in/b.tiled-project", tiled_project(counter_class("thing", 3), R"("caves")")},
                           {"in/caves/deep/a.tmx", map_with_a_thing()},
                           {"in/town/a.tmx", map_with_a_thing()},
                           {"a.tmx", map_with_a_thing()}});
    CHECK(load(game.scene, "in/caves/deep/a.tmx").find("a")->args.at("n") == Value(3));
    CHECK(load(game.scene, "in/town/a.tmx").find("a")->args.at("n") == Value(2));
    CHECK(game.warnings.empty());
    CHECK(load(game.scene, "a.tmx").find("a")->args.at("n") == Value(1));
    REQUIRE(game.warnings.size() == 1);
    CHECK_THAT(game.warnings[0], mentions(R"("../out.tiled-project", which a packed game would lack)"));
}

TEST_CASE("a project of Tiled 1.8 has its objects' defaults in a file of object types") {
    const std::string types = GENERATE(
        R"(<objecttypes><objecttype name="thing"><property name="n" type="int" default="7"/></objecttype></objecttypes>)",
        R"([{"name": "thing", "properties": [{"name": "n", "type": "int", "value": 7}]}])");
    LoadedGame game(map_with_a_thing(), {{"a.tiled-project", R"({"objectTypesFile": "types"})"}, {"types", types}});
    CHECK(game.args("a").at("n") == Value(7));
}

TEST_CASE("a saved project reaches the running game") {
    LoadedGame game(map_with_a_thing(), {{"a.tiled-project", tiled_project(counter_class("thing", 1))}});
    game.scene.step();
    game.scene.assets().files().write("a.tiled-project", tiled_project(counter_class("thing", 2)));
    REQUIRE(game.scene.assets().reload_changed());
    CHECK(game.args("a").at("n") == Value(2));
}

TEST_CASE("a bad project names its file and its class, and a class that holds itself ends there") {
    const auto with_member = [](const std::string& member) {
        return ProjectFiles{
            {"a.tiled-project", tiled_project(R"({"type": "class", "name": "thing", "members": [)" + member + "]}")}};
    };
    CHECK_THAT(error_in(map_with_a_thing(), with_member(R"({"name": "c", "type": "color", "value": "red"})")),
               mentions(R"(a.tiled-project:1: class "thing": property "c": "red" is no colour)"));
    const Game checking(with_member(R"({"name": "n", "type": "int", "value": "x"})"));
    CHECK(is_map_file(checking.scene, "a.tiled-project"));
    CHECK_THAT(error_of([&] { check(checking.scene, "a.tiled-project"); }), mentions(R"(class "thing": property "n")"));
    LoadedGame game(map_with_a_thing(),
                    with_member(R"({"name": "inner", "type": "class", "propertyType": "thing", "value": {}})"));
    CHECK(game.args("a").at("inner") == json("{}"));
}

} // namespace septet::maps::test

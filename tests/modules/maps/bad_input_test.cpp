#include "fixtures.hpp"

namespace septet::maps::test {
namespace {

std::string packed_layer(const std::string& compression, const std::string& data) {
    return R"(<layer name="a"><data encoding="base64" compression=")" + compression + "\">" + data + "</data></layer>";
}

} // namespace

TEST_CASE("a bad map gets one line with the file, the place and the cause") {
    const auto [inside, message] = GENERATE(table<std::string, std::string>({
        {layer("a", "1,2,3"), R"(a.tmx:3: layer "a": the data is cut short: it has 3 tiles where 8 are declared)"},
        {layer("a", "1,1,1,1,1,1,1,1,1"), "the data is too long"},
        {layer("a", "1,x"), R"(entry 2 of the data, "x", is no tile id)"},
        {layer("a", "1", R"(opacity="half")"), R"(a.tmx:3: layer "a": "opacity" must be a number)"},
        {layer("a", "1", R"(width="60000" height="60000")"), "60000 x 60000 cells are past the limit"},
        {packed_layer("lzma", "AAAA"), R"(the compression "lzma" is not supported)"},
        {packed_layer("", "AA*A"), "the data is not base64"},
        {packed_layer("zlib", "AAAAAAAA"), "the compressed data is corrupt"},
        {packed_layer("zlib", "eJxjZGBgYGKAAGYG"), "the compressed data is cut short"},
        {packed_layer("zstd", "KLUv/QRYpQAAYAEAAAAC"), "the compressed data is cut short"},
        {packed_layer("zlib", "eNrtwQENAAAAwqD3T20PBxQAAAAAAAAAAPwbIygAAQ=="),
         "the data inflates beyond the 8 tiles that are declared"},
        {packed_layer("zstd", "KLUv/QRYVAAAEAAAAQD7/znAAgNqCADE6XRw"),
         "the data inflates beyond the 8 tiles that are declared"},
        {R"(<tileset firstgid="9" source="gone.tsx"/>)", R"(a.tmx:3: the tileset "gone.tsx" is missing)"},
        {R"(<tileset firstgid="9" source="a.tmx"/>)", "this is a Tiled map, not a tileset"},
        {R"(<tileset firstgid="9" tilecount="2000000000"/>)", "past the limit"},
        {R"(<imagelayer name="sky"><image source="gone.png"/></imagelayer>)", R"(the image "gone.png" is missing)"},
        {objects(R"(<object id="1" template="gone.tx"/>)"), R"(object 1: the template "gone.tx" is missing)"},
        {objects(R"(<object id="1" x="1e30"/>)"), R"(object 1: "x" must be a number from)"},
        {objects(object("id=\"1\"", property("n", "1.5", "int"))),
         R"(object 1: property "n": "value" must be a whole)"},
        {"<layer></group>\n\n", "a.tmx:3: bad XML"},
    }));
    const std::string error = error_in(tmx(tileset() + inside));
    CHECK_THAT(error, mentions(message));
    CHECK(error.starts_with("a.tmx:"));
    CHECK(error.find('\n') == std::string::npos);
}

TEST_CASE("a map of an unsupported kind or size is refused") {
    CHECK_THAT(error_in(tmx("", R"(orientation="oblique" width="1" height="1")")),
               mentions(R"(a.tmx:1: the orientation "oblique" is not supported)"));
    CHECK_THAT(error_in(tmx("", R"(width="2000000000" height="2000000000")")), mentions("past the limit"));
    CHECK_THAT(error_in(tmx(R"(<layer><data encoding="csv"><chunk x="-60000" y="-60000" width="1" height="1">1</chunk>
        <chunk width="1" height="1">1</chunk></data></layer>)",
                            R"(infinite="1")")),
               mentions("past the limit"));
    CHECK_THAT(error_in("<html/>"), mentions("a.tmx:1: this is not a Tiled map"));
    CHECK_THAT(error_in(""), mentions("a.tmx:1: bad XML"));
    std::string deep;
    for (int i = 0; i < 5000; ++i) deep.insert(0, "<group>").append("</group>");
    CHECK_THAT(error_in(tmx(deep)), mentions("elements nest over"));
}

TEST_CASE("a tile property that cannot be understood is a warning that names its tile") {
    const std::string name = GENERATE("surface", "slope", "damage", "solid");
    const LoadedGame game(tmx(tileset(tile_with(3, property(name, "lava")))));
    REQUIRE(game.warnings.size() == 1);
    CHECK_THAT(game.warnings[0], mentions(R"(a.tmx:2: tileset "set": tile 3: ")" + name + "\" must be"));
}

TEST_CASE("what the editor opens and the game cannot draw is a warning") {
    const auto [inside, message] = GENERATE(table<std::string, std::string>({
        {tileset() + layer("a", "1,2,3,4,5,9,10,0"), R"(a.tmx:3: layer "a": cell (1, 1): tile id 9 is out of range)"},
        {tileset() + objects(R"(<object id="6" gid="99"/>)"),
         R"(a.tmx:3: layer "things": object 6: tile id 99 is out of range)"},
        {tileset(R"(<tile id="0"><animation><frame tileid="8"/></animation></tile>)"),
         "tile 0: tile id 8 is out of range"},
        {R"(<tileset firstgid="1" tilewidth="16" tileheight="16" columns="5"><image source="tiles.png"/></tileset>)",
         "its image has 4 columns and not 5"},
        {layer("a", "0,0,0,0,0,0,0,0", R"(mode="overlay")"),
         R"(a.tmx:2: layer "a": the blend mode "overlay" is drawn as normal)"},
        {objects(R"(<object id="1"><text>Hello</text></object>)"), "object 1: texts are not drawn in a scene without"},
    }));
    const LoadedGame game(tmx(inside));
    REQUIRE(game.warnings.size() == 1);
    CHECK_THAT(game.warnings[0], mentions(message));
}

TEST_CASE("a tile past a shrunken tileset draws nothing and is still a wall, and one before all tilesets is an error") {
    LoadedGame game(tmx(tileset() + layer("walls", "1,9,0,0,0,0,0,0")));
    CHECK(game.terrain(1, 0).solid);
    CHECK(game.tilemap().art.at(game.tilemap().layers[0].at({1, 0}).index()).size == glm::vec2(0));
    CHECK(game.tilemap().find("placeholder terrain") == nullptr);
    load_picture(game.scene, "a.tmx");
    CHECK(game.warnings == std::vector(2, game.warnings.at(0)));
    CHECK_THAT(error_in(tmx(R"(<tileset firstgid="5"/>)" + layer("a", "0,1,0,0,0,0,0,0"))),
               mentions(R"(a.tmx:2: layer "a": cell (1, 0): tile id 1 is out of range: no tileset has it)"));
}

TEST_CASE("a template that includes itself is an error, also through another") {
    const std::string second = GENERATE("one.tx", "two.tx");
    CHECK_THAT(error_in(tmx(objects(R"(<object template="one.tx"/>)")),
                        {{"one.tx", R"(<template><object template="two.tx"/></template>)"},
                         {"two.tx", "<template><object template=\"" + second + "\"/></template>"}}),
               mentions("two.tx:1: the template \"" + second + "\" includes itself"));
}

TEST_CASE("a map that is cut short or damaged anywhere either loads or names its file") {
    const std::string whole = tmx(
        tileset(
            tile_with(1, property("slope", "0 1")) +
            R"(<tile id="2"><objectgroup><object x="1"><polygon points="0,0 9,3 4,12"/></object></objectgroup></tile>)") +
        layer("walls", "1,2,3,0,0,536870915,0,0") +
        objects(R"(<object id="1" gid="3" x="5" y="9" width="8" height="8" rotation="30"/>)" +
                object(R"(id="2" type="exit" width="4" height="4")", property("spawn", "1", "object"))));
    REQUIRE(error_in(whole) == "no error");
    constexpr std::string_view damage = "0999-\"<e. ";
    for (std::size_t at = 0; at < whole.size(); at += 2) {
        std::string damaged = whole;
        damaged[at] = damage[at / 2 % damage.size()];
        for (const std::string& text : {damaged, whole.substr(0, at)}) {
            const std::string error = error_in(text);
            if (error != "no error" && !error.starts_with("a.tmx:")) FAIL(error);
        }
    }
}

TEST_CASE("check reads every kind of file, and finds what load would") {
    Game game({{"good.tmx", tmx(tileset() + objects(object(R"(id="1" type="thign")")))},
               {"lost.tmx", tmx(objects(object(R"(id="3" type="exit")", property("map", "god.tmx"))))},
               {"good.tsx", tileset()},
               {"bad.tsj", R"({"type": "tileset", "tilewidth": 8, "tileheight": 8, "image": "gone.png"})"},
               {"bad.tx", R"(<template><object gid="1"/></template>)"},
               {"all.world", R"({"maps": [{"fileName": "good.tmx"}, {"fileName": "lost.tmx"}]})"},
               {"map.json", R"({"tilewidth": 8, "tileheight": 8, "width": 1, "height": 1, "layers": []})"},
               {"items.json", R"({"sword": {}})"}});
    const auto checked = [&](const char* file) { return error_of([&] { check(game.scene, file); }); };
    CHECK(checked("good.tmx") == "no error");
    CHECK(game.warnings.size() == 1);
    CHECK(checked("good.tsx") == "no error");
    CHECK(checked("map.json") == "no error");
    CHECK(checked("lost.tmx") == R"(lost.tmx: object 3: no map "god.tmx"; did you mean "good.tmx"?)");
    CHECK(checked("all.world") == checked("lost.tmx"));
    CHECK_THAT(checked("bad.tsj"), mentions("gone.png"));
    CHECK_THAT(checked("bad.tx"), mentions("bad.tx:1: tile id 1 is out of range"));
    CHECK(is_map_file(game.scene, "map.json"));
    CHECK(is_map_file(game.scene, "bad.tx"));
    CHECK_FALSE(is_map_file(game.scene, "items.json"));
    CHECK(game.map().name.empty());
}

} // namespace septet::maps::test

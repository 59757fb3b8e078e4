#include "fixtures.hpp"

#include <numbers>

namespace septet::maps::test {

TEST_CASE("every encoding and compression gives the same tiles, in XML and in JSON") {
    const auto [encoding, compression, data] = GENERATE(table<std::string, std::string, std::string>({
        {"csv", "", "\r\n1, 2,0,3,\r\n0,0,0,2147483656\r\n"},
        {"base64", "", "AQAAAAIAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAAgAAIA="},
        {"base64", "zlib", "eJxjZGBgYGKAAGYGVMDBwNAAAAFUAI8="},
        {"base64", "gzip", "H4sIAAAAAAACA2NkYGBgYoAAZgZUwMHA0AAAOEwebCAAAAA="},
        {"base64", "zstd", "KLUv/QRYpQAAYAEAAAACAAMACAAAgAIAQGIMFAHpIZIS"},
    }));
    const std::vector<std::uint32_t> expected{1, 2, 0, 3, 0, 0, 0, 8};
    LoadedGame xml(tmx(tileset() + R"(<layer name="a"><data encoding=")" + encoding + "\" compression=\"" +
                       compression + "\">\n " + data + "\n</data></layer>"));
    CHECK(indices_of(xml.tilemap().layers[0]) == expected);
    CHECK(xml.tilemap().layers[0].at({3, 1}).has(Tile::flip_x));

    Value map = json(R"({"width": 4, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [{"type": "tilelayer"}],
        "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16}]})");
    Value& tiles = map.find("layers")->as_list()[0];
    tiles.set("encoding", encoding);
    tiles.set("compression", compression);
    tiles.set("data", encoding == "csv" ? json("[" + data + "]") : Value(data));
    Game game({{"a.tmj", to_json(map)}});
    load(game.scene, "a.tmj");
    CHECK(game.tilemap().layers[0].tiles == xml.tilemap().layers[0].tiles);
}

TEST_CASE("tiles may be written as elements") {
    LoadedGame game(
        tmx(tileset() + R"(<layer><data><tile gid="2"/><tile/></data></layer>)", R"(width="2" height="1")"));
    CHECK(indices_of(game.tilemap().layers[0]) == std::vector<std::uint32_t>{2, 0});
}

TEST_CASE("the four flag bits are no part of a tile's id, for objects too") {
    const std::uint32_t flags = GENERATE(range(0U, 16U)) << 28U;
    const std::string id = std::to_string(flags | 3U);
    LoadedGame game(
        tmx(tileset() + layer("a", id) + objects("<object gid=\"" + id + "\"/>"), R"(width="1" height="1")"));
    CHECK(game.tilemap().layers[0].tiles[0].bits == (flags | 3U));
    CHECK(game.tilemap().layers[1].loose.all()[0].tile.bits == (flags | 3U));
}

TEST_CASE("a tileset's margin and spacing place its tiles") {
    LoadedGame game(tmx(R"(<tileset firstgid="5" tilewidth="16" tileheight="8" margin="3" spacing="2">
        <image source="tiles.png"/></tileset>)" +
                            layer("a", "9"),
                        R"(width="1" height="1")"));
    const Tile tile = game.tilemap().layers[0].tiles[0];
    CHECK(game.tilemap().art[tile.index()].picture.source == IntRect{{21, 13}, {16, 8}});
}

TEST_CASE("a tile object stands where its tileset's alignment says") {
    const auto [alignment, x, y] = GENERATE(table<std::string, int, int>({{"unspecified", 100, 80},
                                                                          {"topleft", 100, 100},
                                                                          {"top", 80, 100},
                                                                          {"topright", 60, 100},
                                                                          {"left", 100, 90},
                                                                          {"center", 80, 90},
                                                                          {"right", 60, 90},
                                                                          {"bottomleft", 100, 80},
                                                                          {"bottom", 80, 80},
                                                                          {"bottomright", 60, 80}}));
    LoadedGame game(tmx(R"(<tileset firstgid="1" tilewidth="16" tileheight="16" objectalignment=")" + alignment +
                        R"("><image source="tiles.png"/></tileset>)" +
                        objects(R"(<object name="a" gid="1" x="100" y="100" width="40" height="20"/>)")));
    CHECK(game.position_of("a") == glm::vec2(x + 20, y + 20));
}

TEST_CASE("chunks may lie at negative coordinates") {
    LoadedGame game(tmx(tileset() + R"(<layer name="walls"><data encoding="csv">
        <chunk x="-18" y="-2" width="2" height="1">0,4</chunk><chunk x="0" y="0" width="1" height="1">2</chunk>
        </data></layer>)",
                        R"(width="4" height="2" infinite="1")"));
    CHECK(game.tilemap().layers[0].at({-17, -2}).index() == 4);
    CHECK(game.terrain(-17, -2).solid);
    CHECK(game.terrain(0, 0).solid);
    CHECK_FALSE(game.terrain(-18, -2).solid);
    CHECK(game.scene.singleton<MapBounds>().map == Rect{{-512, -256}, {768, 512}});
}

TEST_CASE("a template's tile is in the template's own tileset, and an object's values win over inherited ones") {
    const std::string tile = R"(<tile id="1" class="thing"><properties>)" + property("a", "tile") +
                             property("b", "tile") + property("c", "tile") + "</properties></tile>";
    LoadedGame game(
        tmx(tileset() + objects(object(R"(name="own" template="kit\pot.tx" x="32" y="32")", property("c", "object")) +
                                R"(<object template="kit/pot.tx" gid="1" type="area" rotation="0"/>)")),
        {{"kit/pot.tx",
          R"(<template><tileset firstgid="7" source="pots.tsx"/>)" +
              object(R"(name="pot" gid="8" width="8" height="4")",
                     property("b", "template") + property("c", "template") + property("f", "x.wav", "file")) +
              "</template>"},
         {"kit/pots.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="pots.png"/>)" + tile + "</tileset>"},
         {"kit/pots.png", png(16, 8)}});
    CHECK(game.args("own") == json(R"({"shape": "tile", "size": [8, 4], "a": "tile", "b": "template", "c": "object",
                                       "f": "kit/x.wav"})"));
    CHECK(game.map().find("own")->type == "thing");
    CHECK(game.scene.find_named("own")->get<TileSprite>().art.picture.texture.path() == "kit/pots.png");
    CHECK(game.map().find("pot")->type == "area");
    CHECK(game.scene.find_named("pot")->get<TileSprite>().art.picture.texture.path() == "tiles.png");
}

TEST_CASE("properties keep their types, also in classes and lists") {
    LoadedGame game(tmx(objects(object(
        R"(id="1" name="a")",
        property("n", "-3", "int") + property("x", "1.5", "float") + property("on", "true", "bool") +
            property("tint", "#80ff0000", "color") + property("none", "", "color") +
            "<property name=\"story\">a\nb</property>" +
            R"(<property name="stats" type="class" propertytype="Stats"><properties>)" + property("max", "4", "int") +
            R"(</properties></property><property name="loot" type="list"><item type="int" value="1"/><item value="gem"/>
        <item type="list"><item type="bool" value="false"/></item></property>)"))));
    CHECK(game.args("a") == json(R"({"shape": "point", "n": -3, "x": 1.5, "on": true, "tint": "#ff000080", "none": null,
        "story": "a\nb", "stats": {"max": 4}, "loot": [1, "gem", [false]]})"));
}

TEST_CASE("the JSON of Tiled 1.0 loads, with its properties and tiles as objects") {
    using Files = std::map<std::string, std::string>;
    Game game(Files{{"maps/a.json", R"({"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16, "version": 1,
        "properties": {"music": "a.ogg", "depth": 3}, "propertytypes": {"music": "file", "depth": "int"},
        "tilesets": [{"firstgid": 1, "image": "..\\tiles.png", "tilewidth": 16, "tileheight": 16,
            "tileproperties": {"1": {"solid": true}}, "tiles": {"0": {"animation": [{"tileid": 2, "duration": 90}]}}}],
        "layers": [{"type": "tilelayer", "name": "a", "data": [1, 2]}]})"}});
    CHECK(load(game.scene, "maps/a.json").properties == json(R"({"music": "maps/a.ogg", "depth": 3})"));
    CHECK(game.terrain(1, 0).solid);
    CHECK(game.tilemap().art[1].animation.at(0).source.position == glm::ivec2(32, 0));
    CHECK(game.tilemap().art[1].animation.at(0).milliseconds == 90);
}

TEST_CASE("every shape gives its size, points and feet") {
    LoadedGame game(tmx(R"(<objectgroup offsetx="100">
        <object name="oval" x="2" y="4" width="10" height="6"><ellipse/></object>
        <object name="pill" width="10" height="6"><capsule/></object>
        <object name="peak" x="10" y="10"><polygon points="0,0 8,0 4,-6"/></object>
        <object name="way" x="10" y="10"><polyline points="1,2 21,2"/></object>
        <object name="sign" width="20" height="10"><text wrap="1">A &amp; B</text></object>
        <object name="beam" width="20" height="4" rotation="90"/></objectgroup>)"));
    CHECK(game.args("oval") == json(R"({"shape": "ellipse", "size": [10, 6]})"));
    CHECK(game.position_of("oval") == glm::vec2(107, 10));
    CHECK(game.args("pill").at("shape") == Value("capsule"));
    CHECK(game.args("peak") ==
          json(R"({"shape": "polygon", "size": [8, 6], "points": [[110, 10], [118, 10], [114, 4]]})"));
    CHECK(game.position_of("peak") == glm::vec2(114, 10));
    CHECK(game.position_of("way") == glm::vec2(111, 12));
    CHECK(game.args("sign").at("text") == Value("A & B"));
    CHECK(game.args("beam").at("size") == json("[4, 20]"));
    CHECK(game.args("beam").at("rotation").as_real() == Approx(std::numbers::pi / 2));
    CHECK(game.position_of("beam") == glm::vec2(98, 20));
}

TEST_CASE("an isometric map's objects are put where the editor shows them") {
    LoadedGame game(R"(<map orientation="isometric" width="4" height="2" tilewidth="32" tileheight="16">)" +
                    objects(R"(<object name="a" x="16" y="0"><point/></object>)") + "</map>");
    CHECK(game.position_of("a") == glm::vec2(48, 8));
    CHECK(game.scene.singleton<MapBounds>().map == Rect{{0, 0}, {96, 48}});
}

TEST_CASE("a layer inherits its groups' offset, opacity, tint, parallax and visibility") {
    LoadedGame game(tmx(tileset() +
                        R"(<group offsetx="4" opacity="0.5" tintcolor="#ff0000" parallaxx="0.5" visible="0">)" +
                        R"(<imagelayer name="sky" offsetx="1" offsety="2" parallaxx="0.5" repeatx="1" mode="add">
        <image source="tiles.png"/></imagelayer></group>)"));
    const TileLayer& sky = *game.tilemap().find("sky");
    CHECK(sky.style.offset == glm::vec2(5, 2));
    CHECK(sky.style.tint == Color{255, 0, 0, 128});
    CHECK(sky.style.parallax == glm::vec2(0.25F, 1));
    CHECK(sky.style.blend == Blend::add);
    CHECK_FALSE(sky.style.visible);
    CHECK(sky.repeat == glm::vec2(64, 0));
}

TEST_CASE("a collection's tiles may be parts of images, with gaps between their ids") {
    const std::string set = R"(<tileset firstgid="1" name="set" tilewidth="64" tileheight="32">
        <tile id="4" x="8" y="2" width="10" height="20"><image source="tiles.png"/></tile></tileset>)";
    LoadedGame game(tmx(set + layer("a", "5"), R"(width="1" height="1")"));
    const TileArt& art = game.tilemap().art[game.tilemap().layers[0].tiles[0].index()];
    CHECK(art.picture.source == IntRect{{8, 2}, {10, 20}});
    CHECK(game.tilemap().layers[0].overhang >= 4);
    CHECK_THAT(LoadedGame(tmx(set + layer("a", "2"), R"(width="1" height="1")")).warnings.at(0),
               mentions("has no tile 1"));
}

TEST_CASE("a tileset can be drawn at the grid's size, keeping its shape") {
    LoadedGame game(tmx(R"(<tileset firstgid="1" tilewidth="64" tileheight="32" tilerendersize="grid"
        fillmode="preserve-aspect-fit"><image source="tiles.png"/></tileset>)"));
    CHECK(game.tilemap().art[1].rect_in({{0, 0}, {16, 16}}, false) == Rect{{0, 4}, {16, 8}});
}

TEST_CASE("the transparent colour is cut out of that tileset alone") {
    LoadedGame game(tmx(tileset() + R"(<tileset firstgid="9" tilewidth="16" tileheight="16">
        <image source="tiles.png" trans="ffffff"/></tileset>)"));
    CHECK(game.tilemap().art[1].picture.texture->image().at({0, 0}) == colors::white);
    CHECK(game.tilemap().art[9].picture.texture->image().at({0, 0}).a == 0);
}

TEST_CASE("a world's maps are found by name or by pattern, and know their neighbours") {
    Game game({{"w/all.world", R"({"type": "world", "maps": [{"fileName": "in/cave.tmx", "x": -64, "y": 0}],
                   "patterns": [{"regexp": "x(\\d+)-y(\\d+)\\.tmx", "multiplierX": 64, "multiplierY": 32}]})"},
               {"w/in/cave.tmx", tmx("")},
               {"w/x0-y0.tmx", tmx(objects(object(R"(type="player")")))},
               {"w/x5-y0.tmx", tmx("")}});
    CHECK(load(game.scene, "w/all.world").name == "w/x0-y0.tmx");
    REQUIRE(game.map().neighbours.size() == 1);
    CHECK(game.map().neighbours[0].bounds == Rect{{-64, 0}, {64, 32}});
    CHECK(load(game.scene, "w/all.world", {.level = "cave"}).name == "w/in/cave.tmx");
    CHECK(load_picture(game.scene, "w/all.world") == IntRect{{-64, 0}, {448, 32}});
}

TEST_CASE("a group's blend mode is not its layers'") {
    LoadedGame game(tmx(R"(<group mode="add">)" + layer("a", "0") + "</group>", R"(width="1" height="1")"));
    CHECK(game.tilemap().find("a")->style.blend == Blend::alpha);
}

TEST_CASE("hexagons of odd size lie as far apart as in the editor") {
    const auto [attributes, width, height] = GENERATE(table<std::string, int, int>({
        {R"(width="10" height="1" tilewidth="17" tileheight="16" hexsidelength="9" staggeraxis="x")", 134, 24},
        {R"(width="1" height="10" tilewidth="17" tileheight="17" hexsidelength="9" staggeraxis="y")", 24, 134},
        {R"(width="10" height="1" tilewidth="16" tileheight="16" hexsidelength="9" staggeraxis="x")", 123, 24},
        {R"(width="10" height="1" tilewidth="17" tileheight="16" hexsidelength="8" staggeraxis="x")", 124, 24},
    }));
    LoadedGame game(R"(<map orientation="hexagonal" )" + attributes + "/>");
    CHECK(load_picture(game.scene, "a.tmx").size == glm::ivec2(width, height));
}

TEST_CASE("the parallax origin acts as in the editor that saved the map") {
    const auto [version, sign] =
        GENERATE(table<std::string, float>({{"1.8.4", 1}, {"1.11.0", 1}, {"1.12.0", -1}, {"", -1}}));
    LoadedGame game(
        tmx("", R"(width="1" height="1" parallaxoriginx="30" parallaxoriginy="-8" tiledversion=")" + version + "\""));
    CHECK(game.tilemap().parallax_origin == glm::vec2(30, -8) * sign);
}

TEST_CASE("an object's class property replaces its template's whole") {
    const auto stats = [](const std::string& member) {
        return R"(<property name="stats" type="class"><properties>)" + property(member, "1", "int") +
               "</properties></property>";
    };
    LoadedGame game(tmx(objects(object(R"(name="a" template="t.tx")", stats("own")))),
                    {{"t.tx", "<template>" + object("", stats("inherited")) + "</template>"}});
    CHECK(game.args("a").at("stats") == json(R"({"own": 1})"));
}

} // namespace septet::maps::test

#include "fixtures.hpp"

namespace septet::maps::test {
namespace {

/// The tileset 1 has `tiles.png`, 2 has no image, and the layer 10 is an IntGrid.
std::string project(const std::string& members) {
    return R"({"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {"tilesets": [
        {"uid": 1, "identifier": "Set", "relPath": "tiles.png", "pxWid": 64, "pxHei": 32, "tileGridSize": 16,
         "enumTags": [{"enumValueId": "OneWay", "tileIds": [5]}],
         "customData": [{"tileId": 6, "data": "damage = 3\nladder"}, {"tileId": 7, "data": "{\"surface\": \"ice\"}"}]},
        {"uid": 2, "identifier": "Icons", "relPath": null, "pxWid": 64, "pxHei": 32, "tileGridSize": 16}],
        "layers": [{"uid": 10, "intGridValues": [{"value": 1, "identifier": null, "color": "#ff0000"},
            {"value": 4, "identifier": "Ladder"}, {"value": 5, "identifier": "slope_0_50"}]}]}, )" +
           members + "}";
}

std::string level(const std::string& name, const std::string& layers, const std::string& members = "") {
    return R"({"identifier": ")" + name + R"(", "iid": "iid-)" + name + R"(", "pxWid": 64, "pxHei": 32, )" + members +
           R"("layerInstances": [)" + layers + "]}";
}

std::string ldtk_layer(const std::string& name, const std::string& type, const std::string& members) {
    return R"({"__identifier": ")" + name + R"(", "__type": ")" + type +
           R"(", "__cWid": 4, "__cHei": 2, "__gridSize": 16, )" + members + "}";
}

std::string entities(const std::string& list) {
    return ldtk_layer("Things", "Entities", R"("entityInstances": [)" + list + "]");
}

std::string field(const std::string& name, const std::string& type, const std::string& value) {
    return R"({"__identifier": ")" + name + R"(", "__type": ")" + type + R"(", "__value": )" + value + "}";
}

/// Its feet are at (24, 16).
std::string entity(const std::string& type, const std::string& id, const std::string& fields = "") {
    return R"({"__identifier": ")" + type + R"(", "iid": ")" + id +
           R"(", "px": [16, 0], "width": 16, "height": 16, "fieldInstances": [)" + fields + "]}";
}

struct LdtkGame : Game {
    explicit LdtkGame(const std::string& levels) : Game({{"a.ldtk", project(R"("levels": [)" + levels + "]")}}) {
        load(scene, "a.ldtk");
    }
};

/// A door, whose tile of 4 x 4 has x in its red and y in its green. `definition` has its mode.
struct DoorGame : Game {
    DoorGame(const std::string& definition, int width, int height)
        : Game({{"a.ldtk", text_with(definition, width, height)}, {"tiles.png", ramp(0)}}) {
        load(scene, "a.ldtk");
    }

    const TileSprite& sprite() { return scene.find(map().objects.at(0).entity)->get<TileSprite>(); }
    /// Which of the tile's columns, or rows, each of the picture's shows.
    std::vector<int> shown_along(int axis) {
        const TileFrame& picture = sprite().art.picture;
        std::vector<int> shown;
        for (glm::ivec2 at(0); at[axis] < picture.source.size[axis]; ++at[axis]) {
            const Color color = picture.texture->image().at(picture.source.position + at);
            shown.push_back((axis == 0 ? color.r : color.g) - 2);
        }
        return shown;
    }
    static std::string ramp(std::uint8_t blue) {
        Image image({8, 8});
        for (std::uint8_t y = 0; y < 8; ++y) {
            for (std::uint8_t x = 0; x < 8; ++x) image.at({x, y}) = {x, y, blue, 255};
        }
        return image.to_png();
    }

private:
    static std::string text_with(const std::string& definition, int width, int height) {
        const std::string door = R"({"__identifier": "Thing", "defUid": 5, "px": [20, 20], "__pivot": [0.5, 1],
            "__tile": {"tilesetUid": 1, "x": 2, "y": 2, "w": 4, "h": 4}, "width": )" +
                                 std::to_string(width) + R"(, "height": )" + std::to_string(height) + "}";
        return R"({"defs": {"tilesets": [{"uid": 1, "relPath": "tiles.png"}], "entities": [{"uid": 5, )" + definition +
               R"(}]}, "levels": [)" + level("A", entities(door)) + "]}";
    }
};

} // namespace

TEST_CASE("an LDtk entity stands on its feet, whatever its pivot") {
    const float x = GENERATE(0.0F, 0.5F, 1.0F);
    const float y = GENERATE(0.0F, 0.5F, 1.0F);
    LdtkGame game(
        level("A", entities(R"({"__identifier": "Player", "px": [40, 20], "width": 20, "height": 10, "__pivot": )" +
                            to_json(to_value(glm::vec2(x, y))) + "}")));
    game.scene.step();
    CHECK(game.player().position == glm::vec3(50 - 20 * x, 30 - 10 * y, 0));
    CHECK(game.player().get<Origin>().map == "a.ldtk#A");
}

TEST_CASE("LDtk fields become arguments, and references become entities") {
    LdtkGame game(
        level("A",
              entities(entity("Thing", "one",
                              field("name", "String", R"("a")") + "," + field("Lifetime_seconds", "Float", "4") + "," +
                                  field("unset", "Int", "null") + "," +
                                  field("path", "Array<Point>", R"([{"cx": 1, "cy": 0}])") + "," +
                                  field("sound", "FilePath", R"("sounds\\a.wav")") + "," +
                                  field("friend", "EntityRef", R"({"entityIid": "two", "levelIid": "iid-A"})")) +
                       "," + entity("Thing", "two", field("name", "String", R"("b")"))),
              R"("__bgColor": "#102030", "fieldInstances": [)" + field("music", "String", R"("calm")") + "],"));
    CHECK(game.scene.find_named("a")->get<Lifetime>().seconds == 4);
    CHECK(game.args("a").find("unset") == nullptr);
    CHECK(game.args("a").at("path") == json("[[24, 16]]"));
    CHECK(game.args("a").at("sound") == Value("sounds/a.wav"));
    CHECK(from_value<EntityId>(game.args("a").at("friend")) == game.map().find("b")->entity);
    CHECK(game.map().properties == json(R"({"music": "calm"})"));
    CHECK(game.map().background == Color::rgb(0x102030));
}

TEST_CASE("an IntGrid's values are walls or what their names say, and show placeholders") {
    LdtkGame game(
        level("A", ldtk_layer("Collisions", "IntGrid", R"("layerDefUid": 10, "intGridCsv": [1,4,5,0,0,0,0,0])")));
    CHECK(game.terrain(0, 0) == Terrain{.solid = true});
    CHECK(game.terrain(1, 0) == Terrain{.ladder = true});
    CHECK(game.terrain(2, 0) == Terrain{.slope = Slope{0, 0.5F}});
    CHECK(game.tilemap().find("placeholder terrain")->at({1, 0}));
    set_tile(game.scene, "Collisions", {3, 1}, find_tile(game.scene, "Collisions", 4));
    CHECK(game.terrain(3, 1).ladder);
}

TEST_CASE("an IntGrid's auto tiles are only its look") {
    LdtkGame game(level("A", ldtk_layer("Walls", "IntGrid", R"("layerDefUid": 10, "intGridCsv": [1,0,0,0,0,0,0,0],
        "__tilesetDefUid": 1, "autoLayerTiles": [{"px": [16, 0], "src": [0, 0]}])")));
    CHECK(game.tilemap().find("Walls.tiles")->at({1, 0}));
    CHECK_FALSE(game.terrain(1, 0).solid);
    CHECK(game.tilemap().find("placeholder terrain") == nullptr);
}

TEST_CASE("enum tags and custom data make LDtk tiles special") {
    LdtkGame game(level("A", ldtk_layer("Floor", "Tiles", R"("__tilesetDefUid": 1, "gridTiles": [
        {"px": [0, 0], "src": [16, 16]}, {"px": [16, 0], "src": [32, 16]}, {"px": [32, 0], "src": [48, 16]}])")));
    CHECK(game.terrain(0, 0) == Terrain{.one_way = true});
    CHECK(game.terrain(1, 0) == Terrain{.ladder = true, .damage = 3});
    CHECK(game.terrain(2, 0) == Terrain{.surface = Surface::ice});
}

TEST_CASE("stacked and off-grid tiles are drawn in the order of the file, and layers from the last") {
    LdtkGame game(level("A", ldtk_layer("Top", "AutoLayer", R"("__tilesetDefUid": 1, "autoLayerTiles": [
        {"px": [0, 0], "src": [0, 0], "f": 3}, {"px": [0, 0], "src": [16, 0], "a": 0.5}, {"px": [20, 0], "src": [32, 0]},
        {"px": [32, 0], "src": [48, 0]}, {"px": [48, 0], "src": [0, 16]}])") +
                                 "," + ldtk_layer("Back", "Tiles", R"("visible": true)")));
    const TileLayer& top = *game.tilemap().find("Top");
    CHECK(game.tilemap().find("Back")->style.layer < top.style.layer);
    CHECK(indices_of(top) == std::vector<std::uint32_t>{1, 0, 0, 5, 0, 0, 0, 0});
    CHECK(top.at({0, 0}).bits == (1 | Tile::flip_x | Tile::flip_y));
    REQUIRE(top.loose.all().size() == 3);
    CHECK(top.loose.all()[0].opacity == 0.5F);
    CHECK(top.loose.all()[1].rect == Rect{{20, 0}, {16, 16}});
    CHECK(top.loose.all()[2].tile.index() == 4);
    set_tile(game.scene, "Top", {0, 0}, {});
    CHECK(top.loose.all().size() == 2);
}

TEST_CASE("an LDtk tileset with no image loads, and its walls still stop and show") {
    LdtkGame game(level(
        "A", ldtk_layer("Walls", "Tiles", R"("__tilesetDefUid": 2, "gridTiles": [{"px": [0, 0], "src": [16, 0]}])")));
    CHECK(game.terrain(0, 0).solid);
    CHECK(game.tilemap().find("placeholder terrain")->at({0, 0}));
}

TEST_CASE("separate level files have paths relative to the project") {
    Game game(
        {{"maps/p.ldtk",
          project(R"("levels": [{"identifier": "A", "layerInstances": null, "externalRelPath": "p/A.ldtkl"}])")},
         {"maps/p/A.ldtkl",
          level(
              "A", ldtk_layer("Floor", "Tiles", R"("__tilesetDefUid": 1)"),
              R"("bgRelPath": "sky.png", "__bgPos": {"topLeftPx": [4, 0], "scale": [2, 2], "cropRect": [1, 0, 8, 16]},)")},
         {"maps/tiles.png", png(64, 32)},
         {"maps/sky.png", png(10, 16)}});
    load(game.scene, "maps/p.ldtk");
    const LooseTile& sky = game.tilemap().find("background")->loose.all()[0];
    CHECK(sky.rect == Rect{{4, 0}, {16, 32}});
    CHECK(game.tilemap().art[sky.tile.index()].picture.source == IntRect{{1, 0}, {8, 16}});
    CHECK(game.tilemap().art[find_tile(game.scene, "Set", 0).index()].picture.texture.path() == "maps/tiles.png");
    CHECK(error_of([&] { check(game.scene, "maps/p/A.ldtkl"); }) == "no error");
}

TEST_CASE("a tileset in another format is read by the scene's decoder") {
    std::string text =
        project(R"("levels": [)" + level("A", ldtk_layer("Floor", "Tiles", R"("__tilesetDefUid": 1)")) + "]");
    text.replace(text.find("tiles.png"), 9, "tiles.aseprite");
    Game game({{"a.ldtk", text}, {"tiles.aseprite", "bytes"}});
    game.scene.singleton<ImageFormats>().decoders[".aseprite"] = [](std::string_view, std::string_view) {
        return Image({64, 32}, Color::rgb(0x123456));
    };
    load(game.scene, "a.ldtk");
    CHECK(game.tilemap().art[1].picture.texture->image().at({0, 0}) == Color::rgb(0x123456));
}

TEST_CASE("a level of several worlds is found with or without its world") {
    Game game({{"a.ldtk", project(R"("levels": [], "worlds": [{"identifier": "Sky", "levels": [)" + level("Top", "") +
                                  R"(]}, {"identifier": "Sea", "levels": [)" + level("Top", "") + "," +
                                  level("Reef", "") + "]}]")}});
    CHECK(load(game.scene, "a.ldtk").name == "a.ldtk#Sky/Top");
    CHECK(game.map().neighbours.empty());
    CHECK(load(game.scene, "a.ldtk", {.level = "Sea/Top"}).name == "a.ldtk#Sea/Top");
    CHECK(load(game.scene, "a.ldtk", {.level = "Reef"}).name == "a.ldtk#Sea/Reef");
    CHECK(error_of([&] { load(game.scene, "a.ldtk", {.level = "Sea/Ref"}); }) ==
          R"(a.ldtk: no level "Sea/Ref"; did you mean "Sea/Reef"?)");
}

TEST_CASE("walking over a level's edge leads into its neighbour at the same speed, and a restart begins there") {
    LdtkGame game(level("B", "", R"("worldX": 164, "worldY": 8,)") + "," +
                  level("Cellar", "", R"("worldX": 164, "worldDepth": -1,)") + "," +
                  level("A", entities(entity("Player", "p")), R"("worldX": 100,)"));
    CHECK(game.map().name == "a.ldtk#A");
    CHECK(game.map().neighbours.size() == 1);
    game.scene.step();
    game.player().add<motion::Body>({.velocity = {30, 0}});
    game.walk_to({63, 28});
    CHECK(game.map().name == "a.ldtk#A");
    game.walk_to({65, 28});
    step(game.scene, 20);
    CHECK(game.map().name == "a.ldtk#B");
    CHECK(game.player().position == glm::vec3(1, 20, 0));
    CHECK(game.player().get<motion::Body>().velocity == glm::vec2(30, 0));
    game.player().terminate();
    resume(game.scene);
    game.scene.step();
    CHECK(game.player().position == glm::vec3(1, 20, 0));
}

TEST_CASE("an LDtk exit names a level, or refers to an entity in it") {
    const std::string target = GENERATE(field("map", "String", R"("B")"),
                                        field("spawn", "EntityRef", R"({"entityIid": "door", "levelIid": "iid-B"})"));
    LdtkGame game(level("A", entities(entity("Player", "p") + "," + entity("Exit", "e", target))) + "," +
                  level("B", entities(entity("Spawn", "door")), R"("worldX": 900,)"));
    game.scene.step();
    game.walk_to({50, 16});
    game.walk_to({26, 16});
    step(game.scene, 30);
    CHECK(game.map().name == "a.ldtk#B");
    CHECK(game.player().position == glm::vec3(24, 16, 0));
}

TEST_CASE("a bad LDtk level names the file, the level and the layer") {
    const auto [type, members, message] = GENERATE(table<std::string, std::string, std::string>({
        {"IntGrid", R"("intGridCsv": [1, 0])", "the data is cut short"},
        {"IntGrid", R"("layerDefUid": 10, "intGridCsv": [0,0,0,0,0,3,0,0])",
         "cell (1, 1): the value 3 is out of range"},
        {"Tiles", R"("__tilesetDefUid": 7)", "the tileset with the uid 7 is missing"},
        {"Tiles", R"("__tilesetDefUid": 1, "gridTiles": [{"px": [0], "src": [0, 0]}])", R"("px" must be a list of 2)"},
        {"Voxels", R"("visible": true)", R"(the layer type "Voxels" is not supported)"},
    }));
    const std::string text = level("A", ldtk_layer("L", type, members));
    CHECK_THAT(error_of([&] { const LdtkGame game(text); }), mentions(R"(a.ldtk:7: level "A": layer "L": )" + message));
}

TEST_CASE("an entity's tile fills it in each of the editor's modes") {
    using Line = std::vector<int>;
    const auto [mode, width, height, columns, rows] = GENERATE(table<std::string, int, int, Line, Line>({
        {"Repeat", 6, 3, {0, 1, 2, 3, 0, 1}, {0, 1, 2}},
        {"NineSlice", 7, 6, {0, 1, 2, 1, 2, 1, 3}, {0, 1, 2, 2, 2, 3}},
        {"Cover", 8, 4, {0, 0, 1, 1, 2, 2, 3, 3}, {2, 2, 3, 3}},
        {"FullSizeCropped", 2, 3, {1, 2}, {1, 2, 3}},
        {"Stretch", 8, 2, {0, 1, 2, 3}, {0, 1, 2, 3}},
    }));
    DoorGame game(R"("nineSliceBorders": [2, 1, 1, 1], "tileOpacity": 0.5, "tileRenderMode": ")" + mode + "\"", width,
                  height);
    CHECK(game.shown_along(0) == columns);
    CHECK(game.shown_along(1) == rows);
    CHECK(game.sprite().placed.rect.size == glm::vec2(width, height));
    CHECK(game.sprite().placed.opacity == 0.5F);
}

TEST_CASE("a repeated tile follows its saved atlas, and one that is too large is stretched with a warning") {
    DoorGame game(R"("tileRenderMode": "Repeat")", 8, 8);
    game.scene.step();
    game.scene.assets().files().write("tiles.png", DoorGame::ramp(9));
    REQUIRE(game.scene.assets().reload_changed());
    CHECK(game.sprite().art.picture.texture->image().at({7, 7}).b == 9);
    CHECK_THAT(DoorGame(R"("tileRenderMode": "Repeat")", 5000, 8).warnings.at(0), mentions("its tile is stretched"));
}

TEST_CASE("LDtk's parallax scales a layer unless it is told not to, and never in a picture") {
    const bool scaling = GENERATE(true, false);
    Game game(std::map<std::string, std::string>{
        {"a.ldtk",
         R"({"defs": {"layers": [{"uid": 3, "parallaxFactorX": 0.25, "parallaxFactorY": 0.25, "parallaxScaling": )" +
             to_json(scaling) + R"(}]}, "levels": [)" +
             level("A", ldtk_layer("Hills", "Tiles", R"("layerDefUid": 3)")) + "]}"}});
    load(game.scene, "a.ldtk");
    CHECK(game.tilemap().find("Hills")->style.parallax == glm::vec2(0.75F));
    CHECK(game.tilemap().find("Hills")->style.scale == (scaling ? 0.75F : 1));
    load_picture(game.scene, "a.ldtk");
    CHECK(game.tilemap().find("Hills")->style.scale == 1);
}

TEST_CASE("an LDtk tile past its tileset is a warning, and an entity with no tile is a wall among walls") {
    LdtkGame game(level(
        "A",
        ldtk_layer("L", "Tiles", R"("__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [64, 0], "t": 4}])") +
            "," + ldtk_layer("Colliders", "Entities", R"("entityInstances": [)" + entity("Rock", "r") + "]")));
    REQUIRE(game.warnings.size() == 1);
    CHECK_THAT(game.warnings[0], mentions(R"(level "A": layer "L": tile id 4 at (64, 0) is out of range)"));
    CHECK(game.terrain(1, 0).solid);
}

} // namespace septet::maps::test

#include "fixtures.hpp"

namespace septet::maps::test {
namespace {

std::string shaped_tile(int id, const std::string& shapes, const std::string& properties = "") {
    return "<tile id=\"" + std::to_string(id) + "\"><properties>" + properties + "</properties><objectgroup>" + shapes +
           "</objectgroup></tile>";
}

/// An empty 5 x 5 layer of walls, and a tileset of 64 with `inside`.
std::string empty_yard(const std::string& inside = "") {
    std::string zeros;
    for (int i = 0; i < 25; ++i) zeros += "0,";
    return tmx(R"(<tileset firstgid="1" name="set" tilewidth="4" tileheight="8"><image source="tiles.png"/>)" + inside +
                   "</tileset>" + layer("walls", zeros),
               R"(width="5" height="5")");
}

Autotile first_tiles(const Scene& scene, int count) {
    Autotile material{.joins_edge = false};
    for (int id = 0; id < count; ++id) material.tiles.push_back(find_tile(scene, "set", id));
    return material;
}

} // namespace

TEST_CASE("any tile on a layer with a usual name for walls is a wall, in any letter case and when hidden") {
    const std::string name =
        GENERATE("walls", "Wall", "COLLISIONS", "collision", " Collision Layer ", "CollisionMap", "collisionlayer",
                 "Colliders", "solid_tiles", "Walls2", "walls-1", "Obstacles", "Blocked", "Collision boxes");
    LoadedGame game(
        tmx(tileset() + layer("floor", "1,1,1,1,1,1,1,1") + layer(name, "0,5,0,0,0,0,0,0", R"(visible="0")")));
    CHECK(game.terrain(1, 0) == Terrain{.solid = true});
    CHECK(game.terrain(0, 0) == Terrain{});
}

TEST_CASE("a tile's properties make it special on any layer, and then it is no wall") {
    const std::string name = GENERATE("walls", "floor");
    LoadedGame game(
        tmx(tileset(tile_with(0, property("solid", "true", "bool")) + tile_with(1, property("one_way", "")) +
                    tile_with(2, property("ladder", "true")) + tile_with(3, property("slope", "0, 0.5")) +
                    tile_with(4, property("surface", "water")) + tile_with(5, property("damage", "2", "int")) +
                    tile_with(6, property("solid", "false", "bool")) + tile_with(7, property("surface", "Ice"))) +
            layer(name, "1,2,3,4,5,6,7,8")));
    CHECK(game.terrain(0, 0) == Terrain{.solid = true});
    CHECK(game.terrain(1, 0) == Terrain{.one_way = true});
    CHECK(game.terrain(2, 0) == Terrain{.ladder = true});
    CHECK(game.terrain(3, 0) == Terrain{.slope = Slope{0, 0.5F}});
    CHECK(game.terrain(0, 1) == Terrain{.surface = Surface::water});
    CHECK(game.terrain(1, 1) == Terrain{.damage = 2});
    CHECK(game.terrain(2, 1) == Terrain{});
    CHECK(game.terrain(3, 1) == Terrain{.solid = name == "walls", .surface = Surface::ice});
    CHECK(tile_properties(game.scene, find_tile(game.scene, "set", 5)).at("damage") == Value(2));
}

TEST_CASE("a plain surface on a higher layer bridges water") {
    LoadedGame game(
        tmx(tileset(tile_with(0, property("surface", "water")) + tile_with(1, property("surface", "plain"))) +
            layer("lake", "1,1,0,0,0,0,0,0") + layer("bridge", "2,3,0,0,0,0,0,0")));
    CHECK(game.terrain(0, 0).surface == Surface::plain);
    CHECK(game.terrain(1, 0).surface == Surface::water);
}

TEST_CASE("collision shapes follow all eight flips, diagonal first") {
    const auto [flags, box] = GENERATE(table<std::uint32_t, Rect>({{0, {{0, 0}, {8, 2}}},
                                                                   {4, {{8, 0}, {8, 2}}},
                                                                   {2, {{0, 14}, {8, 2}}},
                                                                   {6, {{8, 14}, {8, 2}}},
                                                                   {1, {{0, 0}, {2, 8}}},
                                                                   {5, {{14, 0}, {2, 8}}},
                                                                   {3, {{0, 8}, {2, 8}}},
                                                                   {7, {{14, 8}, {2, 8}}}}));
    LoadedGame game(tmx(tileset(shaped_tile(0, R"(<object width="8" height="2"/>)")) +
                            layer("a", std::to_string(flags << 29U | 1U)),
                        R"(width="1" height="1")"));
    CHECK(game.terrain(0, 0) == Terrain{.boxes = {box}});
}

TEST_CASE("a triangle is a slope while it is a floor, and boxes as a ceiling") {
    LoadedGame game(tmx(tileset(shaped_tile(0, R"(<object y="16"><polygon points="0,0 16,-16 16,0"/></object>)")) +
                        layer("a", "1,2147483649,1073741825,0,0,0,0,0")));
    CHECK(game.terrain(0, 0) == Terrain{.slope = Slope{0, 1}});
    CHECK(game.terrain(1, 0) == Terrain{.slope = Slope{1, 0}});
    CHECK_FALSE(game.terrain(2, 0).slope);
    float area = 0;
    for (const Rect& box : game.terrain(2, 0).boxes) area += box.size.x * box.size.y;
    CHECK(area == 128);
}

TEST_CASE("a one-way tile is stood on at its shape") {
    LoadedGame game(
        tmx(tileset(shaped_tile(0, R"(<object y="8" width="16" height="2"/>)", property("one_way", "true")) +
                    shaped_tile(1, R"(<object width="16" height="16"/>)", property("one_way", "true"))) +
            layer("walls", "1,2,0,0,0,0,0,0")));
    CHECK(game.terrain(0, 0) == Terrain{.one_way = true, .boxes = {{{0, 8}, {16, 2}}}});
    CHECK(game.terrain(1, 0) == Terrain{.one_way = true});
}

TEST_CASE("the shapes of a large tile and of scenery reach into the cells that they cover") {
    const std::string set =
        R"(<tileset firstgid="1" name="set" tilewidth="32" tileheight="32"><image source="tiles.png"/>)" +
        shaped_tile(0, R"(<object x="12" y="0" width="20" height="16"/>)") + "</tileset>";
    LoadedGame game(tmx(set + GENERATE(layer("a", "0,0,0,0,1,0,0,0"), objects(R"(<object gid="1" y="32"/>)"))));
    CHECK(game.terrain(0, 0) == Terrain{.boxes = {{{12, 0}, {4, 16}}}});
    CHECK(game.terrain(1, 0) == Terrain{.solid = true});
    CHECK(game.terrain(0, 1) == Terrain{});
}

TEST_CASE("shapes on an object layer named walls are walls, and a layer's offset moves its walls") {
    LoadedGame game(tmx(R"(<objectgroup name="Collisions"><object width="24" height="16"/></objectgroup>)" +
                        layer("walls", "0,0,0,0,1,0,0,0", R"(offsetx="32")")));
    CHECK(game.terrain(0, 0).solid);
    CHECK(game.terrain(1, 0) == Terrain{.boxes = {{{0, 0}, {8, 16}}}});
    CHECK(game.terrain(2, 1).solid);
    CHECK_FALSE(game.terrain(0, 1).solid);
}

TEST_CASE("a name that only mentions walls makes none, and a layer's `solid` wins over its name") {
    const auto solid = [](const std::string& name, const std::string& properties = "") {
        return LoadedGame(tmx("<layer name=\"" + name + "\"><properties>" + properties +
                                  R"(</properties><data encoding="csv">1</data></layer>)",
                              R"(width="1" height="1")"))
            .terrain(0, 0)
            .solid;
    };
    for (const char* name : {"Wall tops", "no collision", "wallpaper", "Tile Layer 1", ""}) CHECK_FALSE(solid(name));
    CHECK(solid("cliffs", property("solid", "true", "bool")));
    CHECK_FALSE(solid("wall", property("solid", "false", "bool")));
}

TEST_CASE("a shape with a class is a wall among walls, unless it says that it is something else") {
    const auto cell = [](int x, const std::string& type, const std::string& properties = "") {
        return object("type=\"" + type + R"(" width="16" height="16" x=")" + std::to_string(x * 16) + "\"", properties);
    };
    LoadedGame game(tmx(R"(<objectgroup name="Collision">)" + cell(0, "collision") + cell(1, "Ladder") +
                        cell(2, "area") + cell(3, "thing", property("solid", "false", "bool")) +
                        R"(<object type="one_way" y="24" width="16" height="2"/></objectgroup>)"));
    CHECK(game.terrain(0, 0) == Terrain{.solid = true});
    CHECK(game.terrain(1, 0) == Terrain{.ladder = true});
    CHECK(game.terrain(2, 0) == Terrain{});
    CHECK(game.terrain(3, 0) == Terrain{});
    CHECK(game.terrain(0, 1) == Terrain{.one_way = true, .boxes = {{{0, 8}, {16, 2}}}});
    CHECK_FALSE(game.tilemap().find("placeholder terrain")->at({0, 1})); // only its box is drawn
    CHECK(game.warnings.empty());

    LoadedGame walled_in(tmx(R"(<objectgroup name="walls">)" + cell(0, "thing") + "</objectgroup>"));
    CHECK(walled_in.terrain(0, 0).solid);
    REQUIRE(walled_in.warnings.size() == 1);
    CHECK_THAT(walled_in.warnings[0], mentions(R"(this "thing" lies on a layer of walls)"));
}

TEST_CASE("a map to play on that has no walls says so") {
    const auto warnings = [](const std::string& inside) {
        return LoadedGame(
                   tmx(tileset(tile_with(1, property("solid", "true", "bool"))) + inside, R"(width="1" height="1")"))
            .warnings;
    };
    const std::string start = objects(GENERATE(R"(<object type="player"/>)", R"(<object type="Spawn"/>)"));
    CHECK(warnings(layer("wals", "1") + start) ==
          std::vector<std::string>{R"(a.tmx: it has no walls; name a layer "walls", and leave it empty if that is )"
                                   R"(meant; its layers are "wals", "things")"});
    CHECK(warnings(layer("walls", "0") + start).empty());
    CHECK(warnings(layer("floor", "2") + start).empty());
    CHECK(warnings(layer("floor", "1")).empty());
}

TEST_CASE("walls on a map that is not orthogonal are a warning") {
    LoadedGame game(tmx(layer("walls", "1"), R"(orientation="isometric" width="1" height="1")"));
    CHECK(game.scene.singleton<TileGrid>().cells().empty());
    REQUIRE(game.warnings.size() == 1);
    CHECK_THAT(game.warnings[0], mentions("only orthogonal maps have collision"));
}

TEST_CASE("setting a tile changes collision to what all the layers say, until the next load") {
    LoadedGame game(tmx(tileset(tile_with(1, property("surface", "pit"))) + layer("floor", "2,0,0,0,0,0,0,0") +
                        layer("walls", "1,0,0,0,0,0,0,0")));
    set_tile(game.scene, "walls", {0, 0}, {});
    set_tile(game.scene, "walls", {1, 0}, find_tile(game.scene, "set", 4));
    CHECK(game.terrain(0, 0) == Terrain{.surface = Surface::pit});
    CHECK(game.terrain(1, 0).solid);
    CHECK_THAT(error_of([&] { set_tile(game.scene, "wals", {0, 0}, {}); }), mentions(R"(did you mean "walls")"));
    CHECK_THAT(error_of([&] { set_tile(game.scene, "walls", {4, 0}, {}); }), mentions("has no cell (4, 0)"));
    CHECK_THAT(error_of([&] { set_tile(game.scene, "walls", {0, 0}, {99}); }), mentions("no tile 99"));
    CHECK_THAT(error_of([&] { find_tile(game.scene, "set", 8); }), mentions("has no tile 8"));
    load(game.scene, "a.tmx");
    CHECK(game.terrain(0, 0).solid);
}

TEST_CASE("placeholders follow a changed tile") {
    LoadedGame game(tmx(layer("walls", "1,0,0,0,0,0,0,0")));
    set_tile(game.scene, "walls", {1, 0}, game.tilemap().find("walls")->at({0, 0}));
    set_tile(game.scene, "walls", {0, 0}, {});
    CHECK_FALSE(game.tilemap().find("placeholder terrain")->at({0, 0}));
    CHECK(game.tilemap().find("placeholder terrain")->at({1, 0}));
}

TEST_CASE("a 4-bit autotile refits its neighbours and their collision") {
    LoadedGame game(empty_yard());
    const Autotile material = first_tiles(game.scene, 16);
    const auto shown = [&](int x, int y) { return game.tilemap().layers[0].at({x, y}).index() - 1; };
    paint(game.scene, "walls", {2, 2}, material);
    CHECK(shown(2, 2) == 0);
    paint(game.scene, "walls", {3, 2}, material);
    paint(game.scene, "walls", {2, 1}, material);
    CHECK(shown(2, 2) == 1 + 2);
    CHECK(shown(3, 2) == 8);
    CHECK(shown(2, 1) == 4);
    CHECK(game.terrain(3, 2).solid);
    erase(game.scene, "walls", {3, 2}, material);
    CHECK(shown(2, 2) == 1);
    CHECK_FALSE(game.terrain(3, 2).solid);

    paint(game.scene, "walls", {0, 4}, {material.tiles, true});
    CHECK(shown(0, 4) == 4 + 8);
    CHECK_THAT(error_of([&] { paint(game.scene, "walls", {0, 0}, {}); }), mentions("16 or 47"));
}

TEST_CASE("a 47-tile autotile shows each of its tiles, and heeds a corner only between two sides") {
    LoadedGame game(empty_yard());
    const Autotile material = first_tiles(game.scene, 47);
    const std::array<glm::ivec2, 8> around{{{2, 1}, {3, 1}, {3, 2}, {3, 3}, {2, 3}, {1, 3}, {1, 2}, {1, 1}}};
    paint(game.scene, "walls", {2, 2}, material);
    std::vector<std::uint32_t> shown;
    for (unsigned sum = 0; sum < 256; ++sum) {
        for (unsigned i = 0; i < 8; ++i)
            ((sum >> i & 1U) != 0 ? paint : erase)(game.scene, "walls", around[i], material);
        shown.push_back(game.tilemap().layers[0].at({2, 2}).index() - 1);
    }
    CHECK(std::vector(shown.begin(), shown.begin() + 8) == std::vector<std::uint32_t>{0, 1, 0, 1, 2, 3, 2, 4});
    CHECK(shown[255] == 46);
    std::ranges::sort(shown);
    CHECK(std::ranges::unique(shown).begin() - shown.begin() == 47);
}

TEST_CASE("a Tiled edge set is an autotile") {
    std::string set = R"(<wangsets><wangset name="hedge" type="edge">)";
    for (int sides = 1; sides < 16; ++sides) {
        set += "<wangtile tileid=\"" + std::to_string(20 + sides) + "\" wangid=\"";
        for (int i = 0; i < 4; ++i) set += std::string(i > 0 ? "," : "") + ((sides >> i) % 2 == 1 ? "1,0" : "0,0");
        set += "\"/>";
    }
    LoadedGame game(empty_yard(set + R"(</wangset><wangset name="part" type="mixed"/></wangsets>)"));
    const Autotile hedge = find_autotile(game.scene, "hedge");
    REQUIRE(hedge.tiles.size() == 16);
    CHECK(hedge.tiles[6] == find_tile(game.scene, "set", 26));
    CHECK(hedge.tiles[0] == hedge.tiles[15]);
    CHECK_THAT(error_of([&] { find_autotile(game.scene, "part"); }), mentions("has no tile for the neighbours"));
}

} // namespace septet::maps::test

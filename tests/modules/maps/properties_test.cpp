#include "fixtures.hpp"

namespace septet::maps::test {
namespace {

using Warnings = std::vector<std::string>;

TEST_CASE("the properties of exits, tiles and layers mean the same in any letter case and with any spaces") {
    LoadedGame game(tmx(tileset(tile_with(0, property("Solid", "true")) + tile_with(1, property("One Way", "true"))) +
                        R"(<layer name="roof"><properties>)" + property(" Above", "true") +
                        R"(</properties><data encoding="csv">1,2,0,0,0,0,0,0</data></layer>)" +
                        objects(object(R"(id="1" name="well" type="spawn")") +
                                object(R"(id="2" name="way" type="exit")", property("Spawn", "well")))));
    CHECK(game.terrain(0, 0).solid);
    CHECK(game.terrain(1, 0).one_way);
    CHECK(game.tilemap().layers[0].style.layer >= layers::above);
    CHECK(game.scene.find(game.map().find("way")->entity)->get<Exit>().spawn == "well");
    CHECK(game.warnings.empty());
}

TEST_CASE("a misspelt property of an object, a tile or a layer is a warning with its place, once") {
    LoadedGame game(tmx(tileset(tile_with(0, property("soild", "true") + property("sound", "thud"))) +
                        R"(<layer name="roof"><properties>)" + property("ysrot", "true") +
                        R"(</properties><data encoding="csv">1,0,0,0,0,0,0,0</data></layer>)" +
                        objects(object(R"(id="7" type="area")", property("siez", "3")))));
    load(game.scene, "a.tmx");
    REQUIRE(game.warnings.size() == 3);
    CHECK(game.warnings[0] == R"(a.tmx: object 7: prefab "area": no argument "siez"; did you mean "size"?)");
    const std::string rest = game.warnings[1] + "\n" + game.warnings[2];
    CHECK_THAT(rest, mentions(R"(tile 0: no property "soild"; did you mean "solid"?)"));
    CHECK_THAT(rest, mentions(R"(layer "roof": no property "ysrot"; did you mean "y_sort"?)"));
}

TEST_CASE("a component's field on an object with no class is a warning") {
    const LoadedGame game(tmx(objects(object(R"(id="4")", property("Lifetime.seconds", "3") + property("mood", "3")))));
    CHECK(game.warnings == Warnings{R"(a.tmx: object 4: "Lifetime.seconds" has no effect on an object with no class)"});
}

TEST_CASE("an object's property wins over its template's and its tile's, however each is spelt") {
    Game game({{"a.tmx", tmx(tileset(tile_with(0, property("index", "1") + property("side", "left"))) +
                             objects(object(R"(id="1" name="a" type="hero" gid="1")", property("Index", "2")) +
                                     object(R"(id="2" name="b" template="hero.tx")", property("INDEX", "3"))))},
               {"hero.tx", "<template>" + object(R"(type="hero")", property("index", "1")) + "</template>"}});
    // `size`, which the loader gives, is no misspelling of `side`.
    game.scene.prefabs().add("hero", "player", [](Entity&, const PrefabArgs& args) { args.has("side"); });
    load(game.scene, "a.tmx");
    CHECK(game.scene.find(game.map().find("a")->entity)->get<Player>().index == 2);
    CHECK(game.scene.find(game.map().find("b")->entity)->get<Player>().index == 3);
    CHECK(game.warnings.empty());
}

} // namespace
} // namespace septet::maps::test

#include "fixtures.hpp"

namespace septet::maps::test {
namespace {

std::string yard(const std::string& walls, const std::string& well, const std::string& more = "") {
    return tmx(R"(<tileset firstgid="1" source="set.tsx"/>)" + layer("walls", walls) +
               objects(object(R"(id="1" type="player" x="8" y="8")") +
                       object(R"(id="2" name="well" type="thing" y="8" x=")" + well + "\"") + more));
}

struct EditedYard : LoadedGame {
    EditedYard() : LoadedGame(yard("0,0,0,0,0,0,0,0", "20"), {{"set.tsx", tileset()}}) {
        scene.step();
        walk_to({40, 24});
    }
    bool save(std::string_view path, const std::string& text) {
        scene.assets().files().write(path, text);
        const bool reloaded = scene.assets().reload_changed();
        scene.step();
        return reloaded;
    }
};

} // namespace

TEST_CASE("a saved map is built anew round the player, who stays where they were") {
    EditedYard game;
    const EntityId hero = game.player().id();
    REQUIRE(game.save("a.tmx", yard("0,1,0,0,0,0,0,0", "30")));
    CHECK(game.terrain(1, 0).solid);
    CHECK(game.position_of("well") == glm::vec2(30, 8));
    CHECK(game.scene.count<Origin>() == 2);
    CHECK(game.player().id() == hero);
    CHECK(game.player().position == glm::vec3(40, 24, 0));

    REQUIRE(game.save("set.tsx", tileset(tile_with(0, property("damage", "2", "int")))));
    CHECK(game.terrain(1, 0).damage == 2);
    CHECK(game.player().position == glm::vec3(40, 24, 0));
}

TEST_CASE("a saved tileset picture shows without the map being built anew") {
    EditedYard game;
    const EntityId well = game.map().find("well")->entity;
    REQUIRE(game.save("tiles.png", png(64, 32, colors::black)));
    CHECK(game.scene.assets().load<Texture>("tiles.png")->image().at({0, 0}) == colors::black);
    CHECK(game.scene.find(well) != nullptr);
}

TEST_CASE("a map that is saved broken stays as it was, and the next good save loads") {
    EditedYard game;
    const EntityId well = game.map().find("well")->entity;
    const std::string good = yard("1,0,0,0,0,0,0,0", "30");
    const std::string lost_exit = object(R"(id="3" type="exit")", property("map", "nowhere.tmx"));
    CHECK_FALSE(game.save("a.tmx", GENERATE_COPY(good.substr(0, 150), yard("1,0,0,0,0,0,0,0", "30", lost_exit))));
    REQUIRE(game.scene.assets().reload_problems().size() == 1);
    CHECK_THAT(game.scene.assets().reload_problems()[0], mentions("a.tmx"));
    CHECK(game.scene.find(well) != nullptr);
    CHECK_FALSE(game.terrain(0, 0).solid);

    CHECK(game.save("a.tmx", good));
    CHECK(game.terrain(0, 0).solid);
    CHECK(game.scene.assets().reload_problems().empty());
}

} // namespace septet::maps::test

#include "fixtures.hpp"

namespace septet::maps::test {

TEST_CASE("an object's class names its prefab, and its position is the middle of its feet") {
    LoadedGame game(tmx(objects(object(R"(id="7" name="box" type="thing" x="16" y="8" width="32" height="8")") +
                                R"(<object id="8" class="player" x="5" y="6"><point/></object>)") +
                        layer("walls", "0,0,0,0,0,0,0,0")));
    game.scene.step();
    const Entity& box = *game.scene.find(game.map().find("box")->entity);
    CHECK(box.prefab() == "thing");
    CHECK(box.name() == "box");
    CHECK(box.position == glm::vec3(32, 16, 0));
    CHECK(box.get<Origin>().map == "a.tmx");
    CHECK(box.get<Origin>().object == "7");
    CHECK(game.player().position == glm::vec3(5, 6, 0));
    CHECK(game.scene.singleton<MapBounds>().map == Rect{{0, 0}, {64, 32}});
    CHECK(game.warnings.empty());
}

TEST_CASE("load adds its bundle to a bare scene") {
    Scene scene(with_files({{"a.tmx", tmx(objects(object(R"(type="area" width="8" height="8")")))}}));
    load(scene, "a.tmx");
    scene.step();
    CHECK(scene.count<Area>() == 1);
}

TEST_CASE("a property named for a component sets its field") {
    LoadedGame game(tmx(objects(object(R"(name="a" type="thing")", property("Lifetime.seconds", "2.5", "float")))));
    CHECK(game.scene.find_named("a")->get<Lifetime>().seconds == 2.5F);
}

TEST_CASE("a reference becomes the entity's id, also to a later object or to scenery") {
    Game game({{"a.tmx", tmx(tileset() + objects(object(R"(id="1" type="lever")", property("opens", "2", "object")) +
                                                 R"(<object id="2" gid="1" x="16" y="16"/>)"))}});
    glm::vec2 target{};
    game.scene.prefabs().add("lever", [&](Entity& entity, const PrefabArgs& args) {
        target = entity.scene().find(args.get<EntityId>("opens"))->position;
    });
    load(game.scene, "a.tmx");
    CHECK(target == glm::vec2(24, 16));
}

TEST_CASE("a reference to a deleted object is null, with a warning") {
    LoadedGame game(tmx(objects(object(R"(id="1" name="a")", property("opens", "9", "object")))));
    CHECK(game.args("a").at("opens").is_null());
    CHECK(game.warnings == std::vector<std::string>{"a.tmx: object 1: it refers to object 9, which is not there"});
}

TEST_CASE("an unknown class is a warning with the file, the object and the nearest name") {
    LoadedGame game(tmx(objects(object(R"(id="12" name="a" type="thign")"))));
    CHECK(game.warnings == std::vector<std::string>{R"(a.tmx: object 12: no prefab "thign"; did you mean "thing"?)"});
    CHECK(game.scene.find_named("a") != nullptr);
}

TEST_CASE("a map's properties and background can be read") {
    LoadedGame game(tmx("<properties>" + property("music", "../song.ogg", "file") + "</properties>",
                        R"(width="1" height="1" backgroundcolor="#102030")"));
    CHECK(game.map().properties.at("music") == Value("../song.ogg"));
    CHECK(game.map().background == Color::rgb(0x102030));
    CHECK(game.tilemap().background == Color::rgb(0x102030));
}

TEST_CASE("a load that fails changes nothing") {
    const std::string things = object(R"(id="1" type="keepsake")") + object(R"(id="2" type="player" x="9" y="9")");
    Game game({{"a.tmx", tmx(layer("walls", "1,0,0,0,0,0,0,0") + objects(things))},
               {"torn.tmx", tmx(layer("walls", "1,0"))},
               {"throws.tmx", tmx(objects(things + object(R"(id="3" type="broken")")), R"(width="9" height="9")")},
               {"forgets.tmx", tmx(objects(things + object(R"(id="3" type="forgetful")")))},
               {"misremembered.tmx", tmx(objects(things))},
               {"lost.tmx", tmx(objects(things + object(R"(id="3" type="exit")", property("map", "no.tmx"))))}});
    game.scene.prefabs().add("keepsake", [](Entity& entity) { entity.add<Persistent>({.components = {"Lifetime"}}); });
    game.scene.prefabs().add("forgetful", [](Entity& entity) { entity.add<Persistent>({.components = {"Nothing"}}); });
    game.scene.prefabs().add("broken", [](Entity&) { throw Error("no good"); });
    game.scene.services().saves->write("one.save.json", R"({"septet_save": 1, "version": 1, "session": {},
        "maps": {"misremembered.tmx": {"1": {"components": {"Lifetime": {"seconds": "long"}}}}}})");
    load_game(game.scene, "one");
    load(game.scene, "a.tmx");
    step(game.scene, 2);
    const Value before = dump(game.scene);

    const std::string file =
        GENERATE("missing.tmx", "torn.tmx", "throws.tmx", "forgets.tmx", "misremembered.tmx", "lost.tmx");
    CHECK_THAT(error_of([&] { load(game.scene, file); }), mentions(file));
    game.scene.step();
    const Value after = dump(game.scene);
    for (const char* part : {"entities", "singletons", "session"}) CHECK(after.at(part) == before.at(part));
    CHECK(game.map().name == "a.tmx");
    CHECK(game.terrain(0, 0).solid);
}

TEST_CASE("a prefab's error names the file and the object") {
    CHECK_THAT(error_in(tmx(objects(object(R"(id="4" type="room")")))), mentions("a.tmx: object 4: prefab \"room\""));
}

TEST_CASE("what a persistent object has been through is remembered across maps, and on loading the same map") {
    Game game({{"a.tmx", tmx(objects(object(R"(id="1" name="coin" type="kept")") +
                                     object(R"(id="2" name="block" type="kept")")))},
               {"b.tmx", tmx("")}});
    game.scene.prefabs().add("kept", [](Entity& entity) { entity.add<Persistent>({.position = true}); });
    load(game.scene, "a.tmx");
    game.scene.step();
    game.scene.find_named("coin")->terminate();
    game.scene.find_named("block")->position.x = 40;
    if (GENERATE(false, true)) load(game.scene, "b.tmx");
    load(game.scene, "a.tmx");
    game.scene.step();
    CHECK(game.scene.count<Persistent>() == 1);
    CHECK(game.scene.find_named("coin") == nullptr);
    CHECK(game.scene.find_named("block")->position.x == 40);
}

TEST_CASE("layers lie under, among and over the actors") {
    const std::string full = "1,1,1,1,1,1,1,1";
    LoadedGame game(tmx(tileset() + layer("floor", full) + layer("rug", full) + layer("Trees y_sort", full) +
                        objects(object(R"(type="thing")")) + "<group name=\"top\"><properties>" +
                        property("above", "true", "bool") + "</properties>" + layer("roof", full) + "</group>"));
    const auto style = [&](const char* name) { return game.tilemap().find(name)->style; };
    CHECK(style("floor").layer < style("rug").layer);
    CHECK(style("rug").layer < layers::ground);
    CHECK(style("Trees y_sort").y_sorted);
    CHECK(style("Trees y_sort").layer == layers::actors);
    CHECK(style("things").y_sorted);
    CHECK(style("roof").layer >= layers::above);
}

TEST_CASE("a bare tile object is scenery, and one with a class keeps its tile as its look") {
    LoadedGame game(tmx(tileset() + objects(R"(<object id="1" gid="1" y="16"/><object id="2" gid="2" y="16" name="a"
        type="thing"/>)")));
    CHECK(game.map().objects.size() == 1);
    CHECK(game.tilemap().find("things")->loose.all().size() == 1);
    const auto& sprite = game.scene.find_named("a")->get<TileSprite>();
    CHECK(sprite.placed.rect == Rect{{-8, -16}, {16, 16}});
    CHECK(sprite.art.picture.source == IntRect{{16, 0}, {16, 16}});
}

TEST_CASE("a map with no art shows placeholder walls and floor, and one with art shows none") {
    const std::string walls = layer("walls", "1,0,0,0,0,0,0,0");
    LoadedGame bare(
        tmx(GENERATE("", R"(<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1"/>)") + walls));
    const TileLayer& terrain = *bare.tilemap().find("placeholder terrain");
    CHECK(bare.tilemap().art[terrain.at({0, 0}).index()].picture.texture);
    CHECK_FALSE(terrain.at({1, 0}));
    CHECK(bare.tilemap().find("placeholder floor")->at({1, 0}));
    CHECK(LoadedGame(tmx(tileset() + walls)).tilemap().layers.size() == 1);
}

} // namespace septet::maps::test

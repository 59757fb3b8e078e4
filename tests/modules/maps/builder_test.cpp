#include "fixtures.hpp"

#include <septet/motion/paths.hpp>

namespace septet::maps::test {
namespace {

/// A room of 5 by 4 cells, split by a wall with a gap at the bottom.
void define_cell(Scene& scene, int* builds = nullptr) {
    define(scene, "cell", {5, 4}, {16, 16}, [&scene, builds](MapBuilder& map) {
        const auto picture = scene.assets().make<Texture>("rock", [] { return Texture(Image({64, 64})); });
        const Autotile rock{map.add_tileset("rock", picture), false};
        for (int y = 0; y < 4; ++y) map.paint("walls", {2, y}, rock);
        map.erase("walls", {2, 3}, rock);
        map.set_tile("walls", {4, 3}, map.add_tile({{"ladder", true}}));
        map.style("walls").shading.glow = 1;
        map.place("player", map.feet_of({0, 0}));
        map.place("thing", map.feet_of({4, 0}), {{"Lifetime.seconds", 9}}, "prize");
        map.place("exit", map.feet_of({0, 3}), {{"map", "yard.tmx"}});
        if (builds != nullptr) ++*builds;
    });
}

std::map<std::string, std::string> yard_files(const std::string& properties = "") {
    return {
        {"yard.tmx",
         tmx("<properties>" + properties + "</properties>" + tileset() + layer("walls", "0,0,0,0,0,0,0,0") +
             objects(object(R"(id="1" type="player" x="8" y="16")") +
                     object(R"(id="2" type="exit" x="48" y="0" width="16" height="16")", property("map", "cell"))))}};
}

TEST_CASE("a map made in code has autotiles, walls, objects and paths") {
    Game game(yard_files());
    Scene& scene = game.scene;
    scene.add_bundle<motion::MotionBundle>();
    define_cell(scene);
    const LoadedMap& map = load(scene, "cell");
    scene.step();
    const TileLayer& walls = *scene.singleton<Tilemap>().find("walls");
    CHECK(std::array{walls.at({2, 0}), walls.at({2, 1}), walls.at({2, 2})} ==
          std::array{find_tile(scene, "rock", 4), find_tile(scene, "rock", 5), find_tile(scene, "rock", 1)});
    CHECK(walls.style.shading.glow == 1);
    const auto& grid = scene.singleton<TileGrid>();
    CHECK((grid.at({2, 1}).solid && !grid.at({2, 3}).solid && grid.at({4, 3}).ladder && !grid.at({4, 3}).solid));
    CHECK(scene.singleton<MapBounds>().map == Rect{{0, 0}, {80, 64}});
    CHECK(scene.find(map.find("prize")->entity)->get<Lifetime>().seconds > 8);

    const auto way_length = [&] {
        const auto path = motion::find_path(scene, {8, 14}, {72, 14}, {.size = {8, 8}});
        return path ? path->size() : 0;
    };
    const std::size_t round_the_wall = way_length();
    set_tile(scene, "walls", {2, 0}, {});
    CHECK((way_length() > 0 && way_length() < round_the_wall));
    CHECK(game.warnings.empty());
}

TEST_CASE("exits, saves and --map reach a map made in code, which is built once") {
    Game game(yard_files());
    Scene& scene = game.scene;
    int builds = 0;
    define_cell(scene, &builds);
    scene.session<StartPlace>().map = "cell";
    CHECK(load(scene, "yard.tmx").name == "cell");
    for (const char* next : {"yard.tmx", "cell"}) {
        scene.step();
        travel(scene, scene.first<Exit>()->get<Exit>());
        step(scene, 40);
        CHECK(scene.singleton<LoadedMap>().name == next);
    }
    save_game(scene, "one");
    load(scene, "yard.tmx");
    CHECK((load_game(scene, "one") && resume(scene) && scene.singleton<LoadedMap>().name == "cell"));
    CHECK(builds == 1);
}

TEST_CASE("mistakes in a map made in code name it, and leave the old map") {
    Game game(yard_files());
    define_cell(game.scene);
    load(game.scene, "cell");
    const auto error_in = [&](const std::function<void(MapBuilder&)>& build, glm::ivec2 cells = {4, 4}) {
        define(game.scene, "bad", cells, {16, 16}, build);
        return error_of([&] { load(game.scene, "bad"); });
    };
    CHECK_THAT(error_in([](MapBuilder& map) { map.set_tile("walls", {4, 0}, {}); }),
               mentions("bad: the layer \"walls\" has no cell (4, 0)"));
    CHECK_THAT(error_in([](MapBuilder& map) { map.set_tile("walls", {}, {7}); }), mentions("bad: no tile 7"));
    CHECK_THAT(error_in([](MapBuilder&) {}, {0, 4}), mentions("bad: a map cannot have 0 x 4 cells"));
    CHECK_THAT(error_in([](MapBuilder&) {}, {60000, 60000}), mentions("past the limit"));
    CHECK_THAT(error_in([](MapBuilder& map) { map.place("thing", {std::nanf(""), 0}); }), mentions("bad: object 1"));
    const auto twins = [](MapBuilder& map) {
        for (int i = 0; i < 2; ++i) map.place("thing", {}, {}, "twin");
    };
    CHECK_THAT(error_in(twins), mentions("another object has that name"));
    CHECK(game.scene.singleton<LoadedMap>().name == "cell");
}

TEST_CASE("a map's properties set scene components for as long as it is loaded") {
    auto files =
        yard_files(property("TravelSettings.wipe", "Circle") + property("SplitScreen.enabled", "true", "bool") +
                   property("SplitScreen.gapp", "1") + property("Other.tool", "1"));
    files["bad.tmx"] =
        yard_files(property("SplitScreen.enabled", "false") + property("SplitScreen.gap", "wide"))["yard.tmx"];
    Game game(files);
    Scene& scene = game.scene;
    define_cell(scene);
    auto& travel = scene.singleton<TravelSettings>();
    travel.wipe = Wipe::up;
    load(scene, "yard.tmx");
    CHECK((travel.wipe == Wipe::circle && scene.singleton<SplitScreen>().enabled));
    REQUIRE(game.warnings.size() == 1);
    CHECK_THAT(game.warnings[0], mentions("yard.tmx: SplitScreen has no field \"gapp\"; did you mean \"gap\"?"));

    CHECK_THAT(error_of([&] { load(scene, "bad.tmx"); }), mentions("bad.tmx"));
    CHECK(scene.singleton<SplitScreen>().enabled);
    travel.fade_seconds = 3;
    load(scene, "cell");
    CHECK((travel.wipe == Wipe::up && travel.fade_seconds == 3 && !scene.singleton<SplitScreen>().enabled));
}

TEST_CASE("a layer's properties give it shading, and a group passes that on") {
    const std::string water = property("shader", "waves.glsl", "file") + property("u_speed", "2.5", "float") +
                              property("u_way", "1, 0") + property("u_deep", "#ff0000ff", "color") +
                              property("Glow", "0.5");
    const auto with = [](const std::string& name, const std::string& properties) {
        return "<layer name=\"" + name + "\"><properties>" + properties +
               R"(</properties><data encoding="csv">1,1,1,1,1,1,1,1</data></layer>)";
    };
    Game game({{"waves.glsl", "vec4 effect(vec2 uv) { return picture(uv); }"},
               {"a.tmx", tmx(tileset() + "<group><properties>" + water + "</properties>" +
                             with("sea", property("unlit", "")) + "</group>" + with("Sky unlit", "") +
                             with("old", property("shader", "toon") + property("glow", "true", "bool")))}});
    load(game.scene, "a.tmx");
    const auto shading = [&](const char* name) { return game.scene.singleton<Tilemap>().find(name)->style.shading; };
    CHECK(shading("sea") == Shading{.shader = game.scene.assets().load<Shader>("waves.glsl"),
                                    .uniforms = {{"u_speed", {2.5F}}, {"u_way", {1, 0}}, {"u_deep", {0, 0, 1, 1}}},
                                    .unlit = true,
                                    .glow = 0.5F});
    CHECK(shading("Sky unlit") == Shading{.unlit = true});
    CHECK(shading("old") == Shading{.glow = 1});
    REQUIRE(game.warnings.size() == 1);
    CHECK_THAT(game.warnings[0], mentions("layer \"old\"") && mentions("toon"));
}

} // namespace
} // namespace septet::maps::test

#include "fixtures.hpp"

#include <malloc.h>

namespace septet::maps::test {
namespace {

const std::string wide = R"(width="20" height="10")";

std::string exit_at(int x, const std::string& map, const std::string& spawn) {
    return object(R"(id="9" name="way" type="exit" y="0" width="16" height="32" x=")" + std::to_string(x) + "\"",
                  property("map", map) + property("spawn", spawn));
}

/// A village and a cave that lead to each other. The cave's spawn lies on its exit.
std::map<std::string, std::string> two_maps() {
    return {{"maps/village.tmx",
             tmx(objects(object(R"(id="1" type="player" x="20" y="20")") +
                         object(R"(id="2" name="gate" type="spawn" x="60" y="20")") +
                         object(R"(id="3" name="well" type="thing")") + exit_at(100, "under/cave.tmx", "mouth")),
                 wide)},
            {"maps/under/cave.tmx", tmx(objects(object(R"(id="1" name="mouth" type="spawn" x="208" y="20")") +
                                                exit_at(200, "../village.tmx", "gate")),
                                        wide)}};
}

struct VillageGame : Game {
    VillageGame() : Game(two_maps()) {
        load(scene, "maps/village.tmx");
        scene.step();
    }
};

} // namespace

TEST_CASE("an exit fades out, carries the player to the other map's spawn, and fades in") {
    VillageGame game;
    const EntityId hero = game.player().id();
    std::vector<std::string> events;
    game.scene.on<TransitionStarted>([&](const TransitionStarted& event) { events.push_back("to " + event.to.map); });
    game.scene.on<MapLoaded>([&](const MapLoaded& event) {
        events.push_back(event.name);
        CHECK(game.scene.count<Exit>() == 1);
        CHECK(game.scene.singleton<Camera2D>().cut);
    });
    game.walk_to({104, 20});
    step(game.scene, 13);
    CHECK(game.map().name == "maps/village.tmx");
    CHECK(game.scene.singleton<Transition>().cover > 0.9F);
    step(game.scene, 2);
    CHECK(events == std::vector<std::string>{"to under/cave.tmx", "maps/under/cave.tmx"});
    CHECK(game.player().id() == hero);
    CHECK(game.player().position == glm::vec3(208, 20, 0));
    CHECK(game.scene.find_named("well") == nullptr);
    step(game.scene, 15);
    CHECK(game.scene.singleton<Transition>().phase == Transition::Phase::none);
}

TEST_CASE("arriving on an exit does not trigger it again, but stepping off and on does") {
    VillageGame game;
    game.walk_to({104, 20});
    step(game.scene, 60);
    game.walk_to({209, 21});
    step(game.scene, 60);
    CHECK(game.map().name == "maps/under/cave.tmx");
    game.walk_to({180, 20});
    game.walk_to({200, 20});
    step(game.scene, 60);
    CHECK(game.map().name == "maps/village.tmx");
    CHECK(game.scene.count<Player>() == 1);
    CHECK(game.player().position == glm::vec3(60, 20, 0));
}

TEST_CASE("players do not act while they leave, and a disabled exit is shut") {
    VillageGame game;
    game.scene.find_named("way")->disable<Exit>();
    game.walk_to({104, 20});
    CHECK(game.scene.singleton<Transition>().phase == Transition::Phase::none);
    travel(game.scene, {"under/cave"});
    game.player().add<motion::Body>({.velocity = {50, 0}});
    game.scene.step();
    CHECK(game.player().get<motion::Body>().velocity == glm::vec2(0));
    step(game.scene, 30);
    CHECK(game.scene.session<Whereabouts>().spawn == "mouth");
}

TEST_CASE("all players, their children and travellers come along; loose bodies stay behind") {
    VillageGame game;
    Entity& second = *game.scene.spawn_prefab("player", {5, 5, 0}, {{"index", 1}});
    Entity& sword = game.scene.spawn({6, 5, 0});
    sword.add<motion::Collider>();
    sword.set_parent(&second);
    game.scene.find_named("well")->add<Traveller>();
    Entity& shot = game.scene.spawn();
    shot.add<motion::Body>();
    const EntityId shot_id = shot.id();
    const EntityId manager = game.scene.spawn().id();
    game.scene.step();

    load(game.scene, "maps/under/cave.tmx", {.spawn = "mouth"});
    game.scene.step();
    CHECK(second.position == glm::vec3(208, 20, 0));
    CHECK(sword.position == glm::vec3(209, 20, 0));
    CHECK(game.scene.find_named("well")->position == glm::vec3(208, 20, 0));
    CHECK(game.scene.find(shot_id) == nullptr);
    CHECK(game.scene.find(manager) != nullptr);

    load(game.scene, "maps/village.tmx");
    game.scene.step();
    CHECK(game.scene.count<Player>() == 2);
    CHECK(game.scene.find(game.map().find("well")->entity)->has<Traveller>());
}

TEST_CASE("loading twice in one frame leaves one player") {
    Game game(two_maps());
    load(game.scene, "maps/village.tmx");
    load(game.scene, "maps/village.tmx", {.spawn = "gate"});
    game.scene.step();
    CHECK(game.scene.count<Player>() == 1);
    CHECK(game.scene.count<Exit>() == 1);
    CHECK(game.player().position == glm::vec3(60, 20, 0));
}

TEST_CASE("a warp moves the player within the map, which is not loaded again") {
    const std::string target = GENERATE(property("spawn", "far"), property("spawn", "2", "object"));
    LoadedGame game(
        tmx(objects(object(R"(id="1" type="player" x="50" y="10")") + object(R"(id="2" name="far" x="300" y="9")") +
                    object(R"(id="3" type="exit" x="8" y="16")", target)),
            wide));
    game.scene.singleton<TravelSettings>().fade_seconds = 0;
    const EntityId marker = game.map().find("far")->entity;
    game.scene.step();
    game.walk_to({8, 10});
    CHECK(game.player().position == glm::vec3(300, 9, 0));
    CHECK(game.scene.find(marker) != nullptr);
    CHECK(game.scene.singleton<Transition>().cover == 0);
}

TEST_CASE("an exit that leads nowhere is reported when the map loads, with the file and the object") {
    const std::map<std::string, std::string> cave{{"cave.tmx", tmx(objects(object(R"(name="mouth" type="spawn")")))},
                                                  {"void.tmx", tmx("")}};
    CHECK(error_in(tmx(objects(exit_at(0, "cove.tmx", ""))), cave) ==
          R"(a.tmx: object 9: no map "cove.tmx"; did you mean "cave.tmx"?)");
    CHECK(error_in(tmx(objects(exit_at(0, "cave.tmx", "month"))), cave) ==
          R"(a.tmx: object 9: no spawn "month" in cave.tmx; did you mean "mouth"?)");
    CHECK_THAT(error_in(tmx(objects(exit_at(0, "void.tmx", ""))), cave),
               mentions("object 9: void.tmx has no `player`"));
    CHECK(LoadedGame(tmx(objects(exit_at(0, "", "")))).warnings.size() == 1);
    VillageGame game;
    CHECK_THAT(error_of([&] { travel(game.scene, {"nowhere.tmx"}); }), mentions("nowhere.tmx"));
}

TEST_CASE("an exit into a folder that is absent is shut with a warning, so that one map of a game can be tried") {
    LoadedGame game(tmx(objects(exit_at(0, "other/game/catacombs.json", ""))));
    CHECK(game.warnings == std::vector<std::string>{R"(a.tmx: object 9: no map "other/game/catacombs.json")"});
    CHECK_FALSE(game.scene.find_named("way")->has<Exit>());
    CHECK_THAT(error_in(tmx(objects(exit_at(0, "in/cove.tmx", ""))), {{"in/cave.tmx", tmx("")}}), mentions("no map"));
}

TEST_CASE("a game continues from its save on the spawn that it came in by") {
    VillageGame first;
    Game fresh(two_maps());
    CHECK_FALSE(resume(fresh.scene));
    first.walk_to({104, 20});
    step(first.scene, 40);
    save_game(first.scene, "one");

    Game second(Services{.files = first.scene.services().files, .saves = first.scene.services().saves});
    REQUIRE(load_game(second.scene, "one"));
    REQUIRE(resume(second.scene));
    step(second.scene, 40);
    CHECK(second.map().name == "maps/under/cave.tmx");
    CHECK(second.player().position == glm::vec3(208, 20, 0));

    const EntityId fallen = second.player().id();
    second.player().terminate();
    resume(second.scene);
    second.scene.step();
    CHECK(second.scene.count<Player>() == 1);
    CHECK(second.player().id() != fallen);
}

TEST_CASE("the room is the smallest that the first player is in") {
    LoadedGame game(
        tmx(objects(object(R"(type="player" x="20" y="20")") +
                    object(R"(name="hall" type="room" width="160" height="160")", property("music", "hall.ogg")) +
                    object(R"(name="nook" type="room" x="100" width="60" height="40")")),
            wide));
    std::vector<std::string> entered;
    game.scene.on<RoomEntered>(
        [&](const RoomEntered& event) { entered.emplace_back(game.scene.find(event.room)->name()); });
    const auto& bounds = game.scene.singleton<MapBounds>();
    step(game.scene, 3);
    CHECK(bounds.current() == Rect{{0, 0}, {160, 160}});
    CHECK(game.scene.find<Room>(game.scene.singleton<CurrentRoom>().room)->properties.at("music") == Value("hall.ogg"));
    game.walk_to({120, 20});
    CHECK(bounds.current() == Rect{{100, 0}, {60, 40}});
    game.walk_to({200, 20});
    CHECK(bounds.current() == bounds.map);
    CHECK(entered == std::vector<std::string>{"hall", "nook"});
}

TEST_CASE("each entry into an area gets exactly one exit, however it ends") {
    LoadedGame game(tmx(
        objects(object(R"(type="player" x="50" y="10")") + object(R"(name="a" type="area" width="16" height="16")"))));
    std::string events;
    game.scene.on<AreaEntered>([&](const AreaEntered& event) { events += event.arrived ? "A" : "E"; });
    game.scene.on<AreaExited>([&](const AreaExited&) { events += "L"; });
    game.scene.step();
    game.walk_to({8, 10});
    game.walk_to({9, 10});
    SECTION("the player walks out") {
        game.walk_to({50, 10});
    }
    SECTION("the player is terminated") {
        game.player().terminate();
    }
    SECTION("the area is terminated") {
        game.scene.find_named("a")->terminate();
    }
    SECTION("the area is disabled") {
        game.scene.find_named("a")->disable<Area>();
    }
    step(game.scene, 3);
    CHECK(events == "EL");
}

TEST_CASE("memory is flat over 1,000 map changes") {
    VillageGame game;
    game.scene.singleton<TravelSettings>().fade_seconds = 0;
    const auto go_back_and_forth = [&](int changes) {
        for (int i = 0; i < changes; ++i) {
            travel(game.scene, {i % 2 == 0 ? "under/cave.tmx" : "../village.tmx"});
            step(game.scene, 2);
        }
        return mallinfo2().uordblks + mallinfo2().hblkhd;
    };
    const std::size_t warm = go_back_and_forth(200);
    CHECK(go_back_and_forth(1000) <= warm + 8192);
    CHECK(game.scene.count<Origin>() == 4);
    CHECK(game.player().id().slot() < 64);
}

} // namespace septet::maps::test

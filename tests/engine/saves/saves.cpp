#include "cave.hpp"

#include <support/process.hpp>

#ifdef __linux__
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace septet::test {
namespace {

void save_day(const std::shared_ptr<IFilesystem>& saves, int day) {
    Scene scene(restarted(saves));
    scene.session<Flags>().set("day", day);
    save_game(scene, "slot 1");
}

Value loaded_day(const std::shared_ptr<IFilesystem>& saves, Log* warnings = nullptr) {
    Scene scene(restarted(saves, warnings));
    load_game(scene, "slot 1");
    return scene.session<Flags>().get("day");
}

TEST_CASE("an opened chest stays open, and a taken coin gone, after leaving and after loading") {
    const auto saves = std::make_shared<MemoryFilesystem>();
    CoreScene scene(restarted(saves));
    const Cave first = enter_cave(scene);
    first.chest->get<Number>().value = 7;
    first.chest->position.x = 5;
    first.coin->terminate();
    if (GENERATE(false, true)) scene.step(); // or the removal is still pending
    leave_map(scene, "cave.tmx");
    scene.step();
    CHECK(scene.count<>() == 0);
    save_game(scene, "a");

    CoreScene later(restarted(saves));
    REQUIRE(load_game(later, "a"));
    for (Scene* each : {&scene, &later}) {
        const Cave cave = enter_cave(*each);
        CHECK(cave.chest->get<Number>().value == 7);
        CHECK(cave.chest->position.x == 5);
        CHECK(cave.coin->terminated());
        CHECK_FALSE(cave.ghost->terminated());
    }
}

TEST_CASE("references reach the loaded copies, those to unsaved entities are null, and a hidden ghost shows again") {
    const auto saves = std::make_shared<MemoryFilesystem>();
    CoreScene scene(restarted(saves));
    const Cave cave = enter_cave(scene);
    cave.chest->get<Link>().target = cave.ghost->id();
    cave.ghost->get<Link>().target = scene.spawn().id();
    scene.session<Link>().target = cave.chest->id();
    cave.ghost->disable<Number>();
    save_game(scene, "a");

    CoreScene later(restarted(saves));
    spawn_numbered(later, 5);
    load_game(later, "a");
    const Cave loaded = enter_cave(later);
    CHECK(loaded.chest->get<Link>().target == loaded.ghost->id());
    CHECK_FALSE(loaded.ghost->get<Link>().target);
    CHECK(later.session<Link>().target == loaded.chest->id());
    CHECK(loaded.ghost->has<Number>());
}

TEST_CASE("what happens in a scene after a load, and the end of a scene, do not reach the loaded game") {
    const Services shared = Services{}.completed();
    {
        CoreScene scene(shared);
        const Cave cave = enter_cave(scene);
        save_game(scene, "a");
        cave.chest->get<Number>().value = 7;
        scene.session<Flags>().set("died");
        load_game(scene, "a");
        cave.coin->terminate();
        scene.step();
        leave_map(scene, "cave.tmx");
    }
    for (int i = 0; i < 2; ++i) {
        CoreScene scene(shared);
        const Cave cave = enter_cave(scene);
        CHECK(cave.chest->get<Number>().value == 0);
        CHECK_FALSE((cave.coin->terminated() || scene.session<Flags>().is_set("died")));
    }
}

TEST_CASE("a scene that does not know a session type loads it for a later one, and saves it again whole") {
    const auto saves = std::make_shared<MemoryFilesystem>();
    CoreScene game(restarted(saves));
    game.session<Words>().text = "sword";
    save_game(game, "a");

    Scene title(restarted(saves));
    load_game(title, "a");
    save_game(title, "b");
    CHECK(saves->read("b.save.json") == saves->read("a.save.json"));
    CHECK(CoreScene(title.services()).session<Words>().text == "sword");
    new_game(title);
    CHECK(title.session<Words>().text.empty());
}

TEST_CASE("the committed save of each format version opens whole") {
    const auto saves = std::make_shared<MemoryFilesystem>();
    const std::string fixture = DiskFilesystem().read(project_file("tests/engine/saves/fixtures/format1.save.json"));
    saves->write("old.save.json", fixture);
    CoreScene scene(restarted(saves));
    REQUIRE(load_game(scene, "old"));
    const Cave cave = enter_cave(scene);
    CHECK(to_value(scene.session<Flags>()) == json(R"({"day": 3, "met the elder": true})"));
    CHECK(scene.session<Words>().text == "café");
    CHECK(cave.chest->position == glm::vec3(8.5F, 16, 0));
    CHECK(cave.chest->get<Number>().value == 7);
    CHECK(cave.chest->get<Link>().target == cave.ghost->id());
    CHECK(cave.coin->terminated());
}

TEST_CASE("an older save is migrated step by step, and a newer one is refused and left alone") {
    const auto saves = std::make_shared<MemoryFilesystem>();
    save_day(saves, 1);
    Scene newer(restarted(saves));
    newer.session<SaveFormat>() = {.version = 3, .migrate = [](Value& save, int from) {
                                       Value& flags = *save.find("session")->find("Flags");
                                       flags.set("day", flags.at("day").as_integer() * 10 + from);
                                   }};
    load_game(newer, "slot 1");
    CHECK(newer.session<Flags>().get("day") == 112);
    save_game(newer, "slot 1");

    const std::string bytes = saves->read("slot 1.save.json");
    CHECK_THAT(error_of([&] { loaded_day(saves); }), mentions("slot 1.save.json:3: it is from a newer version"));
    CHECK_THAT(error_of([&] { save_day(saves, 2); }), mentions("newer version"));
    CHECK(saves->read("slot 1.save.json") == bytes);
}

TEST_CASE("a damaged save falls back to the last good one and says so, and never becomes the backup") {
    const auto saves = std::make_shared<MemoryFilesystem>();
    save_day(saves, 1);
    save_day(saves, 2);
    const std::string damaged = GENERATE(as<std::string>(), "", "{\"septet_save\": 1, \"vers", "{}",
                                         R"({"septet_save": 1, "version": 1, "session": {"Flags": 3}, "maps": {}})");
    saves->write("slot 1.save.json", damaged);
    Log warnings;
    CHECK(loaded_day(saves, &warnings) == 1);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], mentions("slot 1.save.json") && mentions("last good save"));

    save_day(saves, 3);
    CHECK(saves->read("slot 1.damaged.json") == damaged);
    saves->write("slot 1.save.json", damaged);
    CHECK(loaded_day(saves) == 1);

    saves->write("slot 1.backup.json", damaged);
    Scene scene(restarted(saves));
    scene.session<Flags>().set("kept");
    CHECK_THAT(error_of([&] { load_game(scene, "slot 1"); }), mentions("and its backup"));
    CHECK(scene.session<Flags>().is_set("kept"));
}

TEST_CASE("slots are listed and deleted, and a name cannot leave the save folder") {
    Scene scene;
    CHECK_FALSE(load_game(scene, "none"));
    for (const char* slot : {"b", "Ünal 1", "b"}) save_game(scene, slot);
    CHECK(saved_games(scene) == Log{"b", "Ünal 1"});
    delete_game(scene, "b");
    CHECK(saved_games(scene) == Log{"Ünal 1"});
    for (const char* slot : {"", "../x", "a/b", "a\\b", "a\n"})
        CHECK_THAT(error_of([&] { save_game(scene, slot); }), mentions("cannot be called"));
}

#ifdef __linux__
TEST_CASE("a process that is killed while it saves always leaves a whole save") {
    const TempFolder folder;
    const auto saves = std::make_shared<DiskFilesystem>(std::vector{folder.path()});
    save_day(saves, 0);
    Random random(1);
    for (int round = 0; round < 25; ++round) {
        const pid_t child = fork();
        if (child == 0) {
            Scene scene(restarted(saves));
            scene.session<Flags>().set("filler", std::string(100'000, 'x'));
            for (int day = 1; day < 10'000; ++day) {
                scene.session<Flags>().set("day", day);
                save_game(scene, "slot 1");
            }
            _exit(0);
        }
        usleep(static_cast<useconds_t>(random.integer(1000, 40'000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        Log warnings;
        REQUIRE(loaded_day(saves, &warnings).is_number());
        REQUIRE(warnings.empty());
    }
}
#endif

TEST_CASE("a whole scene is written and read back, with references and parents following") {
    CoreScene scene;
    scene.prefabs().add("thing", [](Entity& entity) { entity.add<Words>({"made"}); });
    Entity& child = *scene.spawn_prefab("thing", {1, 2, 3});
    Entity& parent = scene.spawn();
    child.set_name("child");
    child.set_parent(&parent);
    child.disable<Words>();
    parent.add<Link>({child.id()});
    scene.singleton<Link>().target = parent.id();
    const std::string text = to_json(write_scene(scene));

    read_scene(scene, json(text), "test.json");
    scene.step();
    CHECK(scene.count<>() == 2);
    Entity& copy = *scene.find_named("child");
    CHECK((copy.prefab() == "thing" && copy.get<Words>().text == "made" && !copy.has<Words>()));
    CHECK(copy.position == glm::vec3(1, 2, 3));
    CHECK(copy.parent()->get<Link>().target == copy.id());
    CHECK(scene.singleton<Link>().target == copy.parent()->id());

    std::string broken = text;
    broken.replace(broken.rfind("target"), 6, "tagret");
    const Value before = dump(scene);
    CHECK_THAT(error_of([&] { read_scene(scene, json(broken), "test.json"); }),
               mentions("test.json:") && mentions("\"target\"?"));
    CHECK(dump(scene) == before);
}

} // namespace
} // namespace septet::test

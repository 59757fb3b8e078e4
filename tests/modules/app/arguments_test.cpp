#include <septet/app.hpp>
#include <support/temp_folder.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

/// Runs a tool in this process, and gives its exit status.
int run_tool(std::vector<std::string> words, AppOptions options, const StateSetup& setup = [](Scene&) {}) {
    words.insert(words.begin(), "tool");
    std::vector<char*> argv;
    argv.reserve(words.size());
    for (std::string& word : words) argv.push_back(word.data());
    options.headless = true;
    if (!options.frames) options.frames = 0;
    return run(static_cast<int>(argv.size()), argv.data(), options, setup);
}

} // namespace

TEST_CASE("a game's own arguments are filled before its setup, and keep their defaults otherwise") {
    std::string map;
    std::vector<std::string> more;
    std::vector<std::string> give{"sword"};
    std::string kit = "topdown";
    int players = 1;
    float speed = 1;
    bool hard = false;
    const AppOptions options{.arguments = {{.name = "MAP", .value = &map, .required = true},
                                           {"MORE", &more},
                                           {"--give", &give},
                                           {.name = "--kit", .value = &kit, .choices = {"topdown", "platformer"}},
                                           {"--players", &players},
                                           {"--speed", &speed},
                                           {"--hard", &hard}}};
    std::string seen;
    CHECK(run_tool({"a b.tmx"}, options, [&](Scene&) { seen = map; }) == 0);
    CHECK(seen == "a b.tmx");
    CHECK((kit == "topdown" && players == 1 && !hard && more.empty() && give.size() == 1));

    CHECK(run_tool({"--give", "key", "--hard", "c.tmx", "--players", "2", "d", "e,f", "--kit=platformer", "--speed",
                    "-1.5", "--give", "bow", "g"},
                   options) == 0);
    CHECK(map == "c.tmx");
    CHECK(more == std::vector<std::string>{"d", "e,f", "g"});
    CHECK(give == std::vector<std::string>{"key", "bow"});
    CHECK((kit == "platformer" && players == 2 && speed == -1.5F && hard));

    CHECK(run_tool({}, options) == 1);
    CHECK(run_tool({"a.tmx", "--kit", "racing"}, options) == 1);
    CHECK(run_tool({"a.tmx", "--players", "2.5"}, options) == 1);
    CHECK(run_tool({}, {.arguments = {{"--seed", &players}}}) == 1);
}

TEST_CASE("a recording stands in for a required argument, and a game may have a --spawn of its own") {
    const TempFolder folder;
    std::vector<std::string> maps;
    std::string spawn;
    const AppOptions options{.arguments = {{.name = "MAP", .value = &maps, .required = true}, {"--spawn", &spawn}}};
    CHECK(run_tool({"a b.tmx", "c.tmx", "--spawn", "door", "--record", folder / "a.input"}, options) == 0);
    maps = {"default"};
    spawn.clear();
    CHECK(run_tool({"--input", folder / "a.input"}, options) == 0);
    CHECK((maps == std::vector<std::string>{"a b.tmx", "c.tmx"} && spawn == "door"));
}

TEST_CASE("a game keeps its own flag when a newer release has one of that name") {
    const std::string name = GENERATE("--keep-saves", "--checksums", "--against", "--check-rollback", "--host",
                                      "--join", "--relay", "--listen", "--players", "--spectate", "--delay");
    std::string value;
    CHECK(run_tool({name, "mine"}, {.arguments = {{name, &value}}}) == 0);
    CHECK(value == "mine");
}

TEST_CASE("a tool's own number of steps gives way to --frames") {
    int steps = 0;
    float dt = 0;
    const auto count = [&](Scene& scene) {
        steps = 0;
        dt = scene.dt();
        scene.add_system("Count", Pass::gather, [&](Scene&) { steps += 1; });
    };
    CHECK(run_tool({}, {.frames = 0}, count) == 0);
    CHECK(steps == 0);
    CHECK(run_tool({}, {.steps_a_second = 50, .frames = 2}, count) == 0);
    CHECK(steps == 2);
    CHECK(dt == 0.02F);
    CHECK(run_tool({"--frames", "3"}, {.frames = 2}, count) == 0);
    CHECK(steps == 3);
    CHECK(run_tool({}, {.steps_a_second = 0}, count) == 1);
}

TEST_CASE("--without may name a system of a scene that a routine starts later") {
    bool ran = false;
    const auto level = [&](Scene& scene) {
        scene.add_system("Enemies", Pass::controller, [&](Scene&) { ran = true; });
        scene.add_system("End", Pass::lifespan, [](Scene& now) { now.states().pop(); });
    };
    const auto flow = [&](Scene& scene) -> Routine {
        co_await delay(0.1F);
        co_await scene.states().push(level);
    };
    CHECK(run_tool({"--without", "Enemies"}, {.frames = 1000}, flow) == 0);
    CHECK_FALSE(ran);
    CHECK(run_tool({}, {.frames = 1000}, flow) == 0);
    CHECK(ran);
}

TEST_CASE("whatever a game throws, run gives 1") {
    CHECK(run_tool({}, {}, [](Scene&) { throw std::out_of_range("a standard exception, as the test expects"); }) == 1);
    CHECK(run_tool({}, {}, [](Scene&) { throw 7; }) == 1);
}

#if __has_include(<septet/parallel.hpp>)
TEST_CASE("--threads sets the size of the scene's executor") {
    int threads = 0;
    CHECK(run_tool({"--threads", "3"}, {}, [&](Scene& scene) { threads = scene.services().executor->threads(); }) == 0);
    CHECK(threads == 3);
}
#endif

} // namespace septet::test

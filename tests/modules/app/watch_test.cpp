#include "probe.hpp"

#include <support/display.hpp>

#include <csignal>

namespace septet::test {
namespace {

/// A CMake project whose one source starts the probe with a stride, so that it builds in a moment.
struct WatchedProject {
    TempFolder folder;

    WatchedProject() {
        folder.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(Game CXX)\n"
                                       "add_executable(game game.cpp)\n");
        write_game("\"1\"");
        const std::string compiler = "-DCMAKE_CXX_COMPILER=" SEPTET_COMPILER;
        const Outcome configured =
            run_program({SEPTET_CMAKE, "-B", "out", "-G", SEPTET_GENERATOR, compiler, "-DCMAKE_CXX_COMPILER_FORCED=ON"},
                        {.folder = folder.path()});
        INFO(configured.err);
        REQUIRE(configured.status == 0);
    }

    void write_game(const std::string& stride, const std::string& more = "") const {
        folder.write("game.cpp", "#include <unistd.h>\nint main(int count, char** given) {\n"
                                 "const char* words[32] = {" +
                                     to_json(built("probe-game"), JsonStyle::one_line) + ", \"--stride\", " + stride +
                                     more +
                                     "};\nint used = 0; while (words[used]) ++used;\n"
                                     "for (int i = 1; i < count; ++i) words[used++] = given[i];\n"
                                     "return execv(words[0], (char**)words); }\n");
    }
};

} // namespace

TEST_CASE_METHOD(WatchedProject,
                 "septet-watch replays real keys in each new build, outlives those that fail, and saves") {
    const VirtualDisplay display({640, 360});
    ProcessOptions options = display.options();
    options.folder = folder.path();
    Process watch(
        {"sh", "-c", "exec \"$0\" out/game --record kept.input 2>&1", project_file("modules/app/septet-watch")},
        options);
    const auto said = [&](const std::string& text) {
        return eventually([&] { return watch.out().find(text) != std::string::npos; });
    };
    const auto hero = [&] { return box_of(display.picture(), Probe::hero_color).position; };

    // A little to the right, and then down to the edge, where it stays whatever its stride.
    display.focus("^Probe$");
    display.xdotool({"key", "Right"});
    REQUIRE(eventually([&] { return hero().x > 40; }));
    display.xdotool({"keydown", "Down"});
    REQUIRE(eventually([&] { return hero().y == 320; }));
    display.xdotool({"keyup", "Down"});
    const int walked = hero().x - 40;

    write_game("no C++");
    REQUIRE(said("the build failed; the game goes on"));
    CHECK(hero() == glm::ivec2(40 + walked, 320));

    write_game("\"1\"", R"(, "--fail-at", "3")");
    REQUIRE(said("the game failed"));

    write_game("\"2\"");
    REQUIRE(said("at frame "));
    CHECK(eventually([&] { return hero() == glm::ivec2(40 + 2 * walked, 320); }));

    display.focus("^Probe$");
    display.xdotool({"keydown", "Up"});
    CHECK(eventually([&] { return hero().y < 300; }));
    display.xdotool({"key", "space"});
    CHECK(eventually([&] { return std::filesystem::exists(display.home() / "septet/Probe/jumped"); }));
    watch.send_signal(SIGTERM);
    CHECK(watch.wait().status == 0);
    CHECK_THAT(folder.read("kept.input"), mentions("press down") && mentions("press up"));
}

} // namespace septet::test

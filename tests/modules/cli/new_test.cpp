#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {

TEST_CASE("septet new refuses a folder that is not empty, a file and an unknown kit, and changes nothing") {
    const TempFolder folder;
    const std::string file = folder.write("notes.txt", "mine");
    for (const std::string& place : {folder.path(), file}) {
        const Outcome refused = run_program({built("septet"), "new", place});
        CHECK(refused.status == 1);
        CHECK_THAT(refused.err, mentions(place + ": it is not an empty folder"));
    }
    CHECK_THAT(run_program({built("septet"), "new", folder / "a", "--kit", "racing"}).err, mentions("survivors"));
    CHECK(DiskFilesystem().list(folder.path()) == std::vector<std::string>{"notes.txt"});
    CHECK(folder.read("notes.txt") == "mine");
}

TEST_CASE("septet new names the program after the folder, and the folder's name stays text") {
    const auto [folder, program, title] = GENERATE(table<std::string, std::string, std::string>({
        {"Jam_2.1", "Jam_2.1", R"("Jam_2.1")"},
        {R"x(a "b" $(c) @NAME@)x", "a-b-c-NAME", R"x("a \"b\" $(c) @NAME@")x"},
        {"test", "test-game", R"("test")"},
        {"игра", "game", R"("игра")"},
    }));
    const TempFolder home;
    REQUIRE(run_program({built("septet"), "new", folder + "/", "--kit", "empty"}, {.folder = home.path()}).status == 0);
    CHECK_THAT(home.read(folder + "/CMakeLists.txt"), mentions("septet_add_game(" + program + " SOURCES"));
    CHECK_THAT(home.read(folder + "/main.cpp"), mentions(".title = " + title + "}"));
    CHECK_THAT(run_program({home / (folder + "/dev"), "help"}).out, mentions("./dev pack"));
}

} // namespace septet::test

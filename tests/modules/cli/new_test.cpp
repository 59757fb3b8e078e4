#include <support/process.hpp>
#include <support/test.hpp>

#include <filesystem>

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
        {"a 'b' [$c] @NAME@", "a-b-c-NAME", R"("a 'b' [$c] @NAME@")"},
        {"test", "test-game", R"("test")"},
        {"игра", "game", R"("игра")"},
    }));
    const TempFolder home;
    REQUIRE(run_program({built("septet"), "new", folder + "/", "--kit", "empty"}, {.folder = home.path()}).status == 0);
    CHECK_THAT(home.read(folder + "/CMakeLists.txt"), mentions("septet_add_game(" + program + " SOURCES"));
    CHECK_THAT(home.read(folder + "/main.cpp"), mentions(".title = " + title + "}"));
    CHECK_THAT(run_program({home / (folder + "/dev"), "help"}).out, mentions("./dev pack"));
}

TEST_CASE("septet new refuses a path that CMake cannot build in, and names the character") {
    const auto [folder, cause] = GENERATE(table<std::string, std::string>({{"a;b", "';'"},
                                                                           {"q\"x/game", "'\"'"},
                                                                           {"a|b", "'|'"},
                                                                           {"$(HOME)/game", "'$('"},
                                                                           {"two\nlines", "a control character"},
                                                                           {"[jam/game", "square bracket"}}));
    const TempFolder home;
    const Outcome refused = run_program({built("septet"), "new", folder}, {.folder = home.path()});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, mentions(cause));
    CHECK(std::filesystem::is_empty(home.path()));
}

} // namespace septet::test

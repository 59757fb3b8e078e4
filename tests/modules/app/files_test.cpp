// What a run writes, and what it leaves alone.

#include "probe.hpp"

#include <septet/engine/input/recording.hpp>
#include <support/display.hpp>

namespace septet::test {

TEST_CASE_METHOD(Probe, "a run that fails as it starts leaves the --record file as it was") {
    const auto [flag, value] = GENERATE(table<std::string, std::string>(
        {{"--setup", "throw"}, {"--setup", "abort"}, {"--image", "none.png"}, {"--fail-at", "0"}}));
    folder.write("win.input", "9 press right\n");
    CHECK(run({"--headless", "--frames", "5", "--record", "win.input", flag, value}).status != 0);
    CHECK(folder.read("win.input") == "9 press right\n");

    failure({"--headless", "--setup", "throw", "--record", "new.input"});
    CHECK_FALSE(std::filesystem::exists(folder / "new.input"));
    failure({"--headless", "--fail-at", "12", "--record", "win.input"});
    CHECK_THAT(folder.read("win.input"), mentions("13 end"));
}

TEST_CASE_METHOD(Probe, "no output replaces an asset that is read late, the program, a save or another output") {
    const std::string flag = GENERATE("--record", "--dump", "--trace", "--screenshot");
    folder.write("later.txt", "asset");
    std::filesystem::create_symlink("later.txt", folder / "link");
    folder.write("a.input", "5 press cancel\n");
    CHECK_THAT(failure({"--headless", "--input", "a.input", flag, "link"}), mentions("give " + flag + " another name"));
    CHECK(folder.read("later.txt") == "asset");

    const std::string other = flag == "--dump" ? "--trace" : "--dump";
    CHECK_THAT(failure({"--headless", "--frames", "1", flag, "out", other, "./out"}), mentions("both"));
    if (flag != "--dump") return;

    std::filesystem::copy_file(program, folder / "game");
    program = folder / "game";
    CHECK_THAT(failure({"--headless", "--frames", "1", flag, "game"}), mentions("would be lost"));
    use_unseen_window();
    CHECK_THAT(failure({"--frames", "1", flag, "data/septet/Probe/visits"}), mentions("save folder"));
}

TEST_CASE_METHOD(Probe, "a crash recording is private, and has only the saves and the typing that the game asked for") {
    const std::string how = GENERATE("throw", "abort");
    folder.write("a.input", "save visits read\nsave diary secret\n1 text secret\n3 press tool\n4 text asked\n"
                            "7 press attack\n");
    CHECK(run({"--headless", "--attack", how, "--input", "a.input"}).status != 0);
    const std::string file = DiskFilesystem().list(folder.path()).back();
    REQUIRE(file.starts_with("probe-game-"));
    CHECK(std::filesystem::status(folder / file).permissions() == static_cast<std::filesystem::perms>(0600));
    CHECK_THAT(folder.read(file), mentions(R"(save "visits" "read")") && mentions(R"(4 text "asked")") &&
                                      !mentions("secret") && !mentions("diary"));
}

TEST_CASE_METHOD(Probe, "a recording has the folders within the save folder") {
    use_unseen_window();
    folder.write("data/septet/Probe/ghosts/best", "laps");
    dumped({"--frames", "1", "--record", "run.input"});
    CHECK(Recording::parse(folder.read("run.input"), "").saves.at("ghosts/best") == "laps");
}

TEST_CASE_METHOD(Probe, "in a window, a game that starts on a half-written file waits, and its recording is exact") {
    use_unseen_window();
    const std::string png = Image({4, 4}).to_png();
    folder.write("hero.png", png.substr(0, 40));
    Process game({"sh", "-c", R"(exec "$0" --image hero.png --quit-at 3 --record run.input 2>&1)", program}, options);
    REQUIRE(eventually([&] { return game.out().find("waiting for the file") != std::string::npos; }));
    folder.write("hero.png", png);
    CHECK(game.wait().status == 0);
    CHECK_THAT(folder.read("run.input"), mentions("4 end") && !mentions("edited"));
}

TEST_CASE_METHOD(Probe, "a pack has no hidden files, editors' backups or links out of the assets") {
    namespace fs = std::filesystem;
    fs::copy_file("/bin/true", folder / "jam");
    for (const char* file : {"world.tmx", "art/hero.png", "maps.tiled-project", ".env", ".git/config", "world.tmx~",
                             "art/#notes#", "art/hero.blend1", "art/.hero.png.swp", "w/backups/w_1.ldtk"})
        folder.write(std::string("assets/") + file, file);
    folder.write("private/key", "secret");
    fs::create_directory_symlink("assets", folder / "jam.assets");
    for (const auto& [link, target] : std::map<std::string, std::string>{{"same.tmx", "world.tmx"},
                                                                         {"key", "../private/key"},
                                                                         {"home", "../private"},
                                                                         {"env", ".env"},
                                                                         {"art/loop", "."},
                                                                         {"gone", "nowhere"}})
        fs::create_symlink(target, folder / ("assets/" + link));

    const Outcome packed = run_program({project_file("modules/app/septet-pack"), "./jam", "out"}, options);
    REQUIRE(packed.status == 0);
    CHECK_THAT(packed.err, mentions("key is left out"));
    const Outcome listed = run_program(
        {"sh", "-c", R"(tar -tf out/*.tar.gz | sed -n 's|^jam/share/jam/\(.*[^/]\)$|\1|p' | sort)"}, options);
    CHECK(listed.out == "art/hero.png\nmaps.tiled-project\nsame.tmx\nworld.tmx\n");
}

} // namespace septet::test

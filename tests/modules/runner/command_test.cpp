#include <support/display.hpp>
#include <support/test.hpp>

#include <filesystem>

namespace septet::test {
namespace {

Outcome septet(std::vector<std::string> arguments, const ProcessOptions& options = {}) {
    arguments.insert(arguments.begin(), built("septet"));
    return run_program(arguments, options);
}

bool has_won(const TempFolder& folder) {
    return parse_json(folder.read("end.json"), "end.json").at("session").at("Flags").find("won") != nullptr;
}

} // namespace

TEST_CASE("the lisp kit checks, wins, and packs into a game that wins too") {
    const TempFolder folder;
    const std::string game = folder / "My \"game\"; #1";
    const std::string input = project_file("modules/cli/kits/topdown/tests/win.input");
    REQUIRE(septet({"new", game, "--kit", "lisp"}).status == 0);
    CHECK(septet({"check", game + "/main.lisp"}).err.empty());
    const Outcome played =
        septet({"run", "--headless", "--input", input, "--dump", folder / "end.json"}, {.folder = game});
    CHECK(played.err.empty());
    CHECK(has_won(folder));

    std::filesystem::create_directory(game + "/build");
    DiskFilesystem().write(game + "/build/My-game-1-linux-old.tar.gz", "an earlier archive");
    const Outcome packed = septet({"pack", game});
    REQUIRE(packed.status == 0);
    const Outcome files =
        run_program({"tar", "-xvf", packed.out.substr(0, packed.out.find('\n')), "-C", folder.path()});
    CHECK_THAT(files.out, !mentions("linux-old"));
    std::filesystem::remove_all(game);
    std::filesystem::remove(folder / "end.json");
    const std::string launcher = folder / "My-game-1/My-game-1";
    CHECK(run_program({launcher, "--headless", "--input", input, "--dump", folder / "end.json"}).err.empty());
    CHECK(has_won(folder));
    CHECK_THAT(run_program({launcher, "--inspect"}).err, mentions("shipping build"));
}

TEST_CASE("septet run takes --target among a game's flags, in either spelling") {
    const TempFolder folder;
    folder.write("main.lisp", "(print 1)");
    CHECK(septet({"run", folder.path(), "--headless", "--target", "linux", "--frames", "3"}).out == "1\n");
    CHECK(septet({"run", folder.path(), "--target=linux", "--frames=3", "--headless"}).out == "1\n");
    CHECK_THAT(septet({"run", folder.path(), "--target", "dos"}).err, mentions("linux,web,windows"));
    CHECK_THAT(septet({"run", folder.path(), "--target=linux", "--help"}).out, mentions("--headless"));
}

TEST_CASE("septet run names what is wrong with a folder, and exits 1 after a script's error") {
    const TempFolder folder;
    const auto run = [&] { return septet({"run", folder.path(), "--headless", "--frames", "3"}); };
    CHECK_THAT(run().err, mentions("main.lisp: no such file"));
    folder.write("main.lisp", "(wait 0)\n(car 3)");
    const Outcome failed = run();
    CHECK(failed.status == 1);
    CHECK_THAT(failed.err, mentions("main.lisp:2: "));
    folder.write("main.lisp", "\xEF\xBB\xBF(print dt)\r\n");
    folder.write("game.json", "\xEF\xBB\xBF{\"steps_a_second\": 4}\r\n");
    CHECK(run().out == "0.25\n");
    folder.write("game.json", "{\n\"titel\": \"A\"}");
    CHECK_THAT(run().err, mentions("game.json:2: "));
    CHECK(septet({"pack", folder.path()}).status == 1);
}

TEST_CASE("a game in a folder loads no asset from outside it") {
    const TempFolder folder;
    const std::string outside = folder.write("secret.png", Image({1, 1}, colors::white).to_png());
    folder.write("game/inside.png", folder.read("secret.png"));
    std::filesystem::create_symlink("../secret.png", folder / "game/link.png");
    std::filesystem::create_directory_symlink("..", folder / "game/up");
    const auto loading = [&](const std::string& path) {
        folder.write("game/main.lisp", "(draw-image \"" + path + "\" (vec 0 0))");
        return septet({"run", "game", "--headless", "--frames", "1"}, {.folder = folder.path()});
    };
    CHECK(loading("inside.png").status == 0);
    CHECK(loading("secret.png").status == 1);
    for (const std::string path : {outside.c_str(), "../secret.png", "link.png", "up/secret.png"})
        CHECK_THAT(loading(path).err, mentions("outside the game's folder"));
}

TEST_CASE("in a window, a script's mistake shows until the next good save, and its button takes a real click") {
    const VirtualDisplay display;
    const TempFolder& folder = display.home();
    const auto save = [&](const std::string& color) {
        folder.write(
            "game/main.lisp",
            "(define-system show animate ()\n(ui-show 'a {} (when (ui-button 'Quit {width 99 height 60 background " +
                color + "}) (print 'clicked) (quit))))");
    };
    const auto is_blank = [&] {
        const Image picture = display.picture();
        return box_of(picture, Screen{}.background).size == picture.size() && [&] {
            for (int y = 0; y < picture.size().y; y += 4)
                if (picture.at({40, y}) != Screen{}.background) return false;
            return true;
        }();
    };
    save("(car 3)");
    Process game({built("septet"), "run", folder / "game"}, display.options());
    display.focus("game");
    REQUIRE(eventually([&] { return !box_of(display.picture(), Screen{}.background).empty() && !is_blank(); }));
    save("\"#ff0000\"");
    REQUIRE(eventually([&] { return is_blank() && display.picture().at({400, 220}) == Color::rgb(0xff0000); }));
    display.xdotool({"mousemove", "400", "220", "click", "1"});
    const Outcome outcome = game.wait();
    CHECK(outcome.out == "clicked\n");
    CHECK_THAT(outcome.err, mentions("main.lisp:2: "));
}

} // namespace septet::test

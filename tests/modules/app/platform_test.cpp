#include "probe.hpp"

#include <support/display.hpp>

#include <csignal>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define SEPTET_CHECKS_LEAKS
#endif
#endif

namespace septet::test {

TEST_CASE_METHOD(Probe, "with no display a game says so instead of running unseen") {
    if (GENERATE(false, true)) options.environment["XDG_RUNTIME_DIR"] = folder.path();
    // Where a console can show a window by itself, there is a display after all.
    if (!std::filesystem::exists("/dev/dri")) {
        CHECK_THAT(failure({"--frames", "1"}), mentions("no display") && mentions("--headless"));
    }
    options.environment["SDL_VIDEODRIVER"] = "x11";
    CHECK_THAT(failure({"--frames", "1"}), mentions("no display"));
}

TEST_CASE_METHOD(Probe, "with no audio device the game warns once and plays the same") {
    use_unseen_window();
    folder.write("jumps.input", "1 press jump\n2 release jump\n4 press jump\n");
    const std::string heard = dumped({"--input", "jumps.input", "--frames", "8"});

    options.environment["SDL_AUDIODRIVER"] = "alsa";
    options.environment["ALSA_CONFIG_PATH"] = folder.write("no cards.conf", "");
    const Outcome outcome = run({"--input", "jumps.input", "--frames", "8", "--dump", "silent.json"});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, mentions("no audio device"));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK(folder.read("silent.json") == heard);
}

TEST_CASE_METHOD(Probe, "only a game in a window that replays nothing touches the real saves") {
    const std::string real = "data/septet/Probe/visits";
    CHECK(given(state({"--headless", "--frames", "1"}), "save") == "");
    CHECK_FALSE(std::filesystem::exists(folder / "data"));

    use_unseen_window();
    dumped({"--frames", "1"});
    CHECK(given(state({"--frames", "1", "--record", "second.input"}), "save") == "x");
    CHECK(folder.read(real) == "xx");

    CHECK(given(state({"--headless", "--frames", "1"}), "save") == "");
    CHECK(given(state({"--headless", "--input", "second.input"}), "save") == "x");
    CHECK(given(state({"--frames", "1", "--input", "second.input"}), "save") == "x");
    CHECK(folder.read(real) == "xx");
}

TEST_CASE_METHOD(Probe,
                 "assets are found where it is built, where it is installed, beside it, and in the working folder") {
    const TempFolder prefix;
    std::filesystem::create_directories(prefix / "bin");
    std::filesystem::copy_file(program, prefix / "bin/my game");
    program = folder / "link";
    std::filesystem::create_symlink(prefix / "bin/my game", program);

    const auto found = [&] { return given(state({"--headless", "--frames", "0", "--text", "art\\é.txt"}), "asset"); };
    folder.write("art/é.txt", "working");
    CHECK(found() == "working");
    prefix.write("bin/art/é.txt", "beside");
    CHECK(found() == "beside");
    prefix.write("share/my game/art/é.txt", "installed");
    CHECK(found() == "installed");
    prefix.write("bin/my game.assets/art/é.txt", "built");
    CHECK(found() == "built");
}

#ifdef SEPTET_CHECKS_LEAKS
TEST_CASE_METHOD(Probe, "LeakSanitizer overlooks the drivers' leaks, but not the game's") {
    CHECK(run({"--headless", "--frames", "1", "--screenshot", "a.png"}).status == 0);
    CHECK_THAT(run({"--headless", "--frames", "1", "--screenshot", "a.png", "--leak"}).err, mentions("Direct leak"));
}
#endif

TEST_CASE_METHOD(Probe, "a play with real keys and mouse in a real window replays headless, byte for byte") {
    const VirtualDisplay display({640, 360});
    Process game({program, "--record", folder / "play.input", "--dump", folder / "played.json"}, display.options());
    display.focus("^Probe$");
    const auto hero = [&] { return box_of(display.picture(), hero_color); };
    REQUIRE(eventually([&] { return hero() == IntRect{{40, 60}, {16, 16}}; }));

    display.xdotool({"mousemove", "100", "50", "key", "space", "keydown", "Right"});
    CHECK(eventually([&] { return hero().position.x > 80; }));
    game.send_signal(SIGINT); // As Ctrl+C does, which ends the game as closing its window would.
    const Outcome outcome = game.wait();
    REQUIRE(outcome.err.empty());
    REQUIRE(outcome.status == 0);

    const Value played = parse_json(folder.read("played.json"), "played.json");
    CHECK(hero_x(played) > 40);
    CHECK(given(played, "jumps") == 1);
    CHECK(given(played, "pointer") == Value::List{50, 25});
    CHECK(dumped({"--headless", "--input", "play.input"}) == folder.read("played.json"));
}

} // namespace septet::test

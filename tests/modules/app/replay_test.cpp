// The flags that replay: --seek, --check-determinism, and those that a recording holds.

#include "probe.hpp"

#include <deque>

#include <septet/engine/input/recording.hpp>

namespace septet::test {

TEST_CASE_METHOD(Probe, "--seek goes to a frame, also backwards and in a window, and the input plays on from there") {
    folder.write("walk.input", "3 press jump\n10 press right\n5000 release right\n5001 press jump\n5010 end\n");
    const auto at = [&](const std::string& frame, std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--input", "walk.input", "--frames", frame});
        return dumped(flags);
    };
    CHECK(at("20", {"--headless", "--seek", "5010", "--seek", "20"}) == at("20", {"--headless"}));
    use_unseen_window();
    CHECK(at("5005", {"--seek", "4998"}) == at("5005", {"--headless"}));
    CHECK(at("20", {"--seek", "5010", "--seek", "15"}) == at("20", {"--headless"}));
    CHECK_FALSE(std::filesystem::exists(folder / "data/septet/Probe/visits"));

    CHECK_THAT(failure({"--seek", "3"}), mentions("--input"));
    CHECK(failure({"--input", "walk.input", "--seek", "5011"}) == "--seek: walk.input ends on frame 5010, before 5011");
    CHECK_THAT(failure({"--input", "walk.input", "--seek", "9", "--frames", "8"}), mentions("--frames"));
}

TEST_CASE_METHOD(Probe, "a recording holds the game's own flags and --without, and the command line overrides them") {
    folder.write("walk.input", "0 press right\n");
    folder.write("a \"b\" #.txt", "read");
    const std::string first =
        dumped({"--headless", "--input", "walk.input", "--frames", "10", "--stride", "3", "--text", "a \"b\" #.txt",
                "--leak", "--without", "Paint", "--record", "run.input"});
    CHECK(dumped({"--headless", "--input", "run.input"}) == first);
    CHECK_THAT(run({"--input", "run.input", "--list-systems"}).out, mentions("Paint (off)"));
    CHECK(hero_x(state({"--headless", "--input", "run.input", "--stride", "2"})) == 40);
}

TEST_CASE_METHOD(Probe, "a recording cannot give a flag that writes a file, nor one that the game does not take") {
    const auto with = [&](const std::string& line) { return failure({"--input", folder.write("a.input", line)}); };
    CHECK_THAT(with("flag --dump a.json"), mentions("a.input: it has --dump, which this game does not take"));
    CHECK_THAT(with("flag --stride far"), mentions("a.input: --stride: \"far\" is not a whole number"));
    CHECK_THAT(with("flag --stride"), mentions("a.input: --stride: its value is missing"));
    CHECK_THAT(with("flag --leak no"), mentions("a.input: --leak takes no value"));
}

TEST_CASE_METHOD(Probe, "a recording of an edited game plays with a warning") {
    const Outcome outcome = run({"--headless", "--input", folder.write("a.input", "edited\n3 end\n")});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, mentions("a.input: the game was edited"));
}

TEST_CASE_METHOD(Probe, "a save that is no text comes through a recording byte for byte") {
    const std::string bytes("\xff\0\xc3(\x80\n\xef\xbb\xbf", 9);
    use_unseen_window();
    folder.write("data/septet/Probe/thumbnail", bytes);
    dumped({"--frames", "1", "--record", "run.input"});
    CHECK(Recording::parse(folder.read("run.input"), "").saves.at("thumbnail") == bytes);
}

TEST_CASE_METHOD(Probe, "--map and --spawn in a game that loads no map say so") {
    CHECK(failure({"--headless", "--frames", "2", "--map", "a.tmx"}) ==
          "--map: the game has loaded no map to start in");
    CHECK_THAT(failure({"--headless", "--frames", "2", "--spawn", "door"}), mentions("--spawn: "));
}

TEST_CASE_METHOD(Probe, "--check-determinism passes a game that repeats itself") {
    const Outcome outcome = run({"--check-determinism", "--input", folder.write("a.input", "1 press jump\n40 end\n")});
    CHECK((outcome.status == 0 && outcome.err.empty()));
    CHECK(outcome.out == "two plays agree on all 40 frames\n");
    CHECK_THAT(failure({"--check-determinism"}), mentions("--input"));
}

TEST_CASE_METHOD(Probe, "--check-determinism names the frame, system, entity and field that a clock has changed") {
    const std::vector<std::pair<std::string, std::string>> cheats{
        {"clock", "system Wind (physics): entity 4294967296, field Hero.chill is "},
        {"seconds", "system Wind (physics): the scene, field Given.luck is "},
        {"static", "system Wind (physics): entity 4294967297 \"leaf\", field position[0] is "},
        {"event", "an event handler after the pass physics: entity 4294967296, field Hero.chill is "}};
    std::deque<Process> games; // All at once, since each mostly waits for the clock.
    for (const auto& [cheat, named] : cheats)
        games.emplace_back(
            std::vector<std::string>{program, "--check-determinism", "--frames", "50", "--cheat", cheat});
    for (std::size_t i = 0; i < cheats.size(); ++i) {
        const Outcome outcome = games[i].wait();
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, mentions("differ on frame 20: " + cheats[i].second));
    }
}

TEST_CASE_METHOD(Probe, "--against names the first frame on which another build's checksums differ") {
    REQUIRE(run({"--frames", "9", "--checksums", folder / "sums"}).status == 0);
    const std::string sums = folder.read("sums");
    const auto against = [&](const std::string& text) {
        return run({"--frames", "9", "--check-determinism", "--against", folder.write("other", text)});
    };
    std::string from_windows = "\xEF\xBB\xBF";
    for (const char letter : sums) from_windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    CHECK(against(from_windows).status == 0);

    constexpr std::size_t line = 17;
    const std::size_t frame_4 = sums.find('\n') + 1 + 4 * line;
    CHECK_THAT(against(std::string(sums).replace(frame_4, 1, "x")).err,
               mentions("other: this build first differs on frame 4;"));
    CHECK_THAT(against(sums.substr(0, frame_4)).err, mentions("it has 3 frames, and this play has 9"));
    CHECK_THAT(against("0 press jump").err, mentions("write it with --checksums"));
    CHECK_THAT(failure({"--headless", "--against", "sums"}), mentions("goes with --check-determinism"));
}

TEST_CASE_METHOD(Probe, "a shipping build plays the same, and has no inspector in it") {
    const std::string state = dumped({"--headless", "--frames", "9"});
    const std::string tooled = DiskFilesystem().read(program);
    program = built("probe-shipped");
    CHECK(dumped({"--headless", "--frames", "9"}) == state);
    CHECK(failure({"--inspect"}) == "--inspect: this is a shipping build, which has no inspector");
    CHECK(DiskFilesystem().read(program).find("create_inspector") == std::string::npos);
    CHECK(DiskFilesystem().read(program).size() < tooled.size());
}

} // namespace septet::test

#include "probe.hpp"

#include <support/display.hpp>

#include <septet/engine/input/recording.hpp>

namespace septet::test {

TEST_CASE_METHOD(Probe, "--help lists every flag, the game's own too, and runs nothing") {
    const Outcome outcome = run({"--help"});
    CHECK(outcome.status == 0);
    for (const char* flag : {"--headless",
                             "--frames",
                             "--seed",
                             "--threads",
                             "--input",
                             "--record",
                             "--screenshot",
                             "--dump",
                             "--list-systems",
                             "--without",
                             "--profile",
                             "--trace",
                             "--debug-draw",
                             "--inspect",
                             "--seek",
                             "--keep-saves",
                             "--check-determinism",
                             "--map",
                             "--spawn",
                             "--text",
                             "An asset to read",
                             "probe-game [OPTIONS]"}) {
        CHECK_THAT(outcome.out, mentions(flag));
    }
}

TEST_CASE_METHOD(Probe, "--frames makes exactly that many steps, unless the game ends first") {
    CHECK(state({"--headless", "--frames", "0"}).at("frame") == 0);
    CHECK(state({"--headless", "--frames=010"}).at("frame") == 10);
    CHECK(state({"--headless", "--frames", "50", "--quit-at", "4"}).at("frame") == 5);
    use_unseen_window();
    CHECK(state({"--frames", "7"}).at("frame") == 7);
    CHECK(state({"--quit-at", "4"}).at("frame") == 5);
}

TEST_CASE_METHOD(Probe, "--seed decides chance, and only a game that is simply played gets a new one each time") {
    const auto luck = [&](std::vector<std::string> flags) { return given(state(std::move(flags)), "luck"); };
    const Value plain = luck({"--headless", "--frames", "1"});
    CHECK(luck({"--headless", "--frames", "1", "--seed", "0"}) == plain);
    CHECK(luck({"--headless", "--frames", "1", "--seed", "18446744073709551615"}) != plain);
    use_unseen_window();
    CHECK(luck({"--frames", "1"}) == plain);
    CHECK(luck({"--quit-at", "0"}) != luck({"--quit-at", "0"}));
}

TEST_CASE_METHOD(Probe, "--input plays a file, and a headless run stops at its end") {
    folder.write("walk.input", "30 press right\n45 release right\n");
    const Value end = state({"--headless", "--input", "walk.input"});
    CHECK(hero_x(end) == 35);
    CHECK(end.at("frame") == Recording::parse(folder.read("walk.input"), "").frames);
    CHECK(hero_x(state({"--headless", "--input", "walk.input", "--frames", "40"})) == 30);
    CHECK(state({"--headless", "--input", "walk.input", "--frames", "99"}).at("frame") == 99);
}

TEST_CASE_METHOD(Probe, "--record keeps the seed and the length, so that the file alone replays the run") {
    folder.write("walk.input", "3 press jump\n5 press right\n");
    const std::string first =
        dumped({"--headless", "--input", "walk.input", "--frames", "20", "--seed", "9", "--record", "new/run.input"});
    CHECK(dumped({"--headless", "--input", "new/run.input"}) == first);
    CHECK(dumped({"--headless", "--input", "new/run.input", "--seed", "10"}) != first);
}

TEST_CASE_METHOD(Probe, "a game that throws leaves a recording that throws again, and no dump") {
    CHECK(failure({"--headless", "--fail-at", "12", "--record", "bug.input", "--dump", "state.json"}) ==
          "the hero fell through the floor");
    CHECK_FALSE(std::filesystem::exists(folder / "state.json"));
    CHECK(failure({"--headless", "--fail-at", "12", "--input", "bug.input"}) == "the hero fell through the floor");
}

TEST_CASE_METHOD(Probe, "--screenshot shows the last step, the same with and without a window") {
    folder.write("walk.input", "0 press right\n");
    const auto picture = [&](std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--input", "walk.input", "--frames", "10", "--screenshot", "last.png"});
        dumped(flags);
        return Image::decode(folder.read("last.png"), "last.png");
    };
    const Image headless = picture({"--headless"});
    CHECK(headless.size() == glm::ivec2(640, 360));
    CHECK(box_of(headless, hero_color) == IntRect{{60, 60}, {16, 16}});
    CHECK(box_of(picture({"--headless", "--quit-at", "4"}), hero_color) == IntRect{{50, 60}, {16, 16}});
    use_unseen_window();
    CHECK(picture({}) == headless);
}

TEST_CASE_METHOD(Probe, "--list-systems prints each pass in order, and needs no display") {
    const Outcome outcome = run({"--list-systems", "--without", "Paint"});
    CHECK(outcome.status == 0);
    CHECK(outcome.out == "gather\ncontroller\n  Walk\nphysics\ninteract\nlifespan\nanimate\nrender\n  Paint (off)\n");
}

TEST_CASE_METHOD(Probe, "--without switches systems off, and an unknown name is an error with the nearest") {
    folder.write("walk.input", "0 press right\n9 release right\n");
    CHECK(hero_x(state({"--headless", "--input", "walk.input", "--without", "Walk", "--without", "Paint"})) == 20);
    CHECK(failure({"--headless", "--frames", "1", "--without", "Wakl"}) ==
          "--without: no system \"Wakl\"; did you mean \"Walk\"?");
}

TEST_CASE_METHOD(Probe, "--profile and --trace time each call of a system") {
    const Outcome outcome = run({"--headless", "--frames", "5", "--profile", "--trace", "trace.json"});
    CHECK_THAT(outcome.out, mentions("Walk"));
    const Value trace = parse_json(folder.read("trace.json"), "trace.json");
    const auto is_walk = [](const Value& event) { return event.at("name") == "Walk"; };
    CHECK(std::ranges::count_if(trace.at("traceEvents").as_list(), is_walk) == 5);
}

TEST_CASE_METHOD(Probe, "a bad flag gets one clear line") {
    CHECK(failure({"--frame", "3"}) == "no flag \"--frame\"; did you mean \"--frames\"?");
    CHECK(failure({"map.tmx"}) == "one argument too many: \"map.tmx\"; see probe-game --help");
    CHECK(failure({"--frames", "-1"}) == "--frames: \"-1\" is not a whole number from 0 up");
    CHECK(failure({"--seed", "1e99"}) == "--seed: \"1e99\" is not a whole number from 0 up");
    CHECK(failure({"--dump", "--headless"}) == "--dump: its value is missing before --headless");
    CHECK(failure({"--dump", ""}) == "--dump: the file's name is empty");
    CHECK_THAT(failure({"--frames"}), mentions("--frames"));
    CHECK_THAT(failure({"--headless=no"}), mentions("headless"));
    CHECK_THAT(failure({"--threads", "0"}), mentions("--threads: "));
}

TEST_CASE_METHOD(Probe, "a missing input file, or a bad line in one, gets one clear line") {
    CHECK(failure({"--input", "none.input"}).starts_with("none.input: "));
    folder.write("bad.input", "1 press right\nsoon press left\n");
    CHECK(failure({"--input", "bad.input"}).starts_with("bad.input:2: "));
    folder.write("odd.input", "1 press right\n2 press jupm\n");
    CHECK_THAT(failure({"--headless", "--input", "odd.input"}), mentions("odd.input:2: ") && mentions("jump"));
}

TEST_CASE_METHOD(Probe, "a missing or corrupt asset gets one clear line") {
    folder.write("torn.png", Image({4, 4}).to_png().substr(0, 40));
    folder.write("noise.ogg", "OggS and then nothing of use");
    CHECK(failure({"--headless", "--image", "none.png"}).starts_with("none.png: "));
    CHECK(failure({"--headless", "--image", "torn.png"}).starts_with("torn.png: "));
    CHECK(failure({"--headless", "--sound", "noise.ogg"}).starts_with("noise.ogg: "));
}

TEST_CASE_METHOD(Probe, "a file that cannot be written fails the run, and nothing else is lost") {
    folder.write("file", "");
    CHECK_THAT(failure({"--headless", "--frames", "1", "--dump", "file/a.json", "--screenshot", "a.png"}),
               mentions("file/a.json"));
    CHECK(std::filesystem::exists(folder / "a.png"));
    CHECK_THAT(failure({"--headless", "--fail-at", "0", "--record", "file/a.input"}), mentions("file/a.input"));

    folder.write("walk.input", "9 press right\n");
    CHECK_THAT(failure({"--headless", "--input", "walk.input", "--record", "./walk.input"}), mentions("would be lost"));
    CHECK(folder.read("walk.input") == "9 press right\n");
}

} // namespace septet::test

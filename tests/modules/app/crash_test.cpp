#include "probe.hpp"

#include <septet/app/playtest.hpp>
#include <support/display.hpp>

#include <csignal>

namespace septet::test {
namespace {

/// The command that a failed game has printed.
std::string advice_in(const Outcome& outcome) {
    const std::string lead = "to replay it: ";
    const std::size_t start = outcome.err.find(lead);
    INFO(outcome.err);
    REQUIRE(start != std::string::npos);
    return outcome.err.substr(start + lead.size(), outcome.err.find('\n', start) - start - lead.size());
}

void await_play(const Process& game) {
    REQUIRE(eventually([&] { return game.out() == "playing\n"; }));
}

} // namespace

TEST_CASE_METHOD(Probe, "a game that throws or crashes prints a command that makes it do so again") {
    const auto [how, cause] = GENERATE(table<std::string, std::string>(
        {{"throw", "the sword broke"}, {"fault", "SIGSEGV"}, {"abort", "SIGABRT"}, {"overflow", "stack overflow"}}));
    const Outcome first = run({"--headless", "--attack", how, "--input", folder.write("a", "7 press attack\n99 end")});
    CHECK(first.status != 0);
    CHECK_THAT(first.err, mentions(cause));

    const Outcome again = run_program({"sh", "-c", "exec " + advice_in(first) + " --headless --record b"}, options);
    CHECK(again.status == first.status);
    CHECK_THAT(again.err, mentions(cause));
    CHECK(folder.read("b") == "version 1\nseed 0\nflag --attack \"" + how + "\"\n7 press attack\n8 end\n");
}

TEST_CASE_METHOD(Probe, "a crash in a real window leaves the real keys that led to it") {
    const VirtualDisplay display({640, 360});
    ProcessOptions shown = display.options();
    shown.environment["TMPDIR"] = folder.path();
    Process game({program, "--attack", "fault"}, shown);
    display.focus("^Probe$");
    display.xdotool({"keydown", "Right"});
    REQUIRE(eventually([&] { return box_of(display.picture(), hero_color).position.x > 60; }));
    display.xdotool({"keyup", "Right", "key", "x"});
    const Outcome crash = game.wait();

    const std::string replay = "exec " + advice_in(crash) + " --headless";
    CHECK(run_program({"sh", "-c", replay}, options).status == crash.status);
    REQUIRE(run_program({"sh", "-c", replay + " --attack none --dump end.json"}, options).status == 0);
    CHECK(hero_x(parse_json(folder.read("end.json"), "end.json")) > 30);
}

TEST_CASE("a failure in the setup of a later scene is inside the recording") {
    const auto flow = [](Scene& scene) -> Routine {
        scene.states().push([](Scene&) { throw Error("no such level"); });
        co_return;
    };
    Playtest game(flow);
    CHECK(error_of([&] { game.step(9); }) == "no such level");
    CHECK(game.recording().frames == game.frame() + 1);
}

TEST_CASE_METHOD(Probe, "a headless run that is interrupted writes its files, and says so by its status") {
    Process game({program, "--headless", "--say-at", "5", "--dump", "end.json", "--record", "run.input"}, options);
    await_play(game);
    game.send_signal(SIGINT);
    CHECK(game.wait().status == 128 + SIGINT);
    const Value end = parse_json(folder.read("end.json"), "end.json");
    CHECK(end.at("frame") == Recording::parse(folder.read("run.input"), "").frames);
    CHECK(end.at("frame").as_integer() > 5);
}

TEST_CASE_METHOD(Probe, "a game that is stuck in a frame still ends when it is told to, and leaves its recording") {
    Process game({program, "--headless", "--say-at", "5", "--attack", "hang", "--input",
                  folder.write("a", "5 press attack"), "--record", "run.input"},
                 options);
    await_play(game);
    game.send_signal(SIGTERM);
    const Outcome outcome = game.wait();
    CHECK(outcome.status == 128 + SIGTERM);
    CHECK_THAT(outcome.err, mentions("stuck"));
    CHECK(Recording::parse(folder.read("run.input"), "").frames == 6);
}

} // namespace septet::test

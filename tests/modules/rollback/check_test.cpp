#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

Outcome check_faulty_game(const std::string& fault) {
    return run_program(
        {built("faulty-game"), "--check-rollback", "--frames", "50", "--threads", "3", "--fault", fault});
}

} // namespace

TEST_CASE("--check-rollback passes a game with constant statics, a cache outside, and threads that allocate") {
    const Outcome outcome = check_faulty_game("none");
    CHECK(outcome.err.empty());
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, mentions("on all 50 frames") && mentions("A rollback of 8 frames takes"));
}

TEST_CASE("--check-rollback names the frame, the system and the field that a global variable has spoilt") {
    const Outcome outcome = check_faulty_game("counter");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("on frame 21: system Counter (physics)") && mentions("\"hero\""));
}

TEST_CASE("--check-rollback finds a global that points into the arena before any restore") {
    const Outcome outcome = check_faulty_game("scratch");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("on frame 31, system Scratch (interact) leaves a static or global variable"));
}

TEST_CASE("--check-rollback finds the game's memory in a variable that the setup has captured") {
    const Outcome outcome = check_faulty_game("captured");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("bytes that the game allocated have outlived it"));
}

} // namespace septet::test

#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

/// The final state.
Value play_novel(const TempFolder& folder, const std::string& input_file, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {built("septet-novel"), "--headless", "--input", input_file, "--dump", "end.json"});
    const Outcome outcome = run_program(flags, {.folder = folder.path()});
    REQUIRE(outcome.err.empty());
    REQUIRE(outcome.status == 0);
    return parse_json(folder.read("end.json"), "end.json");
}

std::string tap_at(int frame, const std::string& action) {
    return std::to_string(frame) + " press " + action + "\n" + std::to_string(frame + 2) + " release " + action + "\n";
}

TEST_CASE("the novel plays from its title to its end, and quits") {
    const TempFolder folder;
    const Value end = play_novel(folder, project_file("tests/playthroughs/novel.input"), {"--frames", "9000"});
    CHECK(end.at("session").at("Flags") == Value::Object{{"matches", true}, {"won", true}});
    CHECK(end.at("frame").as_integer() < 9000);
}

TEST_CASE("the novel also ends for a reader in French who takes the coffee") {
    std::string input;
    int frame = 40;
    for (const char* action : {"down", "confirm", "up", "up", "up", "right", "cancel"})
        input += tap_at(frame += 10, action);
    input += tap_at(200, "up") + tap_at(210, "confirm");
    input += tap_at(500, "confirm") + tap_at(700, "confirm") + tap_at(800, "down");
    for (frame = 810; frame < 2100; frame += 30) input += tap_at(frame, "confirm");
    const TempFolder folder;
    const Value end = play_novel(folder, folder.write("input", input));
    CHECK(end.at("session").at("Flags") == Value::Object{{"matches", false}, {"won", true}});
}

} // namespace
} // namespace septet::test

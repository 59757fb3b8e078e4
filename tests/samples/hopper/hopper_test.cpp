#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/engine/input/recording.hpp>

namespace septet::test {
namespace {

std::string playthrough() {
    return DiskFilesystem().read(project_file("tests/playthroughs/hopper.input"));
}

/// The final state of a headless game, which must have nothing to complain of.
Value hopper_after(const std::string& input, const std::vector<std::string>& flags = {}) {
    const TempFolder folder;
    std::vector<std::string> command{
        built("septet-hopper"), "--headless", "--input", folder.write("play.input", input), "--dump",
        folder / "state.json"};
    command.insert(command.end(), flags.begin(), flags.end());
    const Outcome outcome = run_program(command, {.folder = folder.path()});
    CHECK(outcome.err.empty());
    REQUIRE(outcome.status == 0);
    return parse_json(folder.read("state.json"), "state.json");
}

bool has_won(const Value& state) {
    const Value* flags = state.at("session").find("Flags");
    return flags != nullptr && flags->find("won") != nullptr;
}

std::vector<glm::vec3> places_of(const Value& state, std::string_view prefab) {
    std::vector<glm::vec3> places;
    for (const Value& entity : state.at("entities").as_list()) {
        if (entity.at("prefab") == Value(prefab)) places.push_back(from_value<glm::vec3>(entity.at("position")));
    }
    return places;
}

} // namespace

TEST_CASE("hopper is won from its title screen by input alone, with no life lost") {
    const Value state = hopper_after(playthrough());
    CHECK(has_won(state));
    CHECK(state.at("session").at("Tally").at("deaths") == Value(0));
    CHECK(state.at("session").at("Tally").at("coins").as_integer() > 10);
}

TEST_CASE("without the dash, the same input falls into the first wide gap") {
    const Value state = hopper_after(playthrough(), {"--without", "DashSystem"});
    CHECK_FALSE(has_won(state));
    CHECK(state.at("session").at("Tally").at("deaths").as_integer() > 0);
}

TEST_CASE("playing again after a win brings every coin back") {
    const auto end = Recording::parse(playthrough(), "hopper.input");
    Recording again = end;
    again.changes.push_back({.frame = end.frames, .name = "confirm"});
    again.frames += 60;
    const Value state = hopper_after(again.to_text());
    CHECK(state.at("session").at("Tally").at("coins") == Value(0));
    CHECK(Value(places_of(state, "coin").size()) == state.at("singletons").at("Score").at("all_coins"));
}

TEST_CASE("the pause menu leads back to the title from a game of two") {
    std::string input = "5 press down\n6 release down\n10 press confirm\n11 release confirm\n90 press pause\n";
    input += "100 press up\n101 release up\n110 press confirm\n111 release confirm\n200 end\n";
    const Value state = hopper_after(input);
    CHECK(places_of(state, "player").size() == 1);
    CHECK(state.at("singletons").at("Score").at("seconds") == Value(0.0));
}

TEST_CASE("a frog dashes once between two landings") {
    const auto reach = [](const std::string& more) {
        const std::string input = "10 press jump\n14 press tool\n16 release tool\n" + more;
        return places_of(hopper_after(input, {"--players", "1", "--frames", "120"}), "player").at(0).x;
    };
    const float once = reach("");
    CHECK(once > 88 + 50);
    CHECK(reach("26 press tool\n") == once);
    CHECK(reach("80 press tool\n") > once + 30);
}

TEST_CASE("--spawn skips the title and starts at a checkpoint, and a recording of that needs no flag") {
    const TempFolder folder;
    const Value state = hopper_after("30 end", {"--spawn", "clouds", "--record", folder / "a.input"});
    CHECK(places_of(state, "player").at(0).x == places_of(state, "checkpoint").at(1).x);
    CHECK(hopper_after(folder.read("a.input")) == state);
}

TEST_CASE("with two players each has their own frog") {
    const auto still = places_of(hopper_after("", {"--players", "2", "--frames", "40"}), "player");
    const auto moved = places_of(hopper_after("5 p2 press right\n", {"--players", "2", "--frames", "40"}), "player");
    REQUIRE(moved.size() == 2);
    CHECK(moved[0] == still[0]);
    CHECK(moved[1].x > still[1].x + 30);
}

TEST_CASE("two frogs have a pane each, however far apart they are") {
    const Value state = hopper_after("5 p2 press right\n", {"--players", "2", "--frames", "150"});
    const auto frogs = places_of(state, "player");
    Assets none(std::make_shared<MemoryFilesystem>());
    const auto panes = from_value<SplitScreen>(state.at("singletons").at("SplitScreen"), {.assets = &none}).panes;
    REQUIRE(panes.size() == 2);
    CHECK(panes[1].camera.scroll.x > panes[0].camera.scroll.x + 60);
    for (std::size_t i = 0; i < 2; ++i) CHECK(panes[i].camera.view(panes[i].screen({})).contains(frogs[i]));
}

TEST_CASE("a second frog that stands still joins the winner at the end") {
    Recording two = Recording::parse(playthrough(), "hopper.input");
    two.changes.insert(two.changes.begin(), {{.frame = 10, .name = "down"},
                                             {.frame = 12, .kind = InputChange::Kind::release, .name = "down"}});
    const Value state = hopper_after(two.to_text());
    const auto frogs = places_of(state, "player");
    REQUIRE(frogs.size() == 2);
    CHECK(has_won(state));
    CHECK(glm::abs(frogs[0].x - frogs[1].x) < 40);
}

} // namespace septet::test

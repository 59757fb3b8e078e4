// The real programs, with real clicks and keys on an X server.

#include <support/display.hpp>

#include "monsters.hpp"

#include <csignal>

using namespace septet;
using namespace septet::test;

namespace {

constexpr IntRect details_area{{660, 0}, {300, 540}};

IntRect wait_for_text(const VirtualDisplay& display, std::string_view text, IntRect area = {}) {
    std::optional<IntRect> found;
    CAPTURE(text);
    REQUIRE(eventually([&] { return (found = find_in_picture(display.picture(), text, area)).has_value(); }));
    return *found;
}

void click_at(const VirtualDisplay& display, glm::ivec2 point) {
    display.xdotool({"mousemove", std::to_string(point.x), std::to_string(point.y), "click", "1"});
}

/// So far to the right of the text's start.
void click_text(const VirtualDisplay& display, std::string_view text, int right = 3, IntRect area = {}) {
    click_at(display, wait_for_text(display, text, area).position + glm::ivec2(right, 6));
}

void type_and_enter(const VirtualDisplay& display, const std::string& text) {
    display.xdotool({"type", text});
    display.xdotool({"key", "Return"});
}

const Value& hero_in(const Value& state) {
    const Value::List& entities = state.at("entities").as_list();
    const auto hero =
        std::find_if(entities.begin(), entities.end(), [](auto& each) { return each.at("prefab") == "player"; });
    REQUIRE(hero != entities.end());
    return *hero;
}

} // namespace

TEST_CASE("in lantern's window, F1, a rewind, a click on the hero and a typed field change the dump") {
    const VirtualDisplay display;
    const auto lantern = [&](std::vector<std::string> flags) {
        flags.insert(flags.begin(),
                     {built("septet-lantern"), "--map", "maps/village.tmx", "--dump", display.home() / "end.json"});
        return flags;
    };
    const auto ending = [&] { return parse_json(display.home().read("end.json"), "end.json"); };
    REQUIRE(run_program(lantern({"--headless", "--frames", "5"})).status == 0);
    const Value untouched = ending();
    const auto camera = from_value<Camera2D>(untouched.at("singletons").at("Camera2D"));
    const glm::vec2 chest = glm::vec2(from_value<glm::vec3>(hero_in(untouched).at("position"))) - glm::vec2(0, 8);

    ProcessOptions options = display.options();
    options.folder = display.home().path();
    Process game(lantern({}), options);
    display.focus("Lantern");
    display.xdotool({"key", "F1"});
    const IntRect timeline = wait_for_text(display, "frame");
    click_text(display, "Pause");
    wait_for_text(display, "Play", {{0, 0}, {100, 30}});
    display.xdotool({"key", "--delay", "0", "F6", "F6", "F6", "F6", "F6"});
    display.xdotool({"keydown", "ctrl"});
    click_at(display, timeline.position + 5);
    display.xdotool({"keyup", "ctrl"});
    type_and_enter(display, "5");
    wait_for_text(display, "frame 5 of");

    // The game's pane is where it is for any screen of this size.
    click_at(display, Desk(add_monsters).in_window(chest - camera.scroll));
    wait_for_text(display, "player #", details_area);
    click_text(display, "Find a component", 3, details_area);
    type_and_enter(display, "walker");
    click_text(display, "speed", 190, details_area);
    type_and_enter(display, "123");
    wait_for_text(display, "Write back 1");
    game.send_signal(SIGINT);
    REQUIRE(game.wait().status == 0);

    Value expected = hero_in(untouched);
    Value& speed = *expected.find("components")->find("Walker")->find("speed");
    REQUIRE(speed != Value(123));
    speed = 123;
    CHECK(hero_in(ending()) == expected);
    CHECK_FALSE(DiskFilesystem({display.home().path()}).exists("imgui.ini"));
}

TEST_CASE("the items tool changes one value in a copy of lantern's items") {
    const VirtualDisplay display;
    std::string text = DiskFilesystem().read(project_file("samples/lantern/assets/items.json"));
    Process tool({built("septet-items"), display.home().write("items.json", text)}, display.options());
    display.focus("Items");
    click_text(display, "ice_rod");
    click_text(display, "limit", 500);
    type_and_enter(display, "3");
    wait_for_text(display, "Unsaved changes");
    display.xdotool({"key", "ctrl+s"});
    wait_for_text(display, "Saved");
    tool.send_signal(SIGINT);
    CHECK(tool.wait().status == 0);

    text.replace(text.find("\"limit\": 1", text.find("ice_rod")), 10, "\"limit\": 3");
    CHECK(display.home().read("items.json") == text);
}

TEST_CASE("debug shapes are in the picture with --debug-draw, and change no dump") {
    const TempFolder folder;
    const auto play = [&](std::vector<std::string> flags) {
        flags.insert(flags.begin(), {built("septet-debug"), "--headless", "--frames", "30", "--dump", "end.json",
                                     "--screenshot", "end.png"});
        REQUIRE(run_program(flags, {.folder = folder.path()}).status == 0);
        return std::pair(folder.read("end.json"),
                         box_of(Image::decode(folder.read("end.png"), ""), Debug::default_color));
    };
    const auto plain = play({});
    const auto debugged = play({"--debug-draw"});
    CHECK(plain.second.empty());
    CHECK_FALSE(debugged.second.empty());
    CHECK(plain.first == debugged.first);
}

#include <engine/parts.hpp>

#include <septet/engine/input/recording.hpp>

namespace septet::test {
namespace {

/// For each of some steps: P if the action was pressed, h if held, R if released, else a dot.
std::string history(Input& input, std::string_view action, int steps, int player = 0) {
    std::string text;
    for (int i = 0; i < steps; ++i) {
        input.advance();
        text += input.pressed(action, player)    ? 'P'
                : input.held(action, player)     ? 'h'
                : input.released(action, player) ? 'R'
                                                 : '.';
    }
    return text;
}

TEST_CASE("each press, however short, lands on exactly one step") {
    Input input;
    for (const bool down : {true, false, true, false}) input.feed(device::KeyChanged{Key::space, down});
    CHECK(history(input, "jump", 5) == "PRPR.");
}

TEST_CASE("a press and a release of the mouse land where they were made, however slow the frame") {
    Input input;
    for (const int x : {10, 20, 30}) {
        input.feed(device::MouseMoved{{x, 0}});
        if (x < 30) input.feed(device::MouseChanged{MouseButton::left, x == 10});
    }
    input.advance();
    CHECK((input.pressed("click") && input.pointer().x == 10));
    input.advance();
    CHECK((input.released("click") && input.pointer().x == 20));
    input.advance();
    CHECK(input.pointer().x == 30);
}

TEST_CASE("an action is held while any of its controls is, and losing focus releases it") {
    Input input;
    input.feed(device::KeyChanged{Key::left, true});
    input.feed(device::KeyChanged{Key::a, true});
    input.feed(device::KeyChanged{Key::left, false});
    CHECK(history(input, "left", 2) == "Ph");
    input.feed(device::FocusLost{});
    CHECK(history(input, "left", 2) == "R.");
}

TEST_CASE("moving diagonally is no faster, and a stick has a dead zone") {
    Input input;
    input.press("right");
    input.press("up");
    input.feed(device::PadMoved{1, PadAxis::left_x, 0.1F});
    input.feed(device::PadMoved{2, PadAxis::left_y, -0.6F});
    input.advance();
    CHECK(glm::length(input.axis("move")) == Approx(1));
    CHECK(input.axis("move").y < 0);
    CHECK(input.axis("move", 1) == glm::vec2(0));
    CHECK(input.axis("move", 2).y == Approx(-0.5));
    CHECK(input.pressed("up", 2));

    input.feed(device::PadPlugged{2, false});
    CHECK(history(input, "up", 1, 2) == "R");
    CHECK(input.axis("move", 2) == glm::vec2(0));
}

TEST_CASE("a consumed press is hidden under all its names until it is released") {
    Input input;
    input.feed(device::KeyChanged{Key::right, true});
    input.advance();
    input.feed(device::KeyChanged{Key::space, true});
    input.advance();
    input.consume();
    CHECK_FALSE(input.pressed("confirm"));
    CHECK(input.held("right"));
    CHECK(history(input, "jump", 2) == "..");
    input.feed(device::KeyChanged{Key::space, false});
    input.feed(device::KeyChanged{Key::space, true});
    CHECK(history(input, "jump", 3) == ".Ph");
}

TEST_CASE("a split keyboard can be joined again, with the keys that it had") {
    Input input;
    input.bind("jump", {.keys = {Key::k}});
    const std::array before{input.bindings(0), input.bindings(1)};
    input.split_keyboard(false);
    input.split_keyboard();
    input.split_keyboard();
    CHECK((input.bindings(0) != before[0] && input.bindings(1) != before[1]));
    input.split_keyboard(false);
    CHECK((input.bindings(0) == before[0] && input.bindings(1) == before[1]));
}

TEST_CASE("bindings are data that a game can change, split and store") {
    Input input;
    input.bind("dash", {.keys = {Key::q}, .pad = {PadButton::right_trigger}});
    input.split_keyboard();
    input.feed(device::KeyChanged{Key::left, true});
    input.feed(device::PadMoved{3, PadAxis::right_trigger, 1});
    input.advance();
    CHECK((input.held("left", 1) && !input.held("left", 0)));
    CHECK((input.held("dash", 3) && !input.held("dash", 0)));

    const Value stored = to_value(input.bindings());
    CHECK(stored.at("actions").at("dash").at("keys") == json(R"(["q"])"));
    CHECK(from_value<Bindings>(stored) == input.bindings());
}

TEST_CASE("an unknown action, axis or player throws") {
    Input input;
    CHECK(error_of([&] { input.held("jmup"); }) == "no input action \"jmup\"; did you mean \"jump\"?");
    CHECK_THAT(error_of([&] { input.axis("walk"); }), mentions("no input axis"));
    CHECK_THAT(error_of([&] { input.press("jump", 8); }), mentions("no player 8"));
}

std::string describe_input(const Input& input) {
    Value::List state{to_value(input.pointer()), input.text(), input.control().has_value()};
    for (const int player : {0, 1}) {
        state.push_back(to_value(input.axis("move", player)));
        for (const char* action : {"jump", "left", "click"}) state.emplace_back(input.pressed(action, player));
    }
    return to_json(state, JsonStyle::one_line);
}

TEST_CASE("a recording of random devices replays to the same input on every step") {
    Random random(GENERATE(1U, 2U, 3U));
    Input live;
    live.listen(true);
    live.start_recording();
    Log expected;
    for (int frame = 0; frame < 200; ++frame) {
        const std::array<DeviceEvent, 6> events{device::KeyChanged{Key::space, random.chance(0.5F)},
                                                device::KeyChanged{Key::a, random.chance(0.5F)},
                                                device::MouseChanged{MouseButton::left, random.chance(0.5F)},
                                                device::MouseMoved{random.direction(), {}},
                                                device::PadMoved{1, PadAxis::left_x, random.real(-1, 1)},
                                                device::TextTyped{"é \"#\\\n"}};
        for (int i = random.integer(0, 4); i > 0; --i) live.feed(random.pick(events));
        live.advance();
        expected.push_back(describe_input(live));
    }
    Input replay;
    replay.play(Recording::parse(live.recorded().to_text(), "play.input"));
    for (const std::string& state : expected) {
        REQUIRE(replay.playing());
        replay.feed(device::KeyChanged{Key::left, true});
        replay.advance();
        REQUIRE(describe_input(replay) == state);
    }
    CHECK_FALSE(replay.playing());
}

TEST_CASE("an input file is read as people write it") {
    const Recording recording =
        Recording::parse("\xEF\xBB\xBF# a walk\r\nseed 18446744073709551615\r\n\r\n45 release right\r\n"
                         "  30\tPress right # go\r\n60 p2 axis move 0.5 0",
                         "walk.input");
    CHECK(recording.seed == UINT64_MAX);
    CHECK(recording.to_text() ==
          "version 1\nseed 18446744073709551615\n30 press right\n45 release right\n60 p2 axis move 0.5 0\n61 end\n");

    CHECK(Recording::parse("7 click 40 20.5", "").to_text() ==
          "version 1\n7 pointer 40 20.5\n7 press click\n8 release click\n9 end\n");

    const Recording with_save{.saves = {{"a b.save.json", "{\n\"x\": 1} # no comment"}}};
    CHECK(Recording::parse(with_save.to_text(), "").saves == with_save.saves);
}

TEST_CASE("a bad line of an input file is named with its cause") {
    const auto [line, cause] =
        GENERATE(table<std::string, std::string>({{"press right", "expected a frame number"},
                                                  {"-1 press right", "expected a frame number"},
                                                  {"1 push right", "\"push\""},
                                                  {"1 press", "the name of an action"},
                                                  {"1 press right now", "\"now\""},
                                                  {"1 axis move 0,5 0", "\"0,5\""},
                                                  {"1 axis move nan 0", "a number for x"},
                                                  {"1 axis move 1", "a number for y"},
                                                  {"1 p9 press right", "no player p9"},
                                                  {"1 text \"open", "double quotes"},
                                                  {"version 2", "version 2"},
                                                  {"1 control key spcae", "did you mean \"space\"?"},
                                                  {"2 end", "ends before"},
                                                  {"18446744073709551615 end", "frames go up to"}}));
    const std::string text = "5 press left\n" + line + "\n";
    CHECK_THAT(error_of([&] { Recording::parse(text, "bad.input"); }), mentions("bad.input:2: ") && mentions(cause));
}

TEST_CASE("an unknown action in an input file is named with its line") {
    Input input;
    input.play(Recording::parse("\n0 press rihgt", "bad.input"));
    CHECK(error_of([&] { input.advance(); }) == "bad.input:2: no input action \"rihgt\"; did you mean \"right\"?");
}

TEST_CASE("typing is recorded only in the steps that ask for it, and once") {
    Input input;
    input.start_recording();
    for (const char* typed : {"secret", "name", "secret"}) {
        input.feed(device::TextTyped{typed});
        input.advance();
        if (typed[0] == 'n') CHECK(input.text() + input.text() == "namename");
    }
    CHECK(input.recorded().to_text() == "version 1\n1 text \"name\"\n3 end\n");
}

} // namespace
} // namespace septet::test

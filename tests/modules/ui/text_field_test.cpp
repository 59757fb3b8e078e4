#include "gui_game.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/input/recording.hpp>

namespace septet::ui {
namespace {

struct FormGame : GuiGame {
    FormGame() {
        scene.input().start_recording();
        open([this](Gui& gui) {
            gui.panel({.anchor = Anchor::top}, [&] {
                entered += static_cast<int>(gui.text_field("Name", name, {.limit = limit}).entered);
                gui.text_field("Town", town);
            });
        });
    }

    std::string name;
    std::string town;
    int limit = 20;
    int entered = 0;
};

constexpr std::string_view family = "\U0001F468\u200D\U0001F469\u200D\U0001F467";

} // namespace

TEST_CASE_METHOD(FormGame, "typing in a field fires no actions, and text input is on only meanwhile") {
    type("lost");
    CHECK_FALSE(scene.input().text_area());
    click("Name");
    CHECK(scene.input().text_area().value_or(Rect{}).contains(at("Name")));
    scene.input().feed(device::KeyChanged{Key::p, true});
    type("p");
    CHECK_FALSE(scene.input().held("pause"));
    CHECK(scene.input().text().empty());
    change_control(scene, device::KeyChanged{Key::p, false});
    edit(Edit::accept);
    CHECK((name == "p" && entered == 1));
    CHECK_FALSE(scene.input().text_area());
    change_control(scene, device::KeyChanged{Key::p, true});
    CHECK(scene.input().pressed("pause"));
}

TEST_CASE_METHOD(FormGame, "a field selects, cuts and deletes by characters and words, and Escape undoes it all") {
    const std::string original = name = "old e\u0301" + std::string(family);
    tap(scene, Key::enter);
    edit(Edit::end);
    edit(Edit::backspace);
    edit(Edit::select_left);
    edit(Edit::cut);
    CHECK((name == "old " && scene.window().clipboard() == "e\u0301"));
    type("and new");
    edit(Edit::backspace_word);
    edit(Edit::home);
    edit(Edit::select_word_right);
    type("this");
    edit(Edit::del);
    CHECK(name == "thisand ");
    edit(Edit::cancel);
    CHECK((name == original && entered == 0));
}

TEST_CASE_METHOD(FormGame, "the mouse places the caret and selects, and Tab goes to the next field") {
    name = "wide words";
    const glm::vec2 middle = at("Name");
    point(middle - glm::vec2(33, 0));
    hold(true);
    point(middle - glm::vec2(32 - lay_out(scene, "wide").size.x, 0));
    hold(false);
    type("few");
    edit(Edit::next);
    scene.step();
    type("Ys");
    CHECK((name == "few words" && town == "Ys"));
}

TEST_CASE_METHOD(FormGame, "a paste is one line of plain text, cut at a character") {
    limit = 5;
    click("Name");
    type("a\r\n\x01\xff" + std::string(family) + "e\u0301\u0302" + std::string(100'000, 'x'));
    CHECK(name == "a \uFFFD" + std::string(family) + "e\u0301\u0302");
    type("\u0303");
    CHECK(name.ends_with("\u0302\u0303"));

    limit = 20;
    edit(Edit::select_all);
    type("{#ff0000}x");
    edit(Edit::accept);
    CHECK(name == "{#ff0000}x");
    CHECK(drawn(red).empty());
}

TEST_CASE_METHOD(FormGame, "what an input method composes is shown, but is text only once it is committed") {
    click("Name");
    const std::size_t quads = test::sprites_of(scene).size();
    edit(Edit::compose, "kan");
    CHECK((name.empty() && test::sprites_of(scene).size() > quads + 2));
    type("漢");
    CHECK(name == "漢");
}

TEST_CASE_METHOD(FormGame, "a pad types on a grid of letters") {
    pad(PadButton::south, 3);
    pad(PadButton::dpad_down, 4);
    pad(PadButton::south);
    pad(PadButton::dpad_up);
    pad(PadButton::dpad_up);
    pad(PadButton::south);
    click("Done");
    CHECK((name == "Au" && entered == 1));
}

TEST_CASE_METHOD(FormGame,
                 "random edits keep the text valid and within its limit, also as the game changes it, and replay") {
    const std::vector<std::string> pieces{"a", " ", "\u0301", "\u200D", std::string(family), "שלום", "\xe2\x82", "\n"};
    const auto meddle = [](FormGame& game) {
        game.scene.add_system("Meddle", Pass::animate, [&game](Scene& now) {
            if (now.frame() % 50 == 0) game.name = "é";
        });
    };
    meddle(*this);
    click("Name");
    Random random(5);
    for (int turn = 0; turn < 600; ++turn) {
        const std::string& piece = pieces[static_cast<std::size_t>(random.integer(0, 7))];
        const auto kind = static_cast<Edit>(random.integer(0, static_cast<int>(Edit::cut)));
        random.chance(0.6F) ? type(piece) : edit(kind, kind <= Edit::compose ? piece : "");
        std::string valid;
        for (std::size_t offset = 0; offset < name.size();) append_utf8(valid, next_character(name, offset));
        REQUIRE(valid == name);
        int characters = 0;
        for (std::size_t offset = 0; offset < name.size(); offset = next_cluster(name, offset)) ++characters;
        REQUIRE(characters <= limit);
    }
    type("end");

    Recording recording = Recording::parse(scene.input().recorded().to_text(), "typed");
    for (InputChange& change : recording.changes) change.frame -= 2; // which a new form has made already
    FormGame again;
    meddle(again);
    again.scene.input().play(recording);
    while (again.scene.frame() < scene.frame()) again.scene.step();
    CHECK(again.name == name);
}

TEST_CASE("a key is shown by its name on the player's layout, also in a replay") {
    Scene scene;
    scene.input().start_recording();
    scene.input().bind("dash", {.keys = {Key::iso_backslash}});
    change_control(scene, device::KeyNamed{Key::x, "Ч"});
    CHECK(controls_of(scene, "attack") == "Ч / (X)");
    CHECK(controls_of(scene, "dash") == "<");
    Scene again;
    again.input().play(Recording::parse(scene.input().recorded().to_text(), "named"));
    again.step();
    CHECK(controls_of(again, "attack") == "Ч / (X)");
}

} // namespace septet::ui

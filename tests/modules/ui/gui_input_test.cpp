#include "gui_game.hpp"

#include <septet/engine/platform/null.hpp>

namespace septet::ui {
namespace {

using Labels = std::vector<std::string>;

struct ButtonGame : GuiGame {
    void button(Gui& gui, const std::string& label, const Style& style = {}) {
        if (gui.button(label, style)) used.push_back(label);
    }

    Labels used;
};

} // namespace

TEST_CASE_METHOD(ButtonGame, "a click is a press and a release on one enabled button") {
    open([&](Gui& gui) {
        gui.panel([&] {
            button(gui, "Yes");
            button(gui, "No");
            gui.column({.enabled = false}, [&] { button(gui, "Never"); });
        });
    });
    point(at("Yes"));
    hold(true);
    point(at("No"));
    hold(false);
    ui::click(scene, at("No") + glm::vec2(0, 18));
    CHECK(used.empty());
    click("No");
    CHECK(used == Labels{"No"});
    CHECK_THROWS_WITH(at("Never"), Catch::Contains("disabled"));
    CHECK_THROWS_WITH(at("Yess"), Catch::Contains("did you mean \"Yes\""));
}

TEST_CASE_METHOD(ButtonGame, "the focus moves by direction, past what is disabled, and stays near what has gone") {
    open([&](Gui& gui) {
        gui.grid(3, {}, [&] {
            for (const std::string label : {"a", "b", "c", "d", "e", "f"})
                button(gui, label, {.enabled = label != "b" && std::ranges::count(used, label) == 0});
        });
    });
    for (const PadButton move : {PadButton::dpad_right, PadButton::dpad_down, PadButton::dpad_left}) pad(move);
    pad(PadButton::dpad_up);
    pad(PadButton::dpad_down);
    pad(PadButton::dpad_right, 5);
    pad(PadButton::south);
    tap(scene, Key::enter);
    CHECK(used == Labels{"f", "c"});
}

TEST_CASE_METHOD(ButtonGame, "what an interface takes the game does not get, and it gets all else") {
    const bool keys = GENERATE(true, false);
    scene.input().bind("attack", {.keys = {Key::x}, .mouse = {MouseButton::left}});
    Entity& hero = scene.spawn();
    hero.add<Player>();
    const Intent& intent = hero.add<Intent>();
    open([&](Gui& gui) { gui.panel([&] { button(gui, "Go"); }); }, {.keys = keys});

    change_control(scene, device::PadChanged{0, PadButton::south, true});
    CHECK(intent.jump.held == !keys);
    CHECK(used.size() == (keys ? 1U : 0U));
    change_control(scene, device::PadMoved{0, PadAxis::left_x, 1});
    CHECK(intent.move.x == (keys ? 0.0F : 1.0F));
    change_control(scene, device::KeyChanged{Key::escape, true});
    CHECK(scene.input().pressed("pause"));

    point(at("Go"));
    hold(true);
    CHECK_FALSE((intent.attack.held || scene.input().held("click")));
    hold(false);
    CHECK_FALSE(scene.input().released("click"));
    point({5, 5});
    hold(true);
    CHECK(intent.attack.pressed);
}

TEST_CASE_METHOD(ButtonGame, "each player works their own interface, and of two for one player the upper") {
    const auto one_button = [&](const std::string& label) { return [this, label](Gui& gui) { button(gui, label); }; };
    open(one_button("under"), {.layer = gui_layer - 1, .player = 0}, "Under");
    open(one_button("first"), {.player = 0}, "First");
    open(one_button("second"), {.player = 1}, "Second");
    tap(scene, PadButton::south, 1);
    tap(scene, PadButton::south, 0);
    tap(scene, PadButton::south, 2);
    CHECK(used == Labels{"second", "first"});
}

TEST_CASE_METHOD(ButtonGame, "a modal dialog takes all input, closes by cancel, and gives the focus back") {
    bool asking = false;
    int cancels = 0;
    open([&](Gui& gui) {
        gui.column({.anchor = Anchor::top_left}, [&] {
            button(gui, "Other");
            if (gui.button("Ask")) asking = true;
        });
        cancels += static_cast<int>(gui.cancelled());
        gui.modal(asking, {}, [&] { button(gui, "Sure"); });
    });
    const glm::vec2 other = at("Other");
    pad(PadButton::dpad_down);
    pad(PadButton::south, 2);
    ui::click(scene, other);
    CHECK(used == Labels{"Sure"});
    change_control(scene, device::KeyChanged{Key::escape, true});
    CHECK_FALSE((asking || cancels > 0 || scene.input().pressed("pause")));
    change_control(scene, device::KeyChanged{Key::escape, false});
    pad(PadButton::east);
    CHECK(cancels == 1);
    pad(PadButton::south);
    CHECK(asking);
}

TEST_CASE_METHOD(GuiGame, "toggles, sliders, tabs and drop-downs work by mouse and by pad alike") {
    bool on = false;
    float level = 10;
    int tab = 0;
    int choice = 0;
    int changes = 0;
    const Labels many{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
    open([&](Gui& gui) {
        gui.panel({.anchor = Anchor::top}, [&] {
            changes += static_cast<int>(gui.tabs(tab, {"One", "Two"}));
            changes += static_cast<int>(gui.toggle("On", on));
            changes += static_cast<int>(gui.slider("Level", level, {10, 30, 5}));
            changes += static_cast<int>(gui.drop_down("Letter", choice, many));
        });
    });
    if (GENERATE(true, false)) {
        for (const char* label : {"Two", "On", "Level", "Letter"}) click(label);
        ui::click(scene, {2, 2}); // beside the choices, which closes them
        CHECK_THROWS(at("b"));
        click("Letter");
        point(at("b"));
        change_control(scene, device::WheelTurned{{0, 5}});
        click("i");
    } else {
        for (const PadButton move : {PadButton::dpad_right, PadButton::dpad_down}) {
            pad(move);
            pad(PadButton::south);
        }
        pad(PadButton::dpad_down);
        pad(PadButton::dpad_right, 2);
        --changes;
        pad(PadButton::dpad_down);
        pad(PadButton::south);
        pad(PadButton::dpad_down, 8);
        pad(PadButton::south);
    }
    CHECK((tab == 1 && on));
    CHECK(level == 20);
    CHECK(choice == 8);
    CHECK(changes == 4);
}

TEST_CASE_METHOD(GuiGame, "a thing is dropped on a target of its kind, by mouse or by pad, or goes back") {
    std::vector<std::pair<std::string, int>> drops;
    int clicks = 0;
    open([&](Gui& gui) {
        gui.row([&] {
            const Style card{.id = "Card", .width = 20, .height = 20, .background = red};
            clicks += static_cast<int>(gui.draggable({"card", 7}, card, [] {}));
            for (const std::string name : {"gem", "card", "card too"}) {
                const Style slot{.id = name, .width = 30, .height = 30};
                if (const auto got = gui.drop_target(name.substr(0, 4), slot, [] {})) drops.emplace_back(name, *got);
            }
        });
    });
    const Rect home = drawn(red);
    const auto drag_to = [&](glm::vec2 end) {
        point(at("Card"));
        hold(true);
        point(end);
        CHECK(drawn(red).contains(end));
        hold(false);
        CHECK(drawn(red) == home);
    };
    drag_to(at("gem"));
    drag_to(at("card"));
    pad(PadButton::south);
    pad(PadButton::east);
    CHECK(drawn(red) == home);
    for (const PadButton press : {PadButton::south, PadButton::dpad_left, PadButton::dpad_right, PadButton::south})
        pad(press);
    CHECK(drops == decltype(drops){{"card", 7}, {"card too", 7}});
    CHECK(clicks == 0);
    click("Card");
    CHECK(clicks == 1);
}

TEST_CASE_METHOD(GuiGame, "a tooltip comes after a while, for the pointer or the focus, and stays on the screen") {
    scene.session<Theme>().frame = red;
    open([](Gui& gui) {
        const std::string_view tip = "A long explanation, which is far too wide for one line of this screen to hold";
        gui.button({.width = 9, .height = 9, .anchor = Anchor::bottom_right, .background = blue, .tooltip = tip},
                   [] {});
    });
    CHECK(drawn(red).empty());
    test::step(scene, 30);
    const Rect tip = drawn(red);
    CHECK((tip.size.y > 22 && tip.right() <= 320 && tip.bottom() <= 171));
    point({5, 5});
    CHECK(drawn(red).empty());
    point({315, 175});
    test::step(scene, 30);
    CHECK(drawn(red) == tip);
}

TEST_CASE_METHOD(GuiGame, "a long text with no buttons scrolls by pad") {
    open([](Gui& gui) {
        gui.scroll({.width = 80, .height = 40}, [&] {
            gui.stack({.height = 100}, [] {});
            gui.stack({.height = 5, .background = red}, [] {});
        });
    });
    CHECK(drawn(red).empty());
    pad(PadButton::dpad_down, 10);
    CHECK(drawn(red).bottom() == 110);
}

TEST_CASE_METHOD(GuiGame, "the cursor tells what is under it, with the theme's picture at the screen's size") {
    open([](Gui& gui) { gui.button("Go"); });
    const Cursor& cursor = dynamic_cast<NullWindow&>(scene.window()).cursor();
    point(at("Go"));
    CHECK((cursor.shape == CursorShape::hand && cursor.image.pixels().empty()));
    scene.session<Theme>().cursors.arrow = {
        scene.assets().make<Texture>("own", [] { return Texture(Image({4, 5}, red)); }), {1, 2}};
    point({1, 1});
    CHECK(cursor.image == Image({12, 15}, red));
    CHECK(cursor.hotspot == glm::ivec2(3, 6));
}

TEST_CASE_METHOD(GuiGame, "a menu is over the interfaces, and its items can be clicked by label") {
    int result = -5;
    open([](Gui& gui) { gui.button("Under", {.anchor = Anchor::top_left}); });
    scene.start([&]() -> Routine { result = co_await menu(scene, "", "One", "Two"); });
    test::step(scene, 2);
    CHECK_THROWS_WITH(at("Under"), Catch::Contains("covered"));
    click("Two");
    CHECK(result == 1);
}

} // namespace septet::ui

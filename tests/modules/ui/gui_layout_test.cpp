#include "gui_game.hpp"

namespace septet::ui {
namespace {

void block(Gui& gui, const Style& style) {
    gui.stack(style, [] {});
}

} // namespace

TEST_CASE_METHOD(GuiGame, "a box fits its content, with padding and gaps, at its anchor") {
    open([](Gui& gui) {
        gui.row({.anchor = Anchor::bottom_right, .margin = {5, 6}, .padding = {{2, 3}}, .gap = 4, .background = red},
                [&] {
                    block(gui, {.width = 10, .height = 20, .background = green});
                    block(gui, {.width = 30, .background = blue});
                });
    });
    CHECK(drawn(red) == Rect{{267, 148}, {48, 26}});
    CHECK(drawn(green) == Rect{{269, 151}, {10, 20}});
    CHECK(drawn(blue) == Rect{{283, 151}, {30, 20}});
}

TEST_CASE_METHOD(GuiGame, "what grows shares the room that is left, but keeps what its content needs") {
    float needed = 0;
    open([&](Gui& gui) {
        gui.row({.width = 100, .height = 10, .anchor = Anchor::top_left, .gap = 0.0F}, [&] {
            block(gui, {.width = 20});
            gui.stack({.grow = 1, .background = green}, [&] { block(gui, {.width = needed}); });
            block(gui, {.grow = 3, .background = blue});
        });
    });
    CHECK((drawn(green).size.x == 20 && drawn(blue).size.x == 60));
    needed = 50;
    scene.step();
    CHECK((drawn(green).size.x == 50 && drawn(blue) == Rect{{70, 0}, {30, 10}}));
}

TEST_CASE_METHOD(GuiGame, "a grid's columns and rows are as large as their largest cell") {
    open([](Gui& gui) {
        gui.grid(2, {.anchor = Anchor::top_left, .gap = 1}, [&] {
            block(gui, {.width = 10, .height = 5});
            block(gui, {.background = red});
            block(gui, {.height = 8, .background = green});
            block(gui, {.width = 20, .background = blue});
        });
    });
    CHECK(drawn(red) == Rect{{11, 0}, {20, 5}});
    CHECK(drawn(green) == Rect{{0, 6}, {10, 8}});
    CHECK(drawn(blue) == Rect{{11, 6}, {20, 8}});
}

TEST_CASE_METHOD(GuiGame, "a label wraps to the room that it has, and its box grows to hold it") {
    const std::string text = "one two three four five six seven eight";
    float width = 60;
    open([&](Gui& gui) { gui.column({.width = width, .background = red}, [&] { gui.label(text); }); });
    CHECK(drawn(red).size == glm::vec2(60, lay_out(scene, text, {.width = 60}).size.y));
    width = 0;
    scene.step();
    CHECK(drawn(red).size == lay_out(scene, text).size);
}

TEST_CASE_METHOD(GuiGame, "neighbours in random rows and columns stay apart, and inside their box if they can shrink") {
    std::uint64_t seed = 0;
    open([&](Gui& gui) {
        Random random(seed);
        const auto any = [&](int most) { return static_cast<float>(random.integer(0, most)); };
        const Style outer{.width = 140 + any(170), .height = 90 + any(80), .gap = any(4), .background = red};
        const auto children = [&] {
            for (const Color color : {green, blue})
                gui.scroll({.grow = any(2), .margin = {any(3), any(3)}, .background = color}, [&] {
                    for (int i = random.integer(0, 12); i >= 0; --i) gui.label("some words that can be wrapped");
                });
        };
        random.chance(0.5F) ? gui.row(outer, children) : gui.column(outer, children);
    });
    for (; seed < 60; ++seed) {
        scene.step();
        CAPTURE(seed);
        REQUIRE_FALSE((drawn(green).empty() || drawn(blue).empty()));
        CHECK_FALSE(overlaps(drawn(green), drawn(blue)));
        CHECK(drawn(red).joined(drawn(green)).joined(drawn(blue)) == drawn(red));
    }
}

TEST_CASE_METHOD(GuiGame, "a subtree turns and scales as one, and is clicked where it is seen") {
    int clicks = 0;
    open([&](Gui& gui) {
        gui.row({.gap = 0.0F, .rotation = std::numbers::pi_v<float> / 2, .scale = 2}, [&] {
            block(gui, {.width = 20, .height = 10});
            clicks += static_cast<int>(gui.button({.width = 20, .height = 10, .background = red}, [] {}));
        });
    });
    CHECK(glm::distance(drawn(red).center(), glm::vec2(160, 110)) < 0.01F);
    ui::click(scene, {175, 90});
    CHECK(clicks == 0);
    ui::click(scene, {168, 128});
    CHECK(clicks == 1);
}

TEST_CASE_METHOD(GuiGame, "a tween glides to a new place, and arrives") {
    Anchor anchor = Anchor::top_left;
    open(
        [&](Gui& gui) { block(gui, {.width = 20, .height = 10, .anchor = anchor, .background = red, .tween = 0.5F}); });
    CHECK(drawn(red).left() == 0);
    anchor = Anchor::top_right;
    test::step(scene, 5);
    CHECK((drawn(red).left() > 100 && drawn(red).left() < 200));
    test::step(scene, 25);
    CHECK(drawn(red).left() == 297);
    test::step(scene, 30);
    CHECK(drawn(red).left() == 300);
}

TEST_CASE_METHOD(GuiGame, "a list builds only the rows in sight, and the wheel, the bar and the pad reach them all") {
    std::vector<int> built;
    int chosen = -1;
    open([&](Gui& gui) {
        built.clear();
        gui.list(10'000, {.width = 100, .height = 65}, [&](int row) {
            built.push_back(row);
            if (gui.item(std::to_string(row))) chosen = row;
        });
    });
    pad(PadButton::dpad_down, 30);
    pad(PadButton::south);
    CHECK(chosen == 30);
    CHECK(built.size() <= 9);
    CHECK_THROWS_WITH(at("31"), Catch::Contains("out of sight"));

    point(at("30"));
    change_control(scene, device::WheelTurned{{0, -1000}});
    click("0");
    CHECK(chosen == 0);
    point({208, 60});
    hold(true);
    point({208, 170});
    hold(false);
    click("9999");
    CHECK(chosen == 9999);
}

TEST_CASE_METHOD(GuiGame, "an interface goes when it is no longer shown, but stays through a hit stop") {
    open([](Gui& gui) { block(gui, {.width = 9, .height = 9, .background = red}); });
    scene.singleton<TimeScale>().stop_for(0.1F);
    for (int step = 0; step < 10; ++step) {
        scene.step();
        CHECK_FALSE(drawn(red).empty());
    }
    scene.schedule("Test").group("test");
    scene.pause("test");
    scene.step();
    CHECK(drawn(red).empty());
}

TEST_CASE_METHOD(GuiGame, "a screen of many widgets takes few draw calls") {
    open([](Gui& gui) {
        gui.grid(8, {}, [&] {
            for (int i = 0; i < 64; ++i) gui.button(std::to_string(i));
        });
    });
    NullRenderer renderer;
    scene.render(renderer);
    CHECK(renderer.stats().draw_calls == 2);
}

TEST_CASE("a bad style, grid or range is an error that names it, and the next step goes on") {
    Scene scene;
    float value = 0;
    const auto fails = [&](FunctionRef<void(Gui&)> build, const std::string& words) {
        CHECK_THROWS_WITH(show(scene, "Bad", build), Catch::Contains(words));
        scene.step();
        CHECK(test::sprites_of(scene).empty());
    };
    fails([](Gui& gui) { gui.button("Go", {.rotation = NAN}); }, "\"Go\": it has a number that is not finite");
    fails([](Gui& gui) { gui.grid(0, {}, [] {}); }, "at least one column");
    fails([&](Gui& gui) { gui.slider("Speed", value, {2, 2}); }, "\"Speed\": it cannot go from 2 to 2");
}

TEST_CASE("a panel has a border of one thickness on all sides, at any scale") {
    Scene scene;
    scene.singleton<Screen>() = {.size = {1280, 720}, .scaling = Scaling::fit};
    Rect box;
    scene.add_system("Panel", Pass::render,
                     [&](const Scene& now, RenderContext& context) { Painter(now, context).panel(box); });
    scene.step();
    const glm::ivec2 window = GENERATE(glm::ivec2(960, 540), glm::ivec2(640, 360), glm::ivec2(1920, 1080));
    for (int shift = 0; shift < 8; ++shift) {
        box = {glm::vec2(glm::ivec2(100 + shift)), glm::vec2(glm::ivec2(50 + 3 * shift))};
        std::vector<float> sides;
        for (const test::DrawnSprite& sprite : test::sprites_of(scene, window))
            if (sprite.color == Theme{}.frame) sides.push_back(std::min(sprite.box.size.x, sprite.box.size.y));
        CHECK(sides == std::vector<float>(4, window.x > 1280 ? 2 : 1));
    }
}

} // namespace septet::ui

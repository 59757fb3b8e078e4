#include "devices.hpp"

#include <support/sprite_log.hpp>

namespace septet::ui {
namespace {

struct MenuGame {
    Menu shown{.title = "Title", .items = {{"New"}, {"Continue", false}, {"Options"}, {"Quit"}}};
    std::optional<int> result;
    Scene scene;

    RoutineHandle open() {
        scene.add_bundle<CoreBundle>();
        const RoutineHandle handle = scene.start([this]() -> Routine { result = co_await menu(scene, shown); });
        test::step(scene, 2);
        return handle;
    }
};

TEST_CASE_METHOD(MenuGame, "the cursor skips what is disabled and goes round the ends") {
    open();
    tap(scene, Key::down);
    CHECK(shown.selected == 2);
    tap(scene, Key::up, 2);
    CHECK(shown.selected == 3);
    CHECK_FALSE(result);
    tap(scene, Key::enter);
    CHECK(result == 3);
    CHECK(test::sprites_of(scene).empty());
}

TEST_CASE_METHOD(MenuGame, "any player's pad drives a menu, unless it is one player's own") {
    const bool own = GENERATE(false, true);
    if (own) shown.player = 0;
    open();
    tap(scene, PadButton::dpad_down, 2);
    tap(scene, PadButton::south, 2);
    CHECK(result == (own ? std::optional<int>() : 2));
}

TEST_CASE_METHOD(MenuGame, "a menu consumes the press that closes it") {
    int seen = 0;
    scene.add_system("Hero", Pass::physics, [&](Scene&) {
        for (const char* action : {"jump", "confirm", "cancel", "pause"}) seen += scene.input().held(action) ? 1 : 0;
    });
    open();
    const PadButton button = GENERATE(PadButton::south, PadButton::east, PadButton::start);
    scene.input().feed(device::PadChanged{0, button, true});
    test::step(scene, 5);
    CHECK(result == (button == PadButton::south ? 0 : cancelled));
    CHECK(seen == 0);
}

TEST_CASE_METHOD(MenuGame, "a menu ignores the press that opened it") {
    scene.input().press("confirm");
    open();
    test::step(scene, 60);
    CHECK_FALSE(result);
}

TEST_CASE_METHOD(MenuGame, "the mouse selects by moving and chooses by clicking, but only on an enabled item") {
    open();
    change_control(scene, device::MouseMoved{item_box(scene, shown, 3).center(), {}});
    CHECK(shown.selected == 3);
    tap(scene, Key::up);
    CHECK(shown.selected == 2); // a pointer at rest does not take the cursor back
    click(scene, {1, 1});
    click(scene, item_box(scene, shown, 1).center());
    CHECK_FALSE(result);
    click(scene, item_box(scene, shown, 0).center());
    CHECK(result == 0);
}

TEST_CASE_METHOD(MenuGame, "a long menu scrolls to a held key and to the wheel, and stays on the screen") {
    shown.items.assign(40, {"Item"});
    open();
    scene.input().press("down");
    test::step(scene, 20);
    CHECK(shown.selected == 1);
    test::step(scene, 100);
    scene.input().release("down");
    scene.step();
    const int reached = shown.selected;
    CHECK(reached > 15);
    CHECK(item_box(scene, shown, 0).empty());
    CHECK_FALSE(item_box(scene, shown, reached).empty());
    for (const auto& quad : test::sprites_of(scene)) CHECK(Rect{{}, {320, 180}}.contains(quad.box.end()));
    change_control(scene, device::WheelTurned{{0, -1}});
    CHECK(shown.selected == reached - 1);
}

TEST_CASE_METHOD(MenuGame, "settings change in place, by key and by dragging, and do not close the menu") {
    std::vector<int> steps;
    shown.items = {{.label = "Mode", .value = "A", .change = [&](MenuItem&, int step) { steps.push_back(step); }},
                   {.label = "Level", .level = 0.9F}};
    open();
    tap(scene, Key::left);
    tap(scene, Key::enter);
    CHECK(steps == std::vector{-1, 1});
    tap(scene, Key::down);
    tap(scene, Key::right, 3);
    CHECK(shown.items[1].level == 1.0F);

    const Rect row = item_box(scene, shown, 1);
    scene.input().feed(device::MouseMoved{{row.right() - 39, row.center().y}, {}});
    change_control(scene, device::MouseChanged{MouseButton::left, true});
    CHECK(shown.items[1].level == 0.5F);
    change_control(scene, device::MouseMoved{{0, 0}, {}});
    CHECK(shown.items[1].level == 0.0F);
    CHECK_FALSE(result);
}

TEST_CASE_METHOD(MenuGame, "a menu goes when its routine is cancelled") {
    const RoutineHandle handle = open();
    CHECK(menu_open(scene));
    CHECK_FALSE(test::sprites_of(scene).empty());
    handle.cancel();
    CHECK_FALSE(menu_open(scene));
    CHECK(test::sprites_of(scene).empty());
}

TEST_CASE_METHOD(MenuGame, "of two menus the newer takes the input") {
    open();
    std::optional<int> answer;
    scene.start([&]() -> Routine { answer = co_await menu(scene, "Sure?", "Yes", "No"); });
    scene.step();
    tap(scene, Key::down);
    tap(scene, Key::enter);
    CHECK(answer == 1);
    CHECK(shown.selected == 0);
    CHECK_FALSE(result);
}

TEST_CASE_METHOD(MenuGame, "a menu that cannot be cancelled stays, and one that could never close is refused") {
    shown.cancellable = false;
    SECTION("stays") {
        open();
        tap(scene, Key::escape);
        CHECK_FALSE(result);
    }
    SECTION("refused") {
        shown.items = {{"Continue", false}};
        CHECK_THAT(test::error_of([&] { open(); }), test::mentions("\"Title\": it has no item to choose"));
    }
}

} // namespace
} // namespace septet::ui

#include "monsters.hpp"

#include <septet/lisp.hpp>

using namespace septet;
using namespace septet::test;

namespace {

struct Roared {};

class LairSystem final : public ISystem {
public:
    float range = 30;
    int calls = 0;
    int resets = 0;
    int dens_drawn = 0;
    int drawn = 0;

    void physics(Scene& /*scene*/) override { ++calls; }
    void debug_draw(const Scene& scene, RenderContext& /*context*/) override {
        ++drawn;
        if (scene.debug().shows("dens")) ++dens_drawn;
    }
    void debug_ui(Scene& scene) override {
        scene.debug().label("3 asleep");
        scene.debug().field("range", range, {.max = 99});
        if (scene.debug().button("Reset")) ++resets;
    }
};

void add_lair(Scene& scene) {
    add_monsters(scene);
    scene.add_system<LairSystem>();
}

} // namespace

TEST_CASE("closed, the inspector draws nothing and leaves every event but F1 to the game") {
    Desk desk(add_lair, with_files({}), false);
    const std::uint64_t calls = desk.renderer.stats().draw_calls;
    desk.overlay->draw(desk, desk.renderer, 0.1F);
    CHECK(desk.renderer.stats().draw_calls == calls);
    CHECK(desk.screen().empty());
    CHECK_FALSE(desk.overlay->handle(device::MouseChanged{MouseButton::left, true}));
    CHECK_FALSE(desk.press(Key::f5));

    CHECK(desk.press(Key::f1));
    CHECK(desk.shows("Systems"));
    desk.press(Key::f1);
    CHECK(desk.screen().empty());
    CHECK_FALSE((desk.overlay->is_open() || desk.overlay->wants_debug_draw() || desk.overlay->game_view()));
}

TEST_CASE("a file that failed to reload shows whether the inspector is open or closed") {
    Desk desk(add_lair, with_files({}), GENERATE(false, true));
    desk.reload_problems = {"hero.json:3: 100% ##broken"};
    desk.pictures(3);
    CHECK(desk.shows("hero.json:3: 100% ##broken"));
    desk.reload_problems.clear();
    desk.pictures();
    CHECK_FALSE(desk.shows("hero.json:3: 100% ##broken"));
}

TEST_CASE("the keys play the game unless a field has them, and the mouse does with Select off") {
    Desk desk(add_lair);
    CHECK_FALSE(desk.press(Key::s));
    desk.click("Search");
    CHECK(desk.press(Key::s));
    desk.press(Key::escape);
    CHECK_FALSE(desk.press(Key::s));

    const auto game_gets_click_at = [&](glm::vec2 point) {
        desk.hover(point);
        const bool kept = desk.overlay->handle(device::MouseChanged{MouseButton::middle, true});
        desk.overlay->handle(device::MouseChanged{MouseButton::middle, false});
        desk.pictures(2);
        return !kept;
    };
    CHECK_FALSE(game_gets_click_at(desk.in_window({100, 90})));
    desk.click("Select");
    CHECK(game_gets_click_at(desk.in_window({100, 90})));
    CHECK_FALSE(game_gets_click_at(desk.at("Systems").box.center()));
}

TEST_CASE("opening the inspector and looking at every panel changes nothing in the game") {
    Desk desk(add_lair, with_files({}), false);
    const Value before = dump(desk.scene());
    desk.press(Key::f1);
    desk.click(desk.in_window({100, 90}));
    for (const char* tab : {"Monster", "Frame", "Pools", "Routines", "Events", "Debug", "Tuned", "Scene", "Session"})
        desk.click(tab);
    CHECK(dump(desk.scene()) == before);
    CHECK_FALSE(desk.edited());
}

TEST_CASE("the toolbar pauses, steps and slows the game") {
    Desk desk(add_lair);
    desk.click("Pause");
    CHECK(desk.paused());
    desk.click("Step");
    desk.press(Key::f6);
    CHECK(desk.steps_asked == 2);
    desk.press(Key::f5);
    CHECK_FALSE(desk.paused());
    desk.click("1x");
    desk.click("0.25x");
    CHECK(desk.time_scale() == 0.25F);
}

TEST_CASE("the timeline seeks once, where it is let go, and shows the progress") {
    Desk desk(add_lair);
    desk.step(999);
    const glm::vec2 middle = desk.at("frame 1000 of 1000").box.center();
    desk.drag(middle + glm::vec2(150, 0), middle);
    REQUIRE(desk.seeks.size() == 1);
    CHECK(static_cast<double>(desk.seeks[0]) == Approx(500).margin(5));

    desk.overlay->handle(device::KeyChanged{Key::left_control, true});
    desk.click(middle);
    desk.overlay->handle(device::KeyChanged{Key::left_control, false});
    desk.pictures();
    desk.type("123");
    desk.press(Key::enter);
    CHECK(desk.seeks.back() == 123);
    desk.progress = 0.4F;
    desk.pictures();
    CHECK(desk.shows("Replaying: 40%"));
}

TEST_CASE("a system is listed under its pass, and its box switches it off") {
    Desk desk(add_lair);
    desk.click("Find a system");
    desk.type("lair");
    CHECK(desk.beside("physics").text == "LairSystem");
    CHECK(parse_number<float>(desk.beside("LairSystem").text));
    desk.tick("LairSystem");
    desk.step(5);
    CHECK(desk.scene().find_system<LairSystem>()->calls == 1);
    CHECK(desk.edited());
}

TEST_CASE("the counts are the game's, without the inspector's own drawing") {
    Desk desk(add_lair);
    desk.click("Frame");
    CHECK(desk.shows("2 entities"));
    CHECK(desk.shows("1 draw calls"));
    desk.scene().spawn_prefab("troll")->disable<Monster>();
    desk.click("Pools");
    CHECK(desk.beside("Monster").text == "2");
    CHECK(desk.beside("Monster", 1).text == "1");
}

TEST_CASE("a routine is listed with its place, owner and wait until it ends, and an event with its count") {
    Desk desk(add_lair);
    desk.scene().find_named("ann")->start([]() -> Routine { co_await next_event<Roared>(); });
    const std::string place = "panels_test.cpp:" + std::to_string(__LINE__ - 1);
    desk.step();
    desk.click("Routines");
    CHECK(desk.beside(place).text == "ann");
    CHECK(desk.beside(place, 1).text == "event Roared");

    for (int i = 0; i < 3; ++i) desk.scene().emit(Roared{});
    desk.step(2);
    CHECK_FALSE(desk.shows(place));
    desk.click("Events");
    CHECK(desk.beside("Roared").text == "3");
}

TEST_CASE("each overlay and each system's debug_draw has a switch, which outlasts a rewind") {
    Desk desk(add_lair);
    desk.click("Debug");
    CHECK(desk.scene().find_system<LairSystem>()->dens_drawn == 0);
    desk.click("dens");
    desk.restart();
    const LairSystem& lair = *desk.scene().find_system<LairSystem>();
    CHECK(lair.dens_drawn > 0);
    desk.click(desk.beside("dens").box.center());
    const int drawn = lair.drawn;
    desk.pictures();
    CHECK(lair.drawn == drawn);
}

TEST_CASE("a system's debug_ui shows its labels, fields and buttons") {
    Desk desk(add_lair);
    desk.click("Debug");
    CHECK(desk.shows("3 asleep"));
    desk.set("range", "120");
    desk.click("Reset");
    const LairSystem& lair = *desk.scene().find_system<LairSystem>();
    CHECK(lair.range == 99);
    CHECK(lair.resets == 1);
}

TEST_CASE("the console is there with lisp, and shows results, what is printed and errors") {
    Desk desk(add_lair);
    CHECK_FALSE(desk.shows("Console"));
    lisp::evaluate(desk.scene(), "(define answer 40)");
    desk.pictures(2);
    desk.click("Console");
    desk.click("Type Lisp, then Enter");
    const auto enter = [&](const std::string& line) {
        desk.type(line);
        desk.press(Key::enter);
    };
    enter("(+ answer");
    enter("2)");
    CHECK(desk.shows("42"));
    enter("(print \"hello\")");
    CHECK(desk.shows("hello"));
    enter("(+ answr 1)");
    CHECK_THAT(desk.screen(), mentions("did you mean \"answer\""));
    enter("(set! answer (+ answer 1))");
    desk.press(Key::up);
    desk.press(Key::enter);
    CHECK(lisp::evaluate(desk.scene(), "answer") == Value(42));
}

TEST_CASE("a window of any size can be drawn") {
    Desk desk(add_lair);
    open_grub(desk);
    for (const glm::ivec2 size : {glm::ivec2(1, 1), {0, 0}, {120, 900}, {900, 60}, {3840, 2160}}) {
        NullRenderer renderer(size);
        for (int i = 0; i < 3; ++i) desk.overlay->draw(desk, renderer, 0);
        CHECK_FALSE(desk.overlay->game_view()->area.empty());
    }
}

#include "story_game.hpp"

namespace septet::story {
namespace {

TEST_CASE_METHOD(StoryGame, "text is revealed a whole character at a time, at the speed that is set") {
    scene.singleton<DialogueSettings>().characters_a_second = 6;
    begin([&] { return say(scene, "", "é€e\u0301\xFFz"); });
    CHECK(letters() == 0);
    test::step(scene, 5);
    for (int shown = 1; shown <= 5; ++shown) {
        CHECK(letters() == shown);
        test::step(scene, 10);
    }
}

TEST_CASE_METHOD(StoryGame, "a press completes the page, the next turns it, and the last closes the box") {
    scene.singleton<DialogueSettings>().characters_a_second = 1;
    const RoutineHandle line = begin([&] { return say(scene, "", "aa\nbb\ncc\n\nddd\f\feeee\n"); });
    const char* action = GENERATE("confirm", "interact", "click");
    for (const int on_page : {6, 3, 4}) {
        CHECK(letters() <= 1);
        tap(action);
        CHECK(letters() == on_page);
        CHECK(line.running());
        tap(action);
    }
    CHECK(line.status() == RoutineStatus::finished);
    CHECK(test::sprites_of(scene).empty());
}

TEST_CASE_METHOD(StoryGame, "a long text shows every letter once, inside the screen") {
    scene.singleton<DialogueSettings>().characters_a_second = 0;
    std::string text;
    for (int i = 0; i < 200; ++i) text += "word ";
    const RoutineHandle line = begin([&] { return say(scene, "Ada", text); });
    scene.step();
    std::ptrdiff_t seen = 0;
    for (int page = 0; page < 20 && line.running(); ++page, tap("confirm")) {
        seen += letters();
        CHECK(std::ranges::all_of(test::sprites_of(scene), [](const auto& quad) { return quad.box.right() < 320; }));
    }
    CHECK(seen == 800);
}

TEST_CASE_METHOD(StoryGame, "a speaker has a portrait for each mood, and an unknown mood is refused") {
    scene.session<Cast>().speakers["ada"] = {.portrait = scene.assets().load<Texture>("calm.png"),
                                             .moods = {{"sad", scene.assets().load<Texture>("sad.png")}}};
    begin([&]() -> Routine {
        co_await say(scene, "ada", "Hello");
        co_await say(scene, "ada:sad", "Goodbye");
        co_await say(scene, "ada:sadd", "Oh");
    });
    CHECK(picture(30));
    tap("confirm", 2);
    CHECK(picture(31));
    CHECK(said == std::vector<std::string>{"ada|Hello", "ada|Goodbye"});
    CHECK_THAT(test::error_of([&] { tap("confirm", 2); }), test::mentions(R"(no mood "sadd"; did you mean "sad"?)"));
}

TEST_CASE_METHOD(StoryGame, "an answer whose condition fails is left out, and the others keep their numbers") {
    int answer = -1;
    begin([&]() -> Routine { answer = co_await choose(scene, "", "Tea?", "Yes", when(false, "Rum"), "No"); });
    tap("confirm");
    tap("cancel");
    tap("down");
    CHECK(answer == -1);
    tap("confirm");
    CHECK(answer == 2);
    CHECK_THAT(test::error_of([&] { (void)choose(scene, "", "Tea?", when(false, "Rum")); }),
               test::mentions("no answer"));
}

TEST_CASE_METHOD(StoryGame, "a line is translated, and a flag's value in it stays text") {
    ui::add_language(scene, "Français", "fr.json");
    scene.session<Flags>().set("name", "{accent}");
    scene.session<Flags>().set("cups", 3);
    begin([&]() -> Routine {
        co_await say(scene, "", "Tea?");
        co_await say(scene, "", "{$cups}{$none} {{$cups}");
    });
    tap("confirm");
    CHECK(letters() == 15);
    tap("confirm");
    CHECK(said.at(1) == "|3 {{$cups}");
}

TEST_CASE_METHOD(StoryGame, "enemies and players stand still from the first line to the last") {
    int enemy_steps = 0;
    bool wanted_anything = false;
    auto& hero = scene.spawn({160, 40, 0});
    hero.add<Player>();
    const auto& intent = hero.add<Intent>();
    scene.add_system("Enemy", Pass::physics, [&](Scene&) { ++enemy_steps; }).group("enemies");
    scene.add_system("Hero", Pass::physics,
                     [&](Scene&) { wanted_anything |= intent.interact.held || intent.move.x > 0; });
    const char* own_group = GENERATE("", "enemies");
    const RoutineHandle talk = begin(
        [&]() -> Routine {
            co_await say(scene, "", "One moment");
            co_await say(scene, "", "Two moments");
        },
        own_group);
    scene.input().press("right");
    scene.step();
    tap("interact", 3);
    scene.input().press("interact");
    scene.step();
    CHECK(enemy_steps == 0);
    CHECK_FALSE(wanted_anything);
    scene.step();
    CHECK(talk.status() == RoutineStatus::finished);
    CHECK(enemy_steps == 1);
    CHECK(intent.move.x == 1);
    CHECK_FALSE(intent.interact.held);
}

TEST_CASE_METHOD(StoryGame, "a routine in a paused group plays its own cutscene, and then is in the group again") {
    int stage = 0;
    begin(
        [&]() -> Routine {
            {
                const Cutscene hold(scene);
                co_await fade_out(scene, 0.1F);
            }
            stage = 1;
            co_await delay(0.5F);
            stage = 2;
        },
        "enemies");
    CHECK(scene.paused("enemies"));
    test::step(scene, 12);
    CHECK((stage == 1 && !busy(scene)));
    scene.pause("enemies");
    test::step(scene, 40);
    CHECK(stage == 1);
}

TEST_CASE_METHOD(StoryGame, "a cancelled line frees the game, but not a group that the game had paused itself") {
    scene.pause("player");
    const RoutineHandle line = begin([&] { return say(scene, "", "Wait"); });
    CHECK(scene.paused("enemies"));
    line.cancel();
    scene.step();
    CHECK_FALSE(busy(scene));
    CHECK_FALSE(scene.paused("enemies"));
    CHECK(scene.paused("player"));
    CHECK(test::sprites_of(scene).empty());
}

TEST_CASE_METHOD(StoryGame, "lines from two routines take turns") {
    scene.start([&] { return say(scene, "a", std::string(30, 'x')); });
    const RoutineHandle second = begin([&] { return say(scene, "b", "Second line"); });
    CHECK(said.size() == 1);
    tap("confirm", 2);
    CHECK(said == std::vector<std::string>{"a|" + std::string(30, 'x'), "b|Second line"});
    tap("confirm", 2);
    CHECK_FALSE(second.running());
}

TEST_CASE_METHOD(StoryGame, "a menu over the dialogue takes the input") {
    const RoutineHandle line = begin([&] { return say(scene, "", "A"); });
    const RoutineHandle pause = begin([&]() -> Routine { co_await ui::menu(scene, "Paused", "Resume"); });
    tap("confirm");
    CHECK_FALSE(pause.running());
    CHECK(line.running());
}

TEST_CASE_METHOD(StoryGame, "the box keeps away from the player") {
    const float y = GENERATE(40.0F, 160.0F);
    scene.spawn({160, y, 0}).add<Player>();
    begin([&] { return say(scene, "Ada", "Look"); });
    for (const auto& quad : test::sprites_of(scene)) {
        CHECK(quad.box.top() >= 0);
        CHECK((quad.box.top() > 90) == (y < 90));
    }
}

TEST_CASE_METHOD(StoryGame, "named commands say, ask and hold a cutscene") {
    call_command(scene, "speaker", {}, {"ada", Value::Object{{"portrait", "calm.png"}}});
    command("say", {"It was late."});
    tap("confirm", 2);
    command("choose", {"ada", "Some tea?", false, Value(), "No"});
    CHECK(picture(30));
    tap("confirm", 2);
    CHECK(result == Value(2));
    CHECK(said == std::vector<std::string>{"|It was late.", "ada|Some tea?"});

    scene.singleton<Commands>().add("rest", []() -> Routine { co_await delay(1); });
    command("cutscene", {"rest"});
    test::step(scene, 30);
    CHECK(scene.paused("enemies"));
    test::step(scene, 32);
    CHECK_FALSE(scene.paused("enemies"));
    CHECK_THAT(test::error_of([&] { command("choose", {"", "Tea?", 7}); }), test::mentions("the number 7"));
}

} // namespace
} // namespace septet::story

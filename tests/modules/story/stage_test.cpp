#include "story_game.hpp"

namespace septet::story {
namespace {

Value point(float x, float y) {
    return to_value(glm::vec2(x, y));
}

TEST_CASE_METHOD(StoryGame, "an actor enters, changes pose, moves and leaves") {
    const RoutineHandle entrance = command("enter", {"ada", "calm.png", point(100, 150), point(-40, 0), 0.5});
    CHECK(scene.find_named("ada")->position.x < 70);
    CHECK(scene.find_named("ada")->get<Actor>().opacity < 0.2F);
    test::step(scene, 30);
    CHECK(entrance.status() == RoutineStatus::finished);
    CHECK(picture(30)->box == Rect{{85, 110}, {30, 40}});
    CHECK(picture(30)->color == colors::white);

    command("pose", {"ada", "sad.png"});
    command("move", {"ada", point(200, 150)});
    test::step(scene, 60);
    CHECK(picture(31)->box.left() == 185);

    command("leave", {"ada"});
    test::step(scene, 30);
    CHECK(scene.find_named("ada") == nullptr);
}

TEST_CASE_METHOD(StoryGame, "a split screen is joined while the stage holds the camera") {
    scene.singleton<SplitScreen>().enabled = true;
    for (const int index : {0, 1}) scene.spawn().add<Player>({index});
    for (const float hold : {0.0F, 1.0F, 0.0F}) {
        scene.singleton<Stage>().camera_hold = hold;
        test::step(scene, 2);
        CHECK(split_panes(scene).empty() == (hold > 0));
    }
}

TEST_CASE_METHOD(StoryGame, "a newer move or tween ends an older one, and the script that waited goes on") {
    Entity& elder = scene.spawn();
    elder.set_name("elder");
    const RoutineHandle slow = command("move", {"elder", point(600, 0), 3});
    test::step(scene, 10);
    SECTION("a move") {
        command("move", {"elder", point(0, 50), GENERATE(0.0, 0.2)});
    }
    SECTION("a tween") {
        tween(elder, &Entity::position, {0, 50, 0}, 0.2F);
    }
    SECTION("a move after a tween") {
        tween(elder, &Entity::position, {-600, 0, 0}, 3);
        command("move", {"elder", point(0, 50), 0.2});
    }
    test::step(scene, 30);
    CHECK(slow.status() == RoutineStatus::finished);
    CHECK(elder.position == glm::vec3(0, 50, 0));
}

TEST_CASE_METHOD(StoryGame, "a quick fade in ends a slow fade out") {
    begin([&] { return fade_out(scene, 3); });
    test::step(scene, 30);
    begin([&] { return fade_in(scene, 0.1F); });
    test::step(scene, 30);
    CHECK(scene.singleton<Stage>().curtain.a == 0);
}

TEST_CASE_METHOD(StoryGame, "those who listen are dimmed while an actor speaks") {
    begin([&]() -> Routine {
        co_await enter(scene, "ada", "calm.png", {100, 150}, {}, 0);
        co_await enter(scene, "bo", "sad.png", {200, 150}, {}, 0);
        co_await say(scene, "bo", "Listen");
    });
    scene.step();
    CHECK(picture(30)->color == Stage().listener_tint);
    CHECK(picture(31)->color == colors::white);
}

TEST_CASE_METHOD(StoryGame, "a character in the world walks where it is moved, and may go on the way") {
    Entity& elder = scene.spawn({0, 0, 0});
    elder.set_name("elder");
    elder.add<Facing>();
    elder.add<AnimationRequest>();
    const RoutineHandle walk = begin([&] { return move(scene, "elder", {-60, 0}); });
    test::step(scene, 29);
    CHECK(elder.position.x == Approx(-30));
    CHECK(elder.get<Facing>().direction == glm::vec2(-1, 0));
    CHECK(elder.get<AnimationRequest>().clip == "walk");
    elder.terminate();
    test::step(scene, 2);
    CHECK(walk.status() == RoutineStatus::finished);
}

TEST_CASE_METHOD(StoryGame, "a backdrop dissolves over the one before") {
    command("backdrop", {"day.png", 0});
    command("backdrop", {"night.png", 1});
    test::step(scene, 29);
    CHECK(picture(320)->color.a == 255);
    CHECK(picture(400)->color.a == Approx(128).margin(1));
    test::step(scene, 31);
    CHECK_FALSE(picture(320));
    command("backdrop", {"", 0});
    CHECK(test::sprites_of(scene).empty());
}

TEST_CASE_METHOD(StoryGame, "a pan takes the camera from the game and gives it back") {
    const auto& screen = scene.singleton<Screen>();
    auto& camera = scene.singleton<Camera2D>();
    const auto follow = [&](Scene&) { camera.center_on(glm::mix(camera.center(screen), {500, 90}, 0.5F), screen); };
    scene.add_system("Follow", Pass::animate, follow).before<StageSystem>();
    test::step(scene, 40);

    command("pan", {point(100, 200)});
    CHECK(camera.center(screen).x == Approx(500).margin(1));
    test::step(scene, 90);
    CHECK(camera.center(screen) == glm::vec2(100, 200));
    command("pan-back");
    test::step(scene, 29);
    CHECK(camera.center(screen).x == Approx(300));
    command("zoom", {2, 0.25});
    test::step(scene, 30);
    CHECK(camera.center(screen).x == Approx(500));
    CHECK(camera.zoom == 2);
}

TEST_CASE_METHOD(StoryGame, "a fade covers the stage but not the dialogue") {
    command("backdrop", {"day.png", 0});
    command("fade-out", {0.5, "#ff0000"});
    test::step(scene, 30);
    const RoutineHandle line = command("say", {"Dark."});
    const auto quads = test::sprites_of(scene);
    REQUIRE(quads.size() > 2);
    CHECK(quads[1].color == Color::rgb(0xff0000));
    CHECK(quads[1].box == Rect{{}, {320, 180}});
    line.cancel();
    command("fade-in");
    test::step(scene, 30);
    CHECK(test::sprites_of(scene).size() == 1);
}

TEST_CASE_METHOD(StoryGame, "a staging mistake is named and changes nothing") {
    command("enter", {"ada", "calm.png", point(0, 0)});
    command("backdrop", {"day.png", 0});
    const auto error = [&](const std::string& name, const Value::List& args) {
        return test::error_of([&] { command(name, args); });
    };
    CHECK_THAT(error("leave", {"adda"}), test::mentions(R"(nobody is named "adda"; did you mean "ada"?)"));
    CHECK_THAT(error("enter", {"ada", "calm.png", point(0, 0)}), test::mentions("already there"));
    CHECK_THAT(error("enter", {"bo", "gone.png", point(0, 0)}), test::mentions("gone.png"));
    CHECK_THAT(error("backdrop", {"gone.png"}), test::mentions("gone.png"));
    CHECK_THAT(error("zoom", {0}), test::mentions("above 0"));
    CHECK(scene.find_named("bo") == nullptr);
    CHECK(picture(320));
}

} // namespace
} // namespace septet::story

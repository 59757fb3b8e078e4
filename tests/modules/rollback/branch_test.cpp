#include <support/test.hpp>

#include <septet/app.hpp>
#include <septet/lisp.hpp>
#include <septet/rollback.hpp>

namespace septet::test {
namespace {

struct Trail {
    std::vector<float> places;

    void visit(IVisitor& v) { v.field("places", places); }
};

/// The hero walks, leaves a trail, and saves with each jump. A routine counts the seconds in its own frame.
void set_up_walk(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.add_bundle<rollback::RewindBundle>();
    scene.register_component<Trail>("Trail");
    Entity& hero = scene.spawn();
    hero.set_name("hero");
    hero.start([&hero]() -> Routine {
        for (float seconds = 0;; hero.position.y = ++seconds) co_await delay(1);
    });
    scene.add_system("Walk", Pass::physics, [&hero](Scene& in) {
        hero.position.x += in.input().axis("move").x;
        in.singleton<Trail>().places.push_back(hero.position.x);
        if (in.input().pressed("jump")) in.services().saves->write("place", to_json(hero.position.x));
    });
}

glm::vec3 hero_place(Playtest& game) {
    return game.scene().find_named("hero")->position;
}

} // namespace

TEST_CASE("a Playtest branches from a snapshot, with its routines, input, saves and recording") {
    Playtest game(set_up_walk);
    game.press("right");
    game.step(50);
    const Playtest::Snapshot fork = game.snapshot();

    game.tap("jump");
    game.step(100);
    const Playtest::Snapshot far_on = game.snapshot();
    const Value far_state = dump(game.scene());
    CHECK(hero_place(game) == glm::vec3(152, 2, 0));

    game.restore(fork);
    CHECK(game.frame() == 50);
    CHECK_FALSE(game.scene().services().saves->exists("place"));
    game.step(10); // It still holds right.
    game.release("right");
    game.step(10);
    CHECK(hero_place(game) == glm::vec3(60, 1, 0));
    CHECK(game.recording().to_text() == "version 1\nseed 0\n0 press right\n60 release right\n70 end\n");

    game.restore(far_on);
    CHECK(dump(game.scene()) == far_state);
    CHECK(game.scene().services().saves->exists("place"));
    game.seek(51);
    CHECK(hero_place(game) == glm::vec3(51, 0, 0));
}

TEST_CASE("a snapshot has what a test sets or edits, and refuses memory that the test took by itself") {
    Playtest game(set_up_walk);
    game.scene().find_named("hero")->position.x = 5;
    game.edit([](Scene& scene) { scene.singleton<Trail>().places.assign(100, 1); });
    const Playtest::Snapshot arranged = game.snapshot();
    game.step(500);
    game.restore(arranged);
    CHECK(hero_place(game).x == 5);
    CHECK(game.scene().singleton<Trail>().places.size() == 100);

    game.scene().singleton<Trail>().places.assign(1000, 2);
    CHECK_THAT(error_of([&] { game.snapshot(); }), mentions("inside Playtest::edit"));
    game.scene().singleton<Trail>().places = std::vector<float>();
    game.restore(arranged);
    CHECK(error_of([&] { game.snapshot(); }) == "no error");

    Playtest other(set_up_walk);
    CHECK_THAT(error_of([&] { other.restore(arranged); }), mentions("another game"));
}

TEST_CASE("a seek forgets what a test has changed, as a replay would") {
    Playtest game(set_up_walk);
    game.step(40);
    game.scene().find_named("hero")->position.x = 500;
    game.step(100);
    game.seek(130);
    CHECK(hero_place(game).x == 0);
}

TEST_CASE("a player holds a key to run the game backwards, and the recording of that replays") {
    Playtest game(set_up_walk);
    game.press("right");
    game.step(130);
    game.press("rewind");
    game.step(20);
    CHECK(hero_place(game) == glm::vec3(90, 1, 0)); // two steps back for each
    CHECK(game.scene().singleton<Trail>().places.size() == 90);
    CHECK(game.frame() == 150);

    game.release("right"); // The input is the present one, though the past had it held.
    game.release("rewind");
    game.step(40);
    CHECK(hero_place(game) == glm::vec3(90, 2, 0));
    const Value ending = dump(game.scene());
    for (const std::uint64_t frame : {140U, 10U, 165U}) {
        game.seek(frame);
        game.seek(190);
        CHECK(dump(game.scene()) == ending);
    }
}

TEST_CASE("a rewind goes no further than the kept past, and keeps the Rewind component") {
    Playtest game([](Scene& scene) {
        set_up_walk(scene);
        scene.singleton<rollback::Rewind>() = {.seconds = 1, .action = ""};
        scene.add_system("Undo", Pass::controller, [](Scene& in) {
            if (in.input().pressed("attack")) rollback::forget_past(in);
            if (!in.input().pressed("tool")) return;
            in.singleton<rollback::Rewind>().kept = in.frame();
            rollback::rewind(in, 10);
        });
        scene.on<rollback::Rewound>(
            [&scene](const rollback::Rewound& event) { scene.singleton<Flags>().set("back", event.seconds); });
    });
    game.press("right");
    game.step(200);
    CHECK(rollback::rewindable_seconds(game.scene()) == Approx(1));
    game.press("tool");
    game.step();
    CHECK(game.scene().singleton<rollback::Rewind>().active);
    game.release("tool");
    game.step();
    CHECK_FALSE(game.scene().singleton<rollback::Rewind>().active);
    CHECK(hero_place(game).x == 141);
    CHECK(game.scene().singleton<rollback::Rewind>().kept.as_integer() == 200);
    CHECK(game.scene().singleton<Flags>().get("back").as_real() == Approx(1));

    game.step(30);
    game.tap("attack");
    game.step(5);
    game.tap("tool");
    CHECK(hero_place(game).x == 173);
}

TEST_CASE("a script rewinds, and its own variables go back too") {
    Playtest game([](Scene& scene) {
        set_up_walk(scene);
        lisp::evaluate(scene, R"((define steps 0)
                            (define-system count-steps controller ()
                              (set! steps (+ steps 1))
                              (when (pressed? "tool") (rewind! 0.5))))");
    });
    game.step(100);
    game.tap("tool");
    Value steps;
    game.edit([&](Scene& scene) { steps = lisp::evaluate(scene, "steps").as_integer(); });
    CHECK(steps.as_integer() == 71);
}

} // namespace septet::test

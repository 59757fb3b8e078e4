#include <engine/parts.hpp>

namespace septet::test {
namespace {

Task<int> doubled_later(int number) {
    co_await next_frame();
    co_return 2 * number;
}

Task<int> at_once() {
    co_return 1;
}

Routine note_after(Log& log, const char* name, float seconds) {
    const Farewell local(log, std::string(name) + " destroyed");
    co_await delay(seconds);
    log.emplace_back(name);
}

Routine failing_later() {
    co_await next_frame();
    throw Error("broken");
}

TEST_CASE("a routine first runs in the next Controller pass") {
    CoreScene scene;
    std::map<std::string, std::uint64_t> ran;
    const auto start_in = [&](Pass pass) {
        const std::string name(enum_name(pass));
        return scene.add_system(name, pass, [&, name](Scene& s) {
            if (s.frame() > 0) return;
            s.start([&, name]() -> Routine {
                ran[name] = scene.frame();
                co_return;
            });
        });
    };
    start_in(Pass::gather);
    start_in(Pass::controller).before<RoutineSystem>();
    start_in(Pass::animate);
    step(scene, 2);
    CHECK(ran == std::map<std::string, std::uint64_t>{{"gather", 0}, {"controller", 1}, {"animate", 1}});
}

TEST_CASE("without CoreBundle a routine does not run, and a warning says why") {
    Log log;
    Scene scene({.warn = [&](std::string_view text) { log.emplace_back(text); }});
    scene.start([&] { return note_after(log, "ran", 0); });
    step(scene, 3);
    REQUIRE(log.size() == 1);
    CHECK_THAT(log[0], mentions("CoreBundle"));
}

TEST_CASE("a delay is whole frames, and one second is exactly 60") {
    const auto [seconds, frames] = GENERATE(
        table<float, std::uint64_t>({{1, 60}, {0.1F, 6}, {0.02F, 2}, {0, 1}, {-1, 1}, {0.7F, 42}, {60, 3600}}));
    CoreScene scene;
    const RoutineHandle routine = scene.start([wait = seconds]() -> Routine { co_await delay(wait); });
    while (routine.running()) scene.step();
    CHECK(scene.frame() - 1 == frames);
}

TEST_CASE("a routine can wait for a condition, an event and another task") {
    CoreScene scene;
    bool open = false;
    std::vector<int> got;
    scene.start([&]() -> Routine {
        co_await until([] { return true; });
        got.push_back(co_await at_once());
        co_await until([&] { return open; });
        got.push_back((co_await next_event<Ping>([](const Ping& ping) { return ping.value > 5; })).value);
        got.push_back(co_await doubled_later(10));
    });
    scene.emit(Ping{9}); // before it listens
    step(scene, 5);
    CHECK(got == std::vector{1});
    open = true;
    scene.step();
    for (const int value : {1, 7, 8}) scene.emit(Ping{value});
    step(scene, 2);
    CHECK(got == std::vector{1, 7, 20});
}

TEST_CASE("all waits for the last, and any for the first and drops the rest") {
    Log log;
    CoreScene scene;
    std::size_t winner = 9;
    std::uint64_t frame = 0;
    scene.start([&]() -> Routine {
        co_await all(note_after(log, "a", 0.2F), delay(0.1F), next_frame());
        winner = co_await any(note_after(log, "b", 1), next_event<Ping>(), delay(0.1F));
        frame = scene.frame();
        log.emplace_back("after");
    });
    step(scene, 30);
    scene.emit(Ping{});
    scene.step();
    CHECK(log == Log{"a", "a destroyed", "b destroyed", "after"});
    CHECK(winner == 2);
    CHECK(frame == 18);
}

TEST_CASE("a terminated owner's routine never resumes, and is destroyed once, before the components") {
    Log log;
    CoreScene scene;
    Entity& entity = scene.spawn();
    entity.add(Farewell(log, "component"));
    const RoutineHandle routine = entity.start([&] { return note_after(log, "routine", 0); });
    scene.step();
    scene.add_system("End", Pass::gather,
                     [&](Scene& s) { s.each<Farewell>([](Entity& e, Farewell&) { e.terminate(); }); });
    step(scene, 3);
    CHECK(log == Log{"routine destroyed", "component"});
    CHECK(routine.status() == RoutineStatus::cancelled);
}

TEST_CASE("a routine that terminates its owner or cancels itself runs on only to its next wait") {
    const bool cancels = GENERATE(false, true);
    Log log;
    CoreScene scene;
    Entity& entity = scene.spawn();
    RoutineHandle self;
    self = entity.start([&]() -> Routine {
        const Farewell local(log, "destroyed");
        cancels ? self.cancel() : entity.terminate();
        log.emplace_back("ran on");
        co_await at_once();
        log.emplace_back("resumed");
    });
    step(scene, 3);
    CHECK(log == Log{"ran on", "destroyed"});
}

TEST_CASE("a routine that waits on a cancelled one resumes, and can tell") {
    Log log;
    CoreScene scene;
    const RoutineHandle quick = scene.start([&] { return note_after(log, "quick", 0); });
    const RoutineHandle slow = scene.start([&] { return note_after(log, "slow", 100); });
    std::vector<bool> finished;
    scene.start([&]() -> Routine {
        finished.push_back(co_await quick);
        finished.push_back(co_await slow);
    });
    step(scene, 5);
    slow.cancel();
    CHECK(log.back() == "slow destroyed");
    quick.cancel();
    scene.step();
    CHECK(finished == std::vector{true, false});
    CHECK(quick.status() == RoutineStatus::finished);
}

TEST_CASE("a temporary capturing lambda still has its captures after 100 suspensions") {
    CoreScene scene;
    std::string result;
    scene.start([&result, text = std::make_unique<std::string>(200, 'x')]() -> Routine {
        for (int i = 0; i < 100; ++i) co_await next_frame();
        result = *text;
    });
    step(scene, 101);
    CHECK(result == std::string(200, 'x'));
}

TEST_CASE("an exception reaches whoever awaits the task, and otherwise the step") {
    CoreScene scene;
    std::string caught;
    const RoutineHandle routine = scene.start([&]() -> Routine {
        try {
            co_await all(delay(100), failing_later());
        } catch (const Error& error) {
            caught = error.what();
        }
        co_await failing_later();
    });
    CHECK(error_of([&] { step(scene, 3); }) == "broken");
    CHECK(caught == "broken");
    CHECK(routine.status() == RoutineStatus::failed);
    CHECK_NOTHROW(scene.step());
}

TEST_CASE("awaiting a task twice throws") {
    CoreScene scene;
    scene.start([]() -> Routine {
        Task<int> task = at_once();
        co_await task;
        co_await task;
    });
    CHECK_THAT(error_of([&] { scene.step(); }), mentions("only once"));
}

TEST_CASE("a long run of tasks that finish at once does not grow the stack") {
    CoreScene scene;
    int sum = 0;
    scene.start([&]() -> Routine {
        for (int i = 0; i < 200'000; ++i) sum += co_await at_once();
    });
    scene.step();
    CHECK(sum == 200'000);
}

/// Routines within routines, which check that they are destroyed from the inside out.
struct Nest {
    enum class Kind : std::uint8_t { tasks, alls, anys };
    static constexpr int depth = 30'000;

    struct Level {
        Nest& nest;
        int number = ++nest.open;
        ~Level() { nest.in_order = nest.open-- == number && nest.in_order; }
    };

    Routine enter() { // NOLINT(misc-no-recursion)
        const Level level{*this};
        if (open == depth) {
            co_await until([this] { return released; });
            if (throws) throw Error("from the depths");
        } else if (kind == Kind::tasks) {
            co_await enter();
        } else if (kind == Kind::alls) {
            co_await all(enter(), next_frame());
        } else {
            co_await any(delay(100), enter());
        }
    }

    Kind kind;
    int open = 0;
    bool in_order = true;
    bool released = false;
    bool throws = false;
};

TEST_CASE("deeply nested routines end from the inside out, however they end, and do not overflow the stack") {
    Nest nest{GENERATE(Nest::Kind::tasks, Nest::Kind::alls, Nest::Kind::anys)};
    std::optional<CoreScene> scene(std::in_place);
    Entity& owner = scene->spawn();
    bool interrupted = false;
    const RoutineHandle routine =
        owner.start([&]() -> Routine { co_await any(nest.enter(), until([&] { return interrupted; })); });
    step(*scene, 2);
    REQUIRE(nest.open == Nest::depth);
    SECTION("cancelled") {
        routine.cancel();
    }
    SECTION("with their owner") {
        owner.terminate();
        scene->step();
    }
    SECTION("with their scene") {
        scene.reset();
    }
    SECTION("dropped by any") {
        interrupted = true;
        scene->step();
    }
    SECTION("by returning") {
        nest.released = true;
        scene->step();
        CHECK(routine.status() == RoutineStatus::finished);
    }
    SECTION("by an exception") {
        nest.released = nest.throws = true;
        CHECK_THAT(error_of([&] { scene->step(); }), mentions("from the depths"));
    }
    CHECK(nest.open == 0);
    CHECK(nest.in_order);
}

Routine after_that(Routine before, std::shared_ptr<int> count) { // NOLINT(performance-unnecessary-value-param)
    co_await before;
    ++*count;
}

TEST_CASE("a long chain of tasks that own each other is destroyed, whether or not it has run") {
    constexpr int length = 100'000;
    const auto count = std::make_shared<int>();
    Routine chain = []() -> Routine { co_return; }();
    for (int i = 0; i < length; ++i) chain = after_that(std::move(chain), count);
    if (GENERATE(false, true)) {
        CoreScene scene;
        scene.start([&] { return std::move(chain); });
        scene.step();
        CHECK(*count == length);
    }
    chain = {};
    CHECK(count.use_count() == 1);
}

TEST_CASE("a handle is safe after its scene has gone") {
    Log log;
    RoutineHandle routine;
    {
        CoreScene scene;
        routine = scene.spawn().start([&] { return note_after(log, "never", 1); });
    }
    routine.cancel();
    CHECK(routine.status() == RoutineStatus::cancelled);
    CHECK(log.empty());
}

} // namespace
} // namespace septet::test

#include <engine/parts.hpp>

#include <septet/engine/scene/profiler.hpp>

namespace septet::test {
namespace {

template <char Name> class Logging final : public ISystem {
public:
    explicit Logging(Log& log) : log_(log) {}
    void init(Scene& scene) override {
        scene.on<Ping>([this](const Ping&) { note("ping"); });
    }
    void shutdown(Scene& /*scene*/) override { note("shutdown"); }
    void physics(Scene& /*scene*/) override { log_.emplace_back(1, Name); }
    void debug_draw(const Scene& /*scene*/, RenderContext& /*context*/) override { note("debug_draw"); }
    void debug_ui(Scene& /*scene*/) override { note("debug_ui"); }

private:
    void note(const std::string& what) { log_.push_back(std::string(1, Name) + " " + what); }
    Log& log_;
};
using SystemA = Logging<'a'>;
using SystemB = Logging<'b'>;
using SystemC = Logging<'c'>;

class EveryPass final : public ISystem {
public:
    explicit EveryPass(Log& log) : log_(log) {}

private:
    void gather(Scene& /*scene*/) override { log_.emplace_back("gather"); }
    void controller(Scene& /*scene*/) override { log_.emplace_back("controller"); }
    void physics(Scene& /*scene*/) override { log_.emplace_back("physics"); }
    void interact(Scene& /*scene*/) override { log_.emplace_back("interact"); }
    void lifespan(Scene& /*scene*/) override { log_.emplace_back("lifespan"); }
    void animate(Scene& /*scene*/) override { log_.emplace_back("animate"); }
    void render(const Scene& /*scene*/, RenderContext& /*context*/) override { log_.emplace_back("render"); }
    Log& log_;
};

Log stepped(Scene& scene, Log& log) {
    log.clear();
    scene.step();
    return log;
}

TEST_CASE("the seven passes run in order, each over all systems in registration order") {
    Log log;
    Scene scene;
    scene.add_system<SystemA>(log);
    scene.add_system<EveryPass>(log);
    scene.add_system<SystemB>(log);
    CHECK(stepped(scene, log) == Log{"gather", "controller", "a", "physics", "b", "interact", "lifespan", "animate"});
    NullRenderer renderer;
    scene.step(renderer);
    CHECK(log.back() == "render");
    CHECK(scene.frame() == 2);
    CHECK(scene.dt() == 1.0F / 60);
    CHECK(Scene({.dt = 0.02F}).dt() == 0.02F);
    CHECK_THAT(error_of([] { Scene({.dt = 0}).step(); }), mentions("dt"));
}

TEST_CASE("the debug hooks run only when they are asked for") {
    Log log;
    Scene scene;
    scene.add_system<SystemA>(log);
    NullRenderer renderer;
    scene.render(renderer);
    CHECK(log.empty());
    scene.render(renderer, {.debug_draw = true});
    scene.debug_ui();
    CHECK(log == Log{"a debug_draw", "a debug_ui"});
}

TEST_CASE("stepping inside a frame throws") {
    Scene scene;
    scene.add_system("Nested", Pass::physics, [](Scene& s) { s.step(); });
    CHECK_THAT(error_of([&] { scene.step(); }), mentions("inside a frame"));
}

TEST_CASE("when a system throws, passes and events are dropped, removals happen, and the scene steps again") {
    Log log;
    Scene scene;
    const EntityId id = scene.spawn().id();
    scene.add_system<SystemA>(log);
    scene.add_system("Thrower", Pass::controller, [&](Scene& s) {
        if (s.frame() > 0) return;
        s.emit(Ping{});
        s.find(id)->terminate();
        throw std::logic_error("oops");
    });
    CHECK_THROWS_AS(scene.step(), std::logic_error);
    CHECK(log.empty());
    CHECK(scene.find(id) == nullptr);
    CHECK(stepped(scene, log) == Log{"a"});
}

TEST_CASE("a system added during a frame is set up at once and runs from the next") {
    Log log;
    Scene scene;
    scene.add_system("Adder", Pass::gather, [&](Scene& s) {
        if (s.frame() > 0) return;
        const auto& added = s.add_system<SystemA>(log);
        CHECK(s.find_system<SystemA>() == &added);
        s.emit(Ping{});
    });
    CHECK(stepped(scene, log) == Log{"a ping"});
    CHECK(stepped(scene, log) == Log{"a"});
}

TEST_CASE("a duplicate, a missing system and a lambda of the wrong shape throw") {
    Log log;
    Scene scene;
    scene.add_system<EveryPass>(log);
    scene.add_system("Score", Pass::interact, [](Scene&) {});
    CHECK_THAT(error_of([&] { scene.add_system<EveryPass>(log); }), mentions("EveryPass"));
    CHECK_THAT(error_of([&] { scene.add_system("Score", Pass::gather, [](Scene&) {}); }),
               mentions("already has a system Score"));
    CHECK_THAT(error_of([&] { scene.enable_system<SystemA>(false); }), mentions("Logging"));
    CHECK_THAT(error_of([&] { scene.remove_system("Scor"); }), mentions("did you mean \"Score\"?"));
    CHECK_THAT(error_of([&] { scene.add_system("Draw", Pass::render, [](Scene&) {}); }), mentions("RenderContext"));
    CHECK(scene.systems().size() == 2);
    CHECK(scene.systems()[0].name == "EveryPass");
    CHECK(scene.systems()[1].passes == PassSet{false, false, false, true});
}

TEST_CASE("a system whose init throws is not added, and neither are its handlers") {
    struct Failing final : ISystem {
        void init(Scene& scene) override {
            scene.on<Ping>([](const Ping&) { FAIL("the handler outlived its system"); });
            throw Error("no");
        }
    };
    Scene scene;
    CHECK(error_of([&] { scene.add_system<Failing>(); }) == "no");
    scene.emit(Ping{});
    scene.step();
    CHECK(scene.systems().empty());
}

TEST_CASE("systems can be put before or after others, replaced and removed") {
    Log log;
    Scene scene;
    scene.add_system<SystemA>(log);
    scene.add_system<SystemB>(log);
    scene.schedule<SystemB>().before<SystemA>();
    scene.add_system("x", Pass::physics, [&](Scene&) { log.emplace_back("x"); }).after<SystemB>();
    CHECK(stepped(scene, log) == Log{"b", "x", "a"});

    scene.replace_system<SystemB, SystemC>(log);
    CHECK(log.back() == "b shutdown");
    CHECK(stepped(scene, log) == Log{"c", "x", "a"});

    scene.remove_system<SystemA>();
    scene.emit(Ping{});
    CHECK(stepped(scene, log) == Log{"c ping", "c", "x"});
}

TEST_CASE("a system can remove itself and a later one in the middle of a pass") {
    Log log;
    Scene scene;
    scene.add_system("Once", Pass::physics, [&, text = std::make_unique<std::string>("still here")](Scene& s) {
        s.remove_system("Once");
        s.remove_system<SystemA>();
        log.push_back(*text);
    });
    scene.add_system<SystemA>(log);
    CHECK(stepped(scene, log) == Log{"a shutdown", "still here"});
    CHECK(stepped(scene, log).empty());
}

TEST_CASE("a system that is switched off runs no pass and hears no event") {
    Log log;
    Scene scene({.without = {"EveryPass"}});
    scene.add_system<EveryPass>(log);
    scene.add_system<SystemA>(log);
    scene.enable_system<SystemA>(false);
    scene.emit(Ping{});
    CHECK(stepped(scene, log).empty());
    scene.enable_system<SystemA>(true);
    scene.emit(Ping{});
    CHECK(stepped(scene, log) == Log{"a ping", "a"});
}

TEST_CASE("on an interval, dt is the time since the system last ran") {
    Scene scene;
    std::vector<std::uint64_t> frames;
    float seconds = 0;
    scene
        .add_system("Slow", Pass::physics,
                    [&](Scene& s) {
                        frames.push_back(s.frame());
                        seconds += s.dt();
                    })
        .every(0.5F);
    scene.add_system("Fast", Pass::physics, [](Scene& s) { REQUIRE(s.dt() == 1.0F / 60); });
    step(scene, 100);
    CHECK(frames == std::vector<std::uint64_t>{29, 59, 89});
    CHECK(seconds == Approx(1.5));
}

TEST_CASE("a paused group's systems and routines stand still, and it still draws") {
    Log log;
    CoreScene scene;
    scene.add_system<EveryPass>(log);
    scene.schedule<EveryPass>().group("enemies");
    Entity& enemy = scene.spawn();
    const RoutineHandle routine =
        enemy.start([&]() -> Routine { co_await tween(enemy, &Entity::position, {10, 0, 0}, 10.0F / 60); }, "enemies");
    step(scene, 5);

    scene.pause("enemies");
    log.clear();
    NullRenderer renderer;
    step(scene, 100);
    scene.step(renderer);
    CHECK(log == Log{"render"});
    CHECK(enemy.position.x == 5);

    scene.pause("enemies", false);
    step(scene, 6);
    CHECK(enemy.position.x == 10);
    CHECK(routine.status() == RoutineStatus::finished);
}

TEST_CASE("once the profiler is started every call is timed by name, and a trace is valid JSON") {
    Scene scene;
    Profiler& profiler = *scene.services().profiler;
    scene.add_system("A \"name\"", Pass::lifespan, [](Scene&) {});
    step(scene, 2);
    profiler.start_trace();
    step(scene, 3);
    CHECK(profiler.entries()[static_cast<std::size_t>(Pass::lifespan)].calls == 3);
    CHECK_THAT(profiler.table(), mentions("A \"name\"  lifespan"));
    const Value trace = json(profiler.trace_json());
    REQUIRE(trace.at("traceEvents").as_list().size() == 3);
    CHECK(trace.at("traceEvents").as_list()[2].at("name") == "A \"name\"");
}

struct LeftBundle final : SystemBundle {
    explicit LeftBundle(std::string text = "default") : label(std::move(text)) {}
    void register_components(Scene& scene) override { scene.singleton<Log>().push_back(label + " components"); }
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override { scene.singleton<Log>().emplace_back("prefabs"); }
    std::string label;
};
struct RightBundle final : SystemBundle {
    void add_systems(Scene& scene) override {
        scene.add_bundle<LeftBundle>();
        scene.singleton<Log>().emplace_back("right");
    }
};
void LeftBundle::add_systems(Scene& scene) {
    scene.add_bundle<RightBundle>();
}

TEST_CASE("bundles can require each other, and only the first adding may have arguments") {
    Scene scene;
    scene.add_bundle<LeftBundle>("mine");
    scene.add_bundle<LeftBundle>();
    CHECK(scene.singleton<Log>() == Log{"mine components", "right", "prefabs"});
    CHECK_THAT(error_of([&] { scene.add_bundle<LeftBundle>("other"); }), mentions("LeftBundle"));
}

TEST_CASE("a scene is torn down in the order routines, entities, handlers, systems, scene components") {
    Log log;
    {
        CoreScene scene;
        scene.singleton<Farewell>() = Farewell(log, "scene component");
        scene.add_system<SystemA>(log);
        scene.on<Ping>([kept = Farewell(log, "handler")](const Ping&) {});
        scene.spawn().add(Farewell(log, "entity"));
        scene.start([&]() -> Routine {
            const Farewell local(log, "routine");
            co_await delay(10);
        });
        stepped(scene, log);
        log.clear();
    }
    CHECK(log == Log{"routine", "entity", "handler", "a shutdown", "scene component"});
}

} // namespace
} // namespace septet::test

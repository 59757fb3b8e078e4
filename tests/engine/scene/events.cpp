#include <engine/parts.hpp>

namespace septet::test {
namespace {

TEST_CASE("handlers run at the end of the pass, in emit order and then registration order") {
    Log log;
    Scene scene;
    for (const std::string name : {"first", "second"}) {
        scene.on<Ping>([&log, name](const Ping& ping) { log.push_back(name + std::to_string(ping.value)); });
    }
    scene.on<Words>([&](const Words& words) { log.push_back(words.text); });
    scene.add_system("Emit", Pass::physics, [](Scene& s) {
        s.emit(Ping{1});
        s.emit(Words{"words"});
        s.emit(Ping{2});
    });
    scene.add_system("Same", Pass::physics, [&](Scene&) { log.emplace_back("physics"); });
    scene.add_system("Next", Pass::interact, [&](Scene&) { log.emplace_back("interact"); });
    scene.step();
    CHECK(log == Log{"physics", "first1", "second1", "words", "first2", "second2", "interact"});
}

TEST_CASE("events emitted between frames arrive before Gather, and those from handlers in the same drain") {
    Log log;
    Scene scene;
    scene.on<Ping>([&](const Ping& ping) {
        log.push_back(std::to_string(ping.value));
        if (ping.value < 10) scene.emit(Ping{ping.value + 10});
    });
    scene.add_system("Gather", Pass::gather, [&](Scene&) { log.emplace_back("gather"); });
    scene.emit(Ping{1});
    scene.emit(Ping{2});
    CHECK(log.empty());
    scene.step();
    CHECK(log == Log{"1", "2", "11", "12", "gather"});
}

TEST_CASE("an endless cascade throws and names the event, and a long one that ends does not") {
    const int fan_out = GENERATE(1, 2);
    Scene scene;
    int last = 0;
    scene.on<Number>([&](const Number& number) {
        last = number.value;
        if (last < 20000) scene.emit(Number{last + 1});
    });
    scene.on<Ping>([&](const Ping&) {
        for (int i = 0; i < fan_out; ++i) scene.emit(Ping{});
    });
    scene.emit(Ping{});
    CHECK_THAT(error_of([&] { scene.step(); }), mentions("endless cascade") && mentions("Ping"));
    scene.emit(Number{});
    scene.step();
    CHECK(last == 20000);
}

TEST_CASE("a handler can cancel itself and others, and add more, while it runs") {
    Log log;
    Scene scene;
    Subscription self;
    Subscription other;
    self = scene.on<Ping>([&, text = std::string(100, 'x')](const Ping&) {
        self.cancel();
        other.cancel();
        for (int i = 0; i < 100; ++i) scene.on<Ping>([&](const Ping& ping) { REQUIRE(ping.value == 2); });
        log.push_back(text.substr(0, 1));
    });
    other = scene.on<Ping>([&](const Ping&) { log.emplace_back("other"); });
    scene.emit(Ping{1});
    scene.emit(Ping{2});
    scene.step();
    CHECK(log == Log{"x"});
    CHECK_FALSE(self.active());
}

TEST_CASE("an old subscription cancels nothing, also after its scene has gone") {
    Subscription old;
    {
        Scene scene;
        old = scene.on<Ping>([](const Ping&) {});
        old.cancel();
        scene.step();
        const Subscription fresh = scene.on<Ping>([](const Ping&) {});
        old.cancel();
        CHECK(fresh.active());
        old = fresh;
    }
    old.cancel();
    CHECK_FALSE(old.active());
}

TEST_CASE("an entity's handler hears events for as long as queries see the entity") {
    const bool in_frame = GENERATE(false, true);
    Log log;
    Scene scene;
    Entity& entity = *spawn_numbered(scene, 1)[0];
    entity.on<Ping>([&log, kept = Farewell(log, "destroyed")](const Ping&) { log.emplace_back("heard"); });
    const auto end = [&](Scene& s) {
        if (s.frame() == 1) entity.terminate();
        s.emit(Ping{});
    };
    in_frame ? static_cast<void>(scene.add_system("End", Pass::interact, end)) : end(scene);
    step(scene, 2);
    CHECK(log == (in_frame ? Log{"heard", "destroyed"} : Log{"destroyed"}));
}

TEST_CASE("events that are dropped are destroyed") {
    Log log;
    Scene scene;
    scene.on<Ping>([](const Ping&) { throw Error("stop"); });
    scene.emit(Ping{});
    scene.emit(Farewell(log, "dropped"));
    CHECK(error_of([&] { scene.step(); }) == "stop");
    CHECK(log == Log{"dropped"});
}

} // namespace
} // namespace septet::test

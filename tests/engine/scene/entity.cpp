#include <engine/parts.hpp>

#if defined(__SANITIZE_ADDRESS__)
#define SEPTET_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SEPTET_ASAN
#endif
#endif
#ifdef SEPTET_ASAN
#include <sanitizer/asan_interface.h>
#endif

namespace septet::test {
namespace {

struct Huge {
    std::array<std::byte, 65536> bytes{};
    std::string label{};
};
struct alignas(128) Aligned {
    int value = 0;
};
struct Brittle {
    Brittle() = default;
    Brittle(Brittle&& /*other*/) { throw Error("cannot move"); } // NOLINT: the fault under test
};

static_assert(!std::is_copy_constructible_v<Entity> && !std::is_move_constructible_v<Entity>);

TEST_CASE("a spawn can be filled at once, and queries see it from the next frame") {
    Scene scene;
    Entity& entity = scene.spawn({1, 2, 3});
    entity.add<Number>({7});
    CHECK(entity.position == glm::vec3(1, 2, 3));
    CHECK(&entity.scene() == &scene);
    CHECK(scene.find(entity.id()) == &entity);
    CHECK(scene.count<Number>() == 0);

    std::vector<std::size_t> seen;
    scene.add_system("Spawn", Pass::gather, [](Scene& s) { s.spawn().add<Number>(); });
    scene.add_system("Count", Pass::animate, [&](Scene& s) { seen.push_back(s.count<Number>()); });
    step(scene, 2);
    CHECK(seen == std::vector<std::size_t>{1, 2});
}

TEST_CASE("an entity terminated in a frame stays whole and in queries until the frame ends") {
    Scene scene;
    Entity& entity = *spawn_numbered(scene, 1)[0];
    const EntityId id = entity.id();
    int seen = 0;
    scene.add_system("End", Pass::gather, [&](Scene&) { entity.terminate(); });
    scene.add_system("See", Pass::animate, [&](Scene& s) {
        s.each<Number>([&](Entity& each, Number&) { seen += each.terminated() && s.find(id) == &each ? 1 : 0; });
    });
    scene.step();
    CHECK(seen == 1);
    CHECK(scene.find(id) == nullptr);
    CHECK(scene.count<>() == 0);
}

TEST_CASE("an entity terminated between frames or before admission is never visited") {
    Scene scene;
    Entity& admitted = *spawn_numbered(scene, 1)[0];
    Entity& queued = scene.spawn();
    queued.add<Number>();
    const std::array ids{admitted.id(), queued.id()};
    admitted.terminate();
    queued.terminate();
    CHECK(scene.count<Number>() == 0);

    std::size_t seen = 0;
    scene.add_system("See", Pass::gather, [&](Scene& s) { seen += s.count<Number>(); });
    scene.step();
    CHECK(seen == 0);
    for (const EntityId id : ids) CHECK(scene.find(id) == nullptr);
}

TEST_CASE("an old id finds nothing, however often its slot is reused") {
    Scene scene;
    CHECK(scene.find(EntityId{}) == nullptr);
    CHECK_FALSE(EntityId{});
    std::vector<EntityId> old;
    for (int i = 0; i < 1000; ++i) {
        Entity& entity = scene.spawn();
        entity.add<Number>();
        REQUIRE(entity.id().slot() == 0);
        REQUIRE(std::none_of(old.begin(), old.end(),
                             [&](EntityId id) { return scene.find(id) || scene.find<Number>(id); }));
        old.push_back(entity.id());
        entity.terminate();
        scene.step();
    }
    CHECK(scene.find(EntityId{}) == nullptr);
    CHECK(scene.find(EntityId::from_bits(UINT64_MAX)) == nullptr);
    CHECK(scene.find<Number>(EntityId::from_bits(UINT64_MAX)) == nullptr);
}

TEST_CASE("a disabled component keeps its data, and to queries it does not exist") {
    Scene scene;
    Entity& entity = *spawn_numbered(scene, 1)[0];
    entity.get<Number>().value = 5;
    entity.disable<Number>();
    CHECK_FALSE(entity.has<Number>());
    CHECK(entity.find<Number>() == nullptr);
    CHECK(scene.find<Number>(entity.id()) == nullptr);
    CHECK(entity.owns<Number>());
    CHECK(entity.get<Number>().value == 5);
    CHECK(scene.count<Number>() == 0);
    CHECK(scene.count<Without<Number>>() == 1);

    entity.enable<Number>();
    CHECK(scene.find<Number>(entity.id())->value == 5);
    entity.enable<Number>(false);
    CHECK(entity.set<Number>({6}).value == 6);
    CHECK(entity.has<Number>());
}

TEST_CASE("misuse of a component throws, and names the type and the entity") {
    Scene scene;
    Entity& entity = scene.spawn();
    entity.set_name("hero");
    CHECK(error_of([&] { entity.get<Number>(); }) == "entity 0 \"hero\" has no septet::test::Number");
    CHECK_THAT(error_of([&] { entity.enable<Number>(); }), mentions("Number"));
    CHECK_THAT(error_of([&] { entity.disable<Number>(); }), mentions("Number"));
    CHECK_NOTHROW(entity.remove<Number>());

    entity.add<Number>({1});
    entity.disable<Number>();
    CHECK_THAT(error_of([&] { entity.add<Number>({2}); }), mentions("already has a septet::test::Number"));
    CHECK(entity.get<Number>().value == 1);
}

TEST_CASE("a removed component is gone at once, and its memory lasts until the frame ends") {
    Log log;
    Scene scene;
    Entity& entity = scene.spawn();
    const std::string long_text(100, 'x');
    auto& words = entity.add<Words>({long_text});
    entity.add(Farewell(log, "first"));
    scene.add_system("Swap", Pass::interact, [&](Scene& s) {
        const std::string_view borrowed = words.text;
        entity.remove<Words>();
        entity.remove<Farewell>();
        CHECK(s.count<Words>() == 0);
        CHECK_FALSE(entity.owns<Words>());
        CHECK(words.text == long_text);

        CHECK(&entity.add<Words>({"new"}) == &words);
        CHECK(borrowed == long_text);
        CHECK(log.empty());
    });
    scene.step();
    CHECK(log == Log{"first"});
    CHECK(entity.get<Words>().text == "new");
}

TEST_CASE("set takes a value made from the one that it overwrites") {
    Log log;
    Scene scene;
    Entity& entity = scene.spawn();
    entity.set<Words>({std::string(100, 'x')});
    CHECK(entity.set(entity.get<Words>()).text.size() == 100);
    entity.set(Farewell(log, "a"));
    entity.set(Farewell(log, "b"));
    scene.step();
    CHECK(log == Log{"a"});
}

TEST_CASE("large, over-aligned and move-only components keep their addresses") {
    Scene scene;
    const auto entities = spawn_numbered(scene, 200);
    for (Entity* entity : entities) {
        REQUIRE(reinterpret_cast<std::uintptr_t>(&entity->add<Aligned>()) % 128 == 0);
        entity->add(std::make_unique<int>(3));
    }
    Huge& huge = entities[70]->add<Huge>({.label = "big"});
    entities[70]->remove<Huge>();
    scene.step();
    CHECK(&entities[70]->add<Huge>({.label = "again"}) == &huge);
    std::string labels;
    scene.each<Huge, std::unique_ptr<int>>([&](Entity&, Huge& h, auto& p) { labels += h.label + std::to_string(*p); });
    CHECK(labels == "again3");
}

TEST_CASE("a component that throws as it is added is not added") {
    Scene scene;
    Entity& entity = scene.spawn();
    CHECK(error_of([&] { entity.add<Brittle>(); }) == "cannot move");
    CHECK_FALSE(entity.owns<Brittle>());
}

TEST_CASE("a recycled entity equals a new one, and no earlier routine, tween or handler touches it") {
    CoreScene scene;
    Entity& parent = scene.spawn();
    Entity& old = scene.spawn({5, 5, 5});
    old.set_name("old");
    old.set_parent(&parent);
    old.add<Number>({1});
    old.add<Words>({"old"});
    old.disable<Words>();
    old.on<Ping>([&old](const Ping&) { old.position.x = 1; });
    old.start([&old]() -> Routine {
        co_await delay(0.1F);
        old.position.y = 1;
    });
    tween(old, &Entity::position, {9, 9, 9}, 1);
    scene.step();
    old.terminate();
    scene.step();

    Entity& fresh = scene.spawn();
    REQUIRE(&fresh == &old);
    scene.emit(Ping{});
    step(scene, 70);
    CHECK(fresh.position == glm::vec3(0));
    CHECK(fresh.name().empty());
    CHECK(fresh.parent() == nullptr);
    CHECK(parent.first_child() == nullptr);
    CHECK_FALSE((fresh.owns<Number>() || fresh.owns<Words>() || fresh.terminated()));
}

TEST_CASE("an entity is found by name until it is terminated") {
    Scene scene;
    Entity& entity = scene.spawn();
    entity.set_name("hero");
    CHECK(scene.find_named("hero") == &entity);
    CHECK(scene.find_named("") == nullptr);
    entity.terminate();
    CHECK(scene.find_named("hero") == nullptr);
}

TEST_CASE("a name finds the first that still has it, after others were renamed or removed") {
    Scene scene;
    const std::array<Entity*, 3> bats{&scene.spawn(), &scene.spawn(), &scene.spawn()};
    for (Entity* bat : {bats[2], bats[0], bats[1]}) bat->set_name("bat");
    CHECK(scene.find_named("bat") == bats[0]);
    bats[0]->set_name("a bat with a name that is long");
    bats[1]->terminate();
    scene.step();
    scene.spawn().set_name("batch");
    CHECK(scene.find_named("bat") == bats[2]);
    CHECK(scene.find_named("a bat with a name that is long") == bats[0]);
    bats[2]->set_name("");
    CHECK(scene.find_named("bat") == nullptr);
}

TEST_CASE("a mirror hears of each disabling, removal and overwriting, while the value is whole") {
    Log log;
    {
        Scene scene;
        scene.on_loss<Words>(
            [&](Entity&, Words& words, Loss loss) { log.push_back(words.text + " " + std::string(enum_name(loss))); });
        Entity& entity = scene.spawn();
        entity.add<Words>({"a"});
        entity.disable<Words>();
        entity.disable<Words>();
        entity.remove<Words>();
        entity.add<Words>({"b"});
        entity.set<Words>({"c"});
        entity.terminate();
        scene.step();
        scene.spawn().add<Words>({"d"});
    }
    CHECK(log == Log{"a disabled", "a removed", "b removed", "c removed", "d removed"});
}

TEST_CASE("what a mirror terminates or throws during removal does not stop the removal") {
    Scene scene;
    const auto entities = spawn_numbered(scene, 100);
    scene.on_loss<Number>([&](Entity&, Number& number, Loss) {
        if (number.value < 99) entities[static_cast<std::size_t>(number.value) + 1]->terminate();
        if (number.value == 50) throw Error("half way");
    });
    entities[0]->terminate();
    CHECK(error_of([&] { scene.step(); }) == "half way");
    CHECK(scene.count<>() == 0);
    CHECK_NOTHROW(scene.step());
}

#ifdef SEPTET_ASAN
TEST_CASE("free slots are poisoned") {
    Scene scene;
    const auto entities = spawn_numbered(scene, 2);
    const Words* words = &entities[0]->add<Words>();
    const Words* removed = &entities[1]->add<Words>();
    entities[0]->terminate();
    entities[1]->remove<Words>();
    CHECK(__asan_address_is_poisoned(removed) == 0);
    scene.step();
    CHECK(__asan_address_is_poisoned(entities[0]) == 1);
    CHECK(__asan_address_is_poisoned(words) == 1);
    CHECK(__asan_address_is_poisoned(removed) == 1);
    CHECK(__asan_address_is_poisoned(entities[1]) == 0);
}
#endif

} // namespace
} // namespace septet::test

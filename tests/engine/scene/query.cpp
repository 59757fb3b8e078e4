#include <engine/parts.hpp>

#include <numeric>

namespace septet::test {
namespace {

std::vector<int> counting(int first, int end) {
    std::vector<int> numbers(static_cast<std::size_t>(end - first));
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

/// The numbers that a loop visits, by `each` or by the range, when it calls `action` on each.
std::vector<int> visited(Scene& scene, bool by_range, FunctionRef<void(Entity&, int)> action) {
    std::vector<int> seen;
    const auto visit = [&](Entity& entity, const Number& number) {
        seen.push_back(number.value);
        action(entity, seen.back());
    };
    if (by_range) {
        for (auto [entity, number] : scene.query<const Number, Without<Mark>>()) visit(entity, number);
    } else {
        scene.each<const Number, Without<Mark>>(visit);
    }
    return seen;
}

TEST_CASE("each, count, first and query agree on what matches") {
    Scene scene;
    const auto entities = spawn_numbered(scene, 5000);
    for (const std::size_t i : {3U, 64U, 4095U, 4096U, 4999U}) entities[i]->add<Words>();
    entities[3]->add<Mark>();

    std::vector<int> seen;
    scene.each<Number, Without<Mark>, const Words>([&](Entity&, Number& n, const Words&) { seen.push_back(n.value); });
    CHECK(seen == std::vector{64, 4095, 4096, 4999});
    CHECK(scene.count<Number, Words>() == 5);
    CHECK(scene.first<Words, Without<Mark>>() == entities[64]);
    CHECK(scene.first<Link>() == nullptr);

    std::vector<const Entity*> ranged;
    for (const Entity& entity : std::as_const(scene).query<Words, Mark>()) ranged.push_back(&entity);
    CHECK(ranged == std::vector<const Entity*>{entities[3]});
    std::as_const(scene).each<Mark>([](auto& entity, auto& mark) {
        static_assert(std::is_same_v<decltype(entity), const Entity&> && std::is_same_v<decltype(mark), const Mark&>);
    });
}

TEST_CASE("an entity is visited exactly when it matches at its turn") {
    const bool by_range = GENERATE(false, true);
    Scene scene;
    const auto entities = spawn_numbered(scene, 200);
    entities[10]->disable<Number>();
    entities[150]->remove<Number>();
    const std::vector<int> seen = visited(scene, by_range, [&](Entity& self, int number) {
        if (number == 0) entities[10]->enable<Number>();
        if (number == 1) entities[150]->add<Number>({150});
        if (number == 70) entities[71]->disable<Number>();
        if (number == 72) entities[73]->add<Mark>(); // the first of its type
        if (number == 127) entities[128]->remove<Number>();
        if (number == 130) entities[71]->enable<Number>(); // its turn has passed
        if (number == 140) self.set<Number>({140});
    });
    std::vector<int> expected = counting(0, 200);
    std::erase_if(expected, [](int n) { return n == 71 || n == 73 || n == 128; });
    CHECK(seen == expected);
}

TEST_CASE("adding 10,000 components of the queried type inside a loop moves none") {
    const bool by_range = GENERATE(false, true);
    Scene scene;
    const auto entities = spawn_numbered(scene, 10);
    const Number* address = &entities[9]->get<Number>();
    const std::vector<int> seen = visited(scene, by_range, [&](Entity&, int) {
        for (int i = 0; i < 1000; ++i) scene.spawn().add<Number>({-1});
    });
    CHECK(seen == counting(0, 10));
    scene.step();
    CHECK(scene.count<Number>() == 10010);
    CHECK(&entities[9]->get<Number>() == address);
}

TEST_CASE("terminating other entities inside a loop skips or repeats no survivor") {
    const bool by_range = GENERATE(false, true);
    const bool in_frame = GENERATE(false, true);
    Scene scene;
    const auto entities = spawn_numbered(scene, 200);
    std::vector<int> seen;
    const auto loop = [&](Scene&) {
        seen = visited(scene, by_range, [&](Entity&, int n) {
            if (n % 2 == 0) entities[static_cast<std::size_t>(n) + 1]->terminate();
        });
    };
    in_frame ? static_cast<void>(scene.add_system("Loop", Pass::interact, loop)) : loop(scene);
    scene.step();
    std::vector<int> expected = counting(0, 200);
    if (!in_frame) std::erase_if(expected, [](int n) { return n % 2 == 1; });
    CHECK(seen == expected);
    CHECK(scene.count<Number>() == 100);
}

TEST_CASE("loops nest, and the scene cannot step inside one") {
    Scene scene;
    spawn_numbered(scene, 70);
    int pairs = 0;
    scene.each<Number>([&](Entity&, Number&) { scene.each<Number>([&](Entity&, Number&) { ++pairs; }); });
    CHECK(pairs == 4900);

    for (const bool by_range : {false, true}) {
        CHECK_THAT(error_of([&] { visited(scene, by_range, [&](Entity&, int) { scene.step(); }); }),
                   mentions("inside a loop"));
    }
    CHECK_NOTHROW(scene.step());
}

TEST_CASE("the block form hands out runs of neighbours") {
    Scene scene;
    const auto entities = spawn_numbered(scene, 140);
    entities[70]->disable<Number>();
    std::vector<std::pair<int, std::size_t>> runs;
    scene.each_block<const Number>([&](std::span<Entity> run, std::span<const Number> numbers) {
        REQUIRE(&run.back().get<Number>() == &numbers.back());
        runs.emplace_back(numbers[0].value, run.size());
        entities[100]->disable<Number>();
    });
    CHECK(runs == std::vector<std::pair<int, std::size_t>>{{0, 64}, {64, 6}, {71, 29}, {101, 27}, {128, 12}});
}

/// Takes the blocks last first, as threads might.
class BackwardsExecutor final : public IExecutor {
public:
    int threads() const override { return 2; }
    void run(std::size_t count, FunctionRef<void(std::size_t, std::size_t)> work) override {
        for (std::size_t end = count; end > 0; --end) work(end - 1, end);
    }
};

TEST_CASE("a parallel loop's buffers are merged in block order") {
    Scene scene({.executor = std::make_shared<BackwardsExecutor>()});
    spawn_numbered(scene, 300);
    std::vector<int> heard;
    scene.on<Ping>([&](const Ping& ping) { heard.push_back(ping.value); });
    scene.each_parallel<const Number>([](ParallelEntity entity, const Number& number) {
        entity.position.x = 1;
        entity.emit(Ping{number.value});
        if (number.value >= 100) entity.terminate();
        if (number.value < 10) entity.defer([](Entity& later) { later.add<Mark>(); });
    });
    scene.step();
    CHECK(heard == counting(0, 300));
    CHECK(scene.count<Number>() == 100);
    CHECK(scene.count<Mark>() == 10);
    CHECK(scene.first<Mark>()->position.x == 1);
}

TEST_CASE("changing the scene from a parallel loop throws") {
    Scene scene;
    const auto entities = spawn_numbered(scene, 1);
    const std::array<std::function<void()>, 4> changes{[&] { scene.spawn(); }, [&] { entities[0]->add<Mark>(); },
                                                       [&] { entities[0]->terminate(); }, [&] { scene.emit(Ping{}); }};
    for (const auto& change : changes) {
        CHECK_THAT(error_of([&] { scene.each_parallel<Number>([&](ParallelEntity, Number&) { change(); }); }),
                   mentions("each_parallel"));
    }
    CHECK_NOTHROW(scene.spawn());
}

TEST_CASE("a scene component is made on first use, and reads as the default on a const scene") {
    const Services shared = Services{}.completed();
    Scene scene(shared);
    CHECK(std::as_const(scene).singleton<Number>().value == 0);
    auto& number = scene.singleton<Number>();
    number.value = 3;
    scene.singleton<Words>();
    CHECK(&std::as_const(scene).singleton<Number>() == &number);

    Scene(shared).session<Number>().value = 4;
    CHECK(scene.session<Number>().value == 4);
    CHECK(Scene(shared).singleton<Number>().value == 0);
    CHECK(Scene().session<Number>().value == 0);
}

} // namespace
} // namespace septet::test

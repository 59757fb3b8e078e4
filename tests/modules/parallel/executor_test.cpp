#include <septet/parallel.hpp>
#include <support/eventually.hpp>
#include <support/test.hpp>

#include <atomic>

namespace septet::test {

TEST_CASE("an executor covers every index once") {
    const auto executor = parallel::create_executor(GENERATE(1, 2, 7));
    std::vector<int> visits(GENERATE(0U, 1U, 1000U));
    executor->run(visits.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) visits[i] += 1;
    });
    CHECK(visits == std::vector(visits.size(), 1));
}

TEST_CASE("as many threads as were asked for work at once, however few processors there are") {
    const auto executor = parallel::create_executor(5);
    CHECK(executor->threads() == 5);
    std::atomic<int> arrived = 0;
    std::atomic<int> met = 0;
    executor->run(5, [&](std::size_t, std::size_t) {
        arrived += 1;
        if (eventually([&] { return arrived == 5; })) met += 1;
    });
    CHECK(met == 5);
}

TEST_CASE("an error on any thread reaches the caller, and the executor works on") {
    const auto executor = parallel::create_executor(4);
    const auto fail_at_the_end = [](std::size_t, std::size_t end) {
        if (end == 1000) throw Error("the last one");
    };
    CHECK(error_of([&] { executor->run(1000, fail_at_the_end); }) == "the last one");
    std::atomic<std::size_t> done = 0;
    executor->run(1000, [&](std::size_t first, std::size_t end) { done += end - first; });
    CHECK(done == 1000);
}

TEST_CASE("what a parallel loop emits and terminates comes in the order of its entities") {
    struct Count {
        int value = 0;
    };
    Scene scene({.executor = parallel::create_executor(GENERATE(1, 2, 7))});
    for (int i = 0; i < 20'000; ++i) scene.spawn().add<Count>({i});
    std::vector<int> heard;
    scene.on<Count>([&](const Count& count) { heard.push_back(count.value); });
    scene.add_system("Count", Pass::interact, [](Scene& in) {
        in.each_parallel<Count>([](ParallelEntity entity, Count& count) {
            entity.emit(count);
            if (count.value % 2 == 1) entity.terminate();
            count.value += 20'000;
        });
    });
    step(scene, 2);
    CHECK(heard.size() == 30'000);
    CHECK(std::is_sorted(heard.begin(), heard.end()));
    CHECK(scene.count<Count>() == 10'000);
}

TEST_CASE("a number of threads out of range is refused") {
    CHECK_THAT(error_of([] { parallel::create_executor(0); }), mentions("not 0"));
    CHECK_THAT(error_of([] { parallel::create_executor(parallel::max_threads + 1); }), mentions("from 1 to 256"));
    CHECK(parallel::create_executor()->threads() >= 1);
}

} // namespace septet::test

#include <septet/parallel.hpp>
#include <support/eventually.hpp>
#include <support/process.hpp>
#include <support/test.hpp>

#include <atomic>

#ifdef SEPTET_THREAD_SANITIZER

namespace septet::test {

TEST_CASE("two ranges write to one number", "[.race]") {
    std::atomic<int> arrived = 0;
    int shared = 0;
    parallel::create_executor(2)->run(2, [&](std::size_t, std::size_t) {
        // They meet so as to be on different threads, in a way that orders nothing.
        arrived.fetch_add(1, std::memory_order_relaxed);
        eventually([&] { return arrived.load(std::memory_order_relaxed) == 2; });
        shared += 1;
    });
    CHECK(shared > 0);
}

TEST_CASE("ThreadSanitizer still sees a race between two ranges of work") {
    const Outcome outcome = run_program({built("test-parallel"), "[race]"});
    CHECK(outcome.status != 0);
    CHECK_THAT(outcome.err, mentions("ThreadSanitizer: data race"));
    CHECK_THAT(outcome.err, mentions("sanitizer_test.cpp"));
}

} // namespace septet::test

#endif

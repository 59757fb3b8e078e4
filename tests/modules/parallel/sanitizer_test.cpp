#include <septet/parallel.hpp>
#include <support/eventually.hpp>
#include <support/process.hpp>
#include <support/test.hpp>

#include <atomic>

#ifdef SEPTET_THREAD_SANITIZER

namespace septet::test {

TEST_CASE("two ranges write to one number", "[.race]") {
    std::atomic<std::size_t> written = 0;
    int shared = 0;
    parallel::create_executor(2)->run(2, [&](std::size_t range, std::size_t) {
        // ThreadSanitizer can miss two writes at the same instant, so the ranges take turns. Relaxed atomics order
        // nothing, and the last wait keeps the ranges on different threads.
        eventually([&] { return written.load(std::memory_order_relaxed) == range; });
        shared += 1;
        written.fetch_add(1, std::memory_order_relaxed);
        eventually([&] { return written.load(std::memory_order_relaxed) == 2; });
    });
    CHECK(shared == 2);
}

TEST_CASE("ThreadSanitizer still sees a race between two ranges of work") {
    const Outcome outcome = run_program({built("test-parallel"), "[race]"});
    CHECK(outcome.status != 0);
    CHECK_THAT(outcome.err, mentions("ThreadSanitizer: data race"));
    CHECK_THAT(outcome.err, mentions("sanitizer_test.cpp"));
}

} // namespace septet::test

#endif

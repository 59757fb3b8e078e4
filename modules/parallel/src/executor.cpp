#include <septet/parallel/executor.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/arena.hpp>

#include <fmt/format.h>
#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

#ifdef SEPTET_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace septet::parallel {
namespace {

int processors() {
    return tbb::this_task_arena::max_concurrency();
}

/// A point at which threads hand work over. oneTBB does the ordering; this only tells ThreadSanitizer of it.
struct HandOver {
#ifdef SEPTET_THREAD_SANITIZER
    void give() { __tsan_release(this); }
    void take() { __tsan_acquire(this); }
#else
    void give() {}
    void take() {}
#endif
};

/// Calls `fn`, and then `after`, also if it throws.
template <class Fn, class After> void call_then(Fn fn, After after) {
    try {
        fn();
    } catch (...) {
        after();
        throw;
    }
    after();
}

class ThreadedExecutor final : public IExecutor {
public:
    explicit ThreadedExecutor(int threads) : threads_(threads), arena_(threads) {
        // Unless it is told, oneTBB starts no more threads than there are processors.
        if (threads > processors()) {
            allowance_.emplace(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads));
        }
    }

    int threads() const override { return threads_; }

    void run(std::size_t count, FunctionRef<void(std::size_t, std::size_t)> work) override {
        if (threads_ == 1 || count <= 1) return work(0, count);
        using Range = tbb::blocked_range<std::size_t>;
        // Each range comes after the start and before the end, but in no order with another range.
        HandOver start;
        HandOver end;
        // The work allocates where its caller does, and oneTBB never in a game's arena.
        septet::detail::IArena* const callers = septet::detail::current_arena();
        const auto outside = ArenaScope::outside();
        const auto run_range = [&](const Range& range) {
            start.take();
            const ArenaScope as_caller(callers);
            call_then([&] { work(range.begin(), range.end()); }, [&] { end.give(); });
        };
        start.give();
        call_then([&] { arena_.execute([&] { tbb::parallel_for(Range(0, count), run_range); }); }, [&] { end.take(); });
    }

private:
    int threads_;
    std::optional<tbb::global_control> allowance_;
    tbb::task_arena arena_;
};

} // namespace

std::unique_ptr<IExecutor> create_executor(std::optional<int> threads) {
    const int count = threads ? *threads : std::min(processors(), max_threads);
    if (count < 1 || count > max_threads) {
        throw Error(fmt::format("threads: there can be from 1 to {}, not {}", max_threads, count));
    }
    return std::make_unique<ThreadedExecutor>(count);
}

} // namespace septet::parallel

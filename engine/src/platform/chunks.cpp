#include <septet/engine/platform/chunks.hpp>

#include <algorithm>
#include <exception>
#include <mutex>

namespace septet {

void each_chunk(IExecutor& executor, std::size_t chunks, FunctionRef<void(std::size_t)> work) {
    if (chunks == 0) return;
    if (chunks == 1) return work(0);

    std::mutex failing;
    std::exception_ptr failure;
    std::size_t failed = chunks;
    executor.run(chunks, [&](std::size_t first, std::size_t end) {
        for (std::size_t chunk = first; chunk < end; ++chunk) {
            try {
                work(chunk);
            } catch (...) {
                const std::scoped_lock lock(failing);
                if (chunk > failed) continue;
                failed = chunk;
                failure = std::current_exception();
            }
        }
    });
    if (failure) std::rethrow_exception(failure);
}

void each_range(IExecutor& executor, std::size_t count, FunctionRef<void(std::uint32_t, std::uint32_t)> work) {
    each_chunk(executor, chunks_for(count), [&](std::size_t chunk) {
        const std::size_t first = chunk * chunk_size;
        work(static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(std::min(first + chunk_size, count)));
    });
}

} // namespace septet

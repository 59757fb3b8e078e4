#pragma once

#include <septet/engine/platform/executor.hpp>

#include <memory>
#include <optional>

namespace septet::parallel {

inline constexpr int max_threads = 256;

/// Makes a thread pool, whose threads start when there is first work. `threads` includes the calling thread, and is by
/// default the number of processors. Throws unless `threads` is from 1 to `max_threads`.
std::unique_ptr<IExecutor> create_executor(std::optional<int> threads = {});

} // namespace septet::parallel

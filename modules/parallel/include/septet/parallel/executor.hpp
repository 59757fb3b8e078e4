#pragma once

#include <septet/engine/platform/executor.hpp>

#include <memory>
#include <optional>

namespace septet::parallel {

inline constexpr int max_threads = 256;

/// `threads` counts the calling one, and is by default the number of processors. They start when there is first work.
/// Throws unless it is from 1 to `max_threads`.
std::unique_ptr<IExecutor> create_executor(std::optional<int> threads = {});

} // namespace septet::parallel

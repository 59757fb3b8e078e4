#pragma once

#include <septet/engine/base/function_ref.hpp>

#include <cstddef>

namespace septet {

/// Spreads work over threads.
class IExecutor {
public:
    virtual ~IExecutor() = default;

    virtual int threads() const = 0;
    /// Calls `work(first, end)` for ranges that together cover 0 to `count` once, in any order and on any thread, and
    /// returns when all are done. If some throw, one of their exceptions is passed on.
    virtual void run(std::size_t count, FunctionRef<void(std::size_t, std::size_t)> work) = 0;
};

} // namespace septet

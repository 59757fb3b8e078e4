#pragma once

#include <septet/engine/base/function_ref.hpp>

#include <benchmark/benchmark.h>

#include <limits>
#include <string>

namespace septet::bench {

inline constexpr double no_target = std::numeric_limits<double>::infinity();

/// Declared at namespace scope, it adds a line to the table that ends a run: the time of the benchmark `ours` divided
/// by that of `peer`, beside the most that it should be. The line is left out unless both ran.
struct Ratio {
    Ratio(std::string ours, std::string peer, double at_most = no_target);
};

/// Declared at namespace scope, it has `add` called as the run starts, to register benchmarks whose names come from a
/// scene.
struct Family {
    explicit Family(void (*add)());
};

/// The loop of a benchmark `NAME` whose work is too long to fit between changes in the machine's speed: ours and the
/// peer's take turns, so that a change falls on both. It needs `UseManualTime`. The peer's time is `NAME/peer`.
void by_turns(benchmark::State& state, FunctionRef<void()> ours, FunctionRef<void()> peer);
/// The same, with work before each turn that is not timed.
void by_turns(benchmark::State& state, FunctionRef<void()> prepare, FunctionRef<void()> ours, FunctionRef<void()> peer);
/// For a benchmark that measures the peer's time itself.
void set_peer_time(benchmark::State& state, double total_seconds);

} // namespace septet::bench

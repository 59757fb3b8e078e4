#pragma once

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

} // namespace septet::bench

#pragma once

#include <septet/engine/scene/system.hpp>

#include <span>
#include <vector>

namespace septet {

/// The time that each system takes in each pass, by name, over all the scenes that share it. Reading the clock costs as
/// much as a small system, so nothing is timed until `start`. `--profile`, `--trace` and the inspector call it.
class Profiler {
public:
    struct Entry {
        std::string system;
        Pass pass{};
        std::uint64_t calls = 0;
        std::int64_t total_nanoseconds = 0;
        std::int64_t worst_nanoseconds = 0;
    };
    /// A trace stops growing at this many calls, which is about 100 MB of JSON.
    static constexpr std::size_t max_trace_calls = 1'000'000;

    void start() { started_ = true; }
    bool started() const { return started_; }

    /// One for each pass of each system that was ever added, in that order.
    std::span<const Entry> entries() const { return entries_; }
    /// The entries as a table of text, the slowest first.
    std::string table() const;

    /// Starts, and from now on keeps the time of every single call, for `trace_json`.
    void start_trace() { started_ = tracing_ = true; }
    /// In Chrome's trace format, which Perfetto opens.
    std::string trace_json() const;

    /// For code that runs systems: `entry` gives an entry's index, and `time` calls `run` as one call of that entry.
    std::size_t entry(std::string_view system, Pass pass);
    template <class Fn> void time(std::size_t entry, Fn run) {
        if (!started_) return run();
        const std::int64_t start = now();
        run();
        record(entry, start, now());
    }

private:
    struct Call {
        std::size_t entry;
        std::int64_t start;
        std::int64_t end;
    };

    /// In nanoseconds.
    static std::int64_t now();
    void record(std::size_t entry, std::int64_t start, std::int64_t end);

    std::vector<Entry> entries_;
    std::vector<Call> trace_;
    bool started_ = false;
    bool tracing_ = false;
};

} // namespace septet

#include <septet/engine/scene/profiler.hpp>

#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/platform/arena.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace septet {

std::size_t Profiler::entry(std::string_view system, Pass pass) {
    const auto beside = ArenaScope::beside(this);
    std::size_t first = 0;
    while (first < entries_.size() && entries_[first].system != system) first += pass_count;
    for (std::size_t each = entries_.size() - first; each < pass_count; ++each) {
        entries_.push_back({.system = std::string(system), .pass = static_cast<Pass>(each)});
    }
    return first + static_cast<std::size_t>(pass);
}

std::int64_t Profiler::now() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Profiler::record(std::size_t entry, std::int64_t start, std::int64_t end) {
    Entry& totals = entries_[entry];
    ++totals.calls;
    totals.total_nanoseconds += end - start;
    totals.worst_nanoseconds = std::max(totals.worst_nanoseconds, end - start);
    if (!tracing_ || trace_.size() == max_trace_calls) return;
    const auto beside = ArenaScope::beside(this);
    trace_.push_back({entry, start, end});
}

std::string Profiler::table() const {
    std::vector<const Entry*> called;
    std::size_t width = std::string_view("system").size();
    double total = 0;
    for (const Entry& each : entries_) {
        if (each.calls == 0) continue;
        called.push_back(&each);
        width = std::max(width, each.system.size());
        total += static_cast<double>(each.total_nanoseconds);
    }
    std::stable_sort(called.begin(), called.end(),
                     [](const Entry* a, const Entry* b) { return a->total_nanoseconds > b->total_nanoseconds; });

    std::string text = fmt::format("{:<{}}  {:<10} {:>9} {:>10} {:>9} {:>9} {:>6}\n", "system", width, "pass", "calls",
                                   "total ms", "mean us", "worst us", "share");
    for (const Entry* each : called) {
        const auto time = static_cast<double>(each->total_nanoseconds);
        text +=
            fmt::format("{:<{}}  {:<10} {:>9} {:>10.2f} {:>9.2f} {:>9.1f} {:>5.1f}%\n", each->system, width,
                        enum_name(each->pass), each->calls, time / 1e6, time / 1e3 / static_cast<double>(each->calls),
                        static_cast<double>(each->worst_nanoseconds) / 1e3, 100 * time / std::max(total, 1.0));
    }
    return text;
}

std::string Profiler::trace_json() const {
    std::vector<std::string> heads;
    heads.reserve(entries_.size());
    for (const Entry& each : entries_) {
        heads.push_back(fmt::format(R"({{"name": {}, "cat": "{}", "ph": "X", "pid": 1, "tid": 1)",
                                    to_json(each.system, JsonStyle::one_line), enum_name(each.pass)));
    }
    std::string text = "{\"traceEvents\": [";
    for (const Call& call : trace_) {
        text += fmt::format("{}\n{}, \"ts\": {:.3f}, \"dur\": {:.3f}}}", &call == trace_.data() ? "" : ",",
                            heads[call.entry], static_cast<double>(call.start - trace_.front().start) / 1e3,
                            static_cast<double>(call.end - call.start) / 1e3);
    }
    return text + "\n]}\n";
}

} // namespace septet

#include <ratios.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <vector>

namespace septet::bench {
namespace {

struct Comparison {
    std::string ours;
    std::string peer;
    double at_most;
};

std::vector<Comparison>& comparisons() {
    static std::vector<Comparison> all;
    return all;
}

std::vector<void (*)()>& families() {
    static std::vector<void (*)()> all;
    return all;
}

constexpr const char* peer_counter = "peer_seconds";

double seconds_taken(FunctionRef<void()> work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Keeps each benchmark's best repetition, since other work on the machine only ever adds time. Of one that takes turns
/// with its peer, it keeps the repetition with the median ratio.
class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& all) override {
        std::vector<Run> runs = all;
        std::erase_if(runs, [](const Run& run) { return run.run_type != Run::RT_Iteration; });
        const auto broken = [](const Run& run) { return run.iterations == 0 || run.real_accumulated_time == 0; };
        if (const auto run = std::ranges::find_if(runs, broken); run != runs.end()) {
            failed_ = true;
            return ConsoleReporter::ReportRuns({*run});
        }
        if (runs.empty()) return;

        const bool paired = runs[0].counters.contains(peer_counter);
        std::ranges::sort(runs, {}, [&](const Run& run) { return seconds(run) / (paired ? peer_seconds(run) : 1); });
        const Run& kept = runs[paired ? runs.size() / 2 : 0];
        seconds_[kept.run_name.function_name] = seconds(kept);
        if (paired) seconds_[kept.run_name.function_name + "/peer"] = peer_seconds(kept);
        ConsoleReporter::ReportRuns({kept});
    }

    void print_ratios() const {
        std::printf("\n%-72s %8s %8s\n", "Time of ours / time of the peer", "ratio", "at most");
        for (const auto& [ours, peer, at_most] : comparisons()) {
            if (!seconds_.contains(ours) || !seconds_.contains(peer)) continue;
            const double ratio = seconds_.at(ours) / seconds_.at(peer);
            std::printf("%-35s/ %-35s %8.3f", ours.c_str(), peer.c_str(), ratio);
            if (at_most != no_target) std::printf(" %8.3f %s", at_most, ratio <= at_most ? "met" : "MISSED");
            std::printf("\n");
        }
    }
    /// Whether some benchmark's check of its result has failed.
    bool failed() const { return failed_; }

private:
    static double seconds(const Run& run) { return run.real_accumulated_time / static_cast<double>(run.iterations); }
    static double peer_seconds(const Run& run) { return run.counters.at(peer_counter); }

    std::map<std::string, double> seconds_;
    bool failed_ = false;
};

} // namespace

Ratio::Ratio(std::string ours, std::string peer, double at_most) {
    comparisons().push_back({std::move(ours), std::move(peer), at_most});
}

Family::Family(void (*add)()) {
    families().push_back(add);
}

void by_turns(benchmark::State& state, FunctionRef<void()> ours, FunctionRef<void()> peer) {
    by_turns(state, [] {}, ours, peer);
}

void by_turns(benchmark::State& state, FunctionRef<void()> prepare, FunctionRef<void()> ours,
              FunctionRef<void()> peer) {
    double peer_total = 0;
    while (state.KeepRunning()) {
        prepare();
        state.SetIterationTime(seconds_taken(ours));
        peer_total += seconds_taken(peer);
    }
    set_peer_time(state, peer_total);
}

void set_peer_time(benchmark::State& state, double total_seconds) {
    state.counters[peer_counter] = {total_seconds, benchmark::Counter::kAvgIterations};
}

} // namespace septet::bench

int main(int argc, char** argv) {
    // Defaults come first, so that the command line overrides them.
    std::vector<std::string> defaults{"--benchmark_repetitions=21", "--benchmark_min_time=0.02",
                                      "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments(argv, argv + argc);
    for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 1;

    for (const auto add : septet::bench::families()) add();
    septet::bench::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    reporter.print_ratios();
    return reporter.failed() ? 1 : 0;
}

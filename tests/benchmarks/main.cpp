#include <ratios.hpp>

#include <algorithm>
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

/// Keeps each benchmark's best repetition, since other work on the machine only ever adds time.
class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        const Run* best = nullptr;
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            if (best == nullptr || seconds(run) < seconds(*best)) best = &run;
            if (run.iterations == 0 || run.real_accumulated_time == 0) failed_ = true;
        }
        if (best == nullptr) return;
        seconds_[best->run_name.function_name] = seconds(*best);
        ConsoleReporter::ReportRuns({*best});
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

    std::map<std::string, double> seconds_;
    bool failed_ = false;
};

} // namespace

Ratio::Ratio(std::string ours, std::string peer, double at_most) {
    comparisons().push_back({std::move(ours), std::move(peer), at_most});
}

} // namespace septet::bench

int main(int argc, char** argv) {
    // Defaults come first, so that the command line overrides them.
    std::vector<std::string> defaults{"--benchmark_repetitions=7", "--benchmark_min_time=0.1",
                                      "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments(argv, argv + argc);
    for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 1;

    septet::bench::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    reporter.print_ratios();
    return reporter.failed() ? 1 : 0;
}

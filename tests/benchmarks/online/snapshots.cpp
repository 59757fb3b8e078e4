// Snapshots of the samples, in the middle of their playthroughs.

#include <ratios.hpp>

#include <septet/app/playtest.hpp>
#include <septet/engine/platform/snapshots.hpp>
#include <septet/engine/scene/checksum.hpp>

#include <lantern.hpp>
#include <screens.hpp>
#include <tumble.hpp>

#include <cstring>

namespace septet::bench {
namespace {

PlaytestOptions playthrough_of(const std::string& sample) {
    return {.assets = SEPTET_SOURCE_DIR "/samples/" + sample + "/assets",
            .input = SEPTET_SOURCE_DIR "/tests/playthroughs/" + sample + ".input"};
}

/// One after each step, of which the last eight are kept, as in a match. The peer copies as many bytes as are in use.
void snapshot(benchmark::State& state, const std::string& sample, const StateSetup& setup) {
    constexpr std::size_t kept = 8;
    Playtest game(setup, playthrough_of(sample));
    detail::IArena& arena = *detail::arena_of(&game.scene());
    game.step(game.last_frame() / 2);

    std::array<std::shared_ptr<const detail::ArenaImage>, kept> images;
    const std::vector<char> source(arena.live_bytes() * 2, 1);
    std::vector<std::vector<char>> copies(kept, source);
    std::size_t turn = 0;
    std::size_t most_bytes = 0;
    const auto step = [&] {
        if (!game.step()) state.SkipWithError("the game has ended");
        most_bytes = std::max(most_bytes, arena.live_bytes());
        turn = (turn + 1) % kept;
    };
    const auto copy = [&] {
        std::memcpy(copies[turn].data(), source.data(), std::min(arena.live_bytes(), source.size()));
        benchmark::ClobberMemory();
    };
    by_turns(state, step, [&] { images[turn] = arena.save(); }, copy);
    state.counters["state_MB"] = static_cast<double>(most_bytes) / 1e6;
}

/// The peer starts the game again and replays it, as one with no snapshots must.
void back_one_second(benchmark::State& state) {
    Playtest game(lantern::title_screen, playthrough_of("lantern"));
    const std::uint64_t end = game.last_frame();
    // The worst case: just before one of the snapshots, which are 30 frames apart.
    const std::uint64_t earlier = (end - 60) / 30 * 30 - 1;
    std::optional<Playtest> replayed;
    const auto go_to_end = [&] {
        replayed.reset();
        game.seek(end);
    };
    const auto replay = [&] { replayed.emplace(lantern::title_screen, playthrough_of("lantern")).step(earlier); };
    by_turns(state, go_to_end, [&] { game.seek(earlier); }, replay);
    if (!replayed || detail::checksum(game.scene()) != detail::checksum(replayed->scene()))
        state.SkipWithError("they differ");
}

void time_snapshots(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Iterations(500)->Repetitions(5)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(snapshot, lantern, "lantern", lantern::title_screen)->Apply(time_snapshots);
BENCHMARK_CAPTURE(snapshot, hopper, "hopper", hopper::show_title)->Apply(time_snapshots);
BENCHMARK_CAPTURE(snapshot, tumble, "tumble", tumble::show_title)->Apply(time_snapshots);
BENCHMARK(back_one_second)->UseManualTime()->Iterations(1)->Repetitions(5)->Unit(benchmark::kMillisecond);

const std::array snapshot_ratios{
    Ratio("snapshot/lantern", "snapshot/lantern/peer", 1.5),
    Ratio("snapshot/hopper", "snapshot/hopper/peer", 1.5),
    Ratio("snapshot/tumble", "snapshot/tumble/peer", 1.5),
    Ratio("back_one_second", "back_one_second/peer", 0.01),
};

} // namespace
} // namespace septet::bench

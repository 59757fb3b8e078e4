// Seeking to the end of lantern's playthrough in a window, with its pictures, beside running it headless. Each is timed
// from the game's setup to its end, which leaves out opening the window.

#include "lantern.hpp"

#include <ratios.hpp>

#include <septet/app.hpp>

#include <chrono>
#include <cstdlib>
#include <filesystem>

namespace septet::bench {
namespace {

/// Session data that calls back as its game ends.
struct AtTheEnd {
    static constexpr auto storage = Storage::transient;

    std::function<void()> call;

    AtTheEnd() = default;
    AtTheEnd(const AtTheEnd&) = delete;
    AtTheEnd& operator=(const AtTheEnd&) = delete;
    ~AtTheEnd() { call(); }
};

void lantern_to_its_end(benchmark::State& state, bool seek) {
    using Clock = std::chrono::steady_clock;
    const std::string input = SEPTET_SOURCE_DIR "/tests/playthroughs/lantern.input";
    const std::string last = std::to_string(Recording::parse(DiskFilesystem().read(input), input).frames);
    std::vector<std::string> words{"lantern", "--input", input, "--frames", last};
    words.emplace_back(seek ? "--seek=" + last : "--headless");
    std::vector<char*> argv;
    argv.reserve(words.size());
    for (std::string& word : words) argv.push_back(word.data());
    setenv("SDL_VIDEODRIVER", "offscreen", 0);
    setenv("SDL_AUDIODRIVER", "dummy", 0);
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(SEPTET_SOURCE_DIR "/samples/lantern/assets");

    while (state.KeepRunning()) {
        bool won = false;
        run(static_cast<int>(argv.size()), argv.data(), {}, [&](Scene& scene) {
            const Flags& flags = scene.session<Flags>();
            scene.session<AtTheEnd>().call = [&state, &won, &flags, start = Clock::now()] {
                state.SetIterationTime(std::chrono::duration<double>(Clock::now() - start).count());
                won = flags.is_set("won");
            };
            return lantern::title_screen(scene);
        });
        if (!won) state.SkipWithError("the playthrough did not win");
    }
    std::filesystem::current_path(before);
}

BENCHMARK_CAPTURE(lantern_to_its_end, seek, true)->UseManualTime()->Repetitions(7)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(lantern_to_its_end, headless, false)->UseManualTime()->Repetitions(7)->Unit(benchmark::kMillisecond);

const Ratio seek_ratio("lantern_to_its_end/seek", "lantern_to_its_end/headless", 1.2);

} // namespace
} // namespace septet::bench

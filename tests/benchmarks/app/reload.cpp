// One look for changed files, among all that lantern has loaded by its end. A game in a window makes ten a second.

#include "lantern.hpp"

#include <ratios.hpp>

#include <septet/app.hpp>

namespace septet::bench {
namespace {

void look_for_changed_files(benchmark::State& state) {
    Playtest game(lantern::title_screen, {.assets = SEPTET_SOURCE_DIR "/samples/lantern/assets",
                                          .input = SEPTET_SOURCE_DIR "/tests/playthroughs/lantern.input"});
    game.seek(game.last_frame());
    Assets& assets = game.scene().assets();
    while (state.KeepRunning()) {
        if (assets.reload_changed()) state.SkipWithError("something was reloaded");
    }
}

BENCHMARK(look_for_changed_files)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace septet::bench

#include <septet/app/game_loop.hpp>
#include <septet/app/run.hpp>

#include "platform.hpp"

#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/engine/scene/dump.hpp>
#include <septet/engine/scene/profiler.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>

namespace septet::detail {
namespace {

/// Prints what `action` throws. False if it did throw.
bool attempt(FunctionRef<void()> action) noexcept {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        std::fflush(stdout);
        std::fprintf(stderr, "%s\n", error.what());
    } catch (...) {
        std::fputs("the game threw something that is not a std::exception\n", stderr);
    }
    return false;
}

void refuse_overwriting_input(const CommandLine& line) {
    for (const std::string& output : {line.record, line.screenshot, line.dump, line.trace}) {
        if (std::error_code error; std::filesystem::equivalent(line.input, output, error)) {
            throw Error(output + ": is the --input file, which would be lost; write to another");
        }
    }
}

void print_systems(const Scene& scene) {
    const std::vector<SystemInfo> systems = scene.systems();
    for (std::size_t pass = 0; pass < pass_count; ++pass) {
        fmt::print("{}\n", enum_name(static_cast<Pass>(pass)));
        for (const SystemInfo& system : systems) {
            if (system.passes[pass]) fmt::print("  {}{}\n", system.name, system.enabled ? "" : " (off)");
        }
    }
}

/// One run of a game, from its setup to the files that it leaves.
class Run {
public:
    Run(CommandLine line, Platform platform)
        : line_(std::move(line)), platform_(std::move(platform)), states_(platform_.services) {
        if (line_.record.empty()) return;
        const IFilesystem& saves = *services().saves;
        for (const std::string& name : saves.list("")) starting_saves_[name] = saves.read(name);
        services().input->start_recording();
        // A file that cannot be written is better found out before the play than after it.
        if (!disk_.exists(line_.record)) write_recording();
    }

    /// False if anything failed. One failure does not keep the other files from being written.
    bool play_and_report(const StateSetup& setup) {
        const bool played = attempt([&] { play(setup); });
        bool fine = played;
        const auto report = [&fine](bool wanted, FunctionRef<void()> write) {
            if (wanted && !attempt(write)) fine = false;
        };
        // These two show how a failure came about; the others would pass a broken state off as the final one.
        report(!line_.record.empty(), [&] { write_recording(); });
        report(!line_.trace.empty(), [&] { disk_.write(line_.trace, services().profiler->trace_json()); });
        if (!played) return false;

        report(!line_.dump.empty(), [&] { disk_.write(line_.dump, to_json(dump(last_scene()))); });
        report(!line_.screenshot.empty(), [&] { write_screenshot(); });
        report(line_.list_systems, [&] { print_systems(last_scene()); });
        report(line_.profile, [&] { fmt::print("{}", services().profiler->table()); });
        for (const std::string& name : line_.without) report(true, [&] { require_system(name); });
        return fine;
    }

private:
    const Services& services() const { return platform_.services; }

    void play(const StateSetup& setup) {
        states_.push(setup);
        if (platform_.devices) {
            warn_of_mistyped_systems();
            play_in_window();
        } else {
            while (states_.frame() != platform_.frames && states_.step()) {
            }
        }
    }

    void play_in_window() {
        using Clock = std::chrono::steady_clock;
        GameLoop loop(states_, *platform_.renderer, *platform_.devices, {platform_.frames, line_.debug_draw});
        Clock::time_point last = Clock::now();
        for (std::chrono::duration<double> passed{}; loop.advance(passed.count());) {
            const Clock::time_point now = Clock::now();
            passed = now - last;
            last = now;
        }
    }

    const Scene& last_scene() const {
        if (states_.top_scene() == nullptr) throw Error("the game has had no scene");
        return *states_.top_scene();
    }

    void write_recording() {
        Recording recording = services().input->recorded();
        recording.seed = services().seed;
        recording.saves = starting_saves_;
        disk_.write(line_.record, recording.to_text());
    }

    void write_screenshot() {
        states_.render(*platform_.renderer, {.debug = line_.debug_draw});
        disk_.write(line_.screenshot, platform_.renderer->read_pixels(nullptr).to_png());
    }

    std::vector<std::string> systems_so_far() const {
        std::vector<std::string> names;
        for (const Profiler::Entry& entry : services().profiler->entries()) names.push_back(entry.system);
        if (const Scene* scene = states_.top_scene()) {
            for (const SystemInfo& system : scene->systems()) names.push_back(system.name);
        }
        return names;
    }

    /// A later scene may yet add the system, so only the end of the run can tell that a name is wrong.
    void require_system(const std::string& name) const {
        const std::vector<std::string> names = systems_so_far();
        if (std::ranges::count(names, name) > 0) return;
        const std::string hint = did_you_mean(name, names);
        throw Error(fmt::format("--without: no system \"{}\"{}", name, hint.empty() ? "; see --list-systems" : hint));
    }

    /// Nobody should have to play to the end to hear of a slip of the keys.
    void warn_of_mistyped_systems() const {
        const std::vector<std::string> names = systems_so_far();
        for (const std::string& name : line_.without) {
            const std::string hint = std::ranges::count(names, name) > 0 ? "" : did_you_mean(name, names);
            if (!hint.empty()) services().warn(fmt::format("--without: no system \"{}\" so far{}", name, hint));
        }
    }

    CommandLine line_;
    Platform platform_;
    StateStack states_;
    DiskFilesystem disk_;
    std::map<std::string, std::string> starting_saves_;
};

} // namespace
} // namespace septet::detail

namespace septet {

int run(int argc, char** argv, const AppOptions& options, const StateSetup& setup) noexcept {
    bool fine = true;
    const bool started = detail::attempt([&] {
        const auto line = detail::parse_command_line(argc, argv, options);
        if (!line) return;
        detail::refuse_overwriting_input(*line);
        detail::Run game(*line, detail::open_platform(*line, options, argc > 0 ? argv[0] : ""));
        fine = game.play_and_report(setup);
    });
    return started && fine ? 0 : 1;
}

} // namespace septet

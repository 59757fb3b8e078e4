#include <septet/app/run.hpp>

#include "crash_report.hpp"
#include "determinism.hpp"
#include "host.hpp"
#include "online_game.hpp"
#include "playback.hpp"
#include "rollback_check.hpp"
#include "signals.hpp"
#include "tools.hpp"

#include <septet/app/game_loop.hpp>
#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/engine/scene/dump.hpp>
#include <septet/engine/scene/profiler.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <utility>

namespace septet::detail {
namespace {

/// Prints what `action` throws. False if it did throw.
bool attempt(FunctionRef<void()> action) noexcept {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        host::tell_failure(error.what());
    } catch (...) {
        host::tell_failure("the game threw something that is not a std::exception");
    }
    return false;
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

void refuse_missing_inspector(const CommandLine& line) {
    if (!line.inspect) return;
    if (linked_tools() == nullptr) throw Error("--inspect: this is a shipping build, which has no inspector");
    if (linked_tools()->make_overlay == nullptr)
        throw Error("--inspect: Septet was built without Dear ImGui, so it has no inspector");
}

/// Empty for a game that has no folder of its own for them.
std::string own_asset_folder(const AppOptions& options, std::string_view argv0) {
    if (!options.folder.empty()) return options.folder;
    const std::vector<std::string> folders = asset_folders(argv0);
    return folders.size() > 2 ? folders.front() : ""; // The last two are the program's and the working one.
}

/// A game as its command line asks for it, from its setup to the files that it leaves.
class Application {
public:
    Application(CommandLine line, const AppOptions& options, const StateSetup& setup, std::string_view argv0)
        : line_(std::move(line)),
          platform_(open_platform(line_, options, argv0)),
          setup_(setup),
          online_game_(options, platform_, own_asset_folder(options, argv0)),
          match_(make_match(options)),
          timeline_(platform_.context, platform_.recording, setup),
          crash_report_(timeline_, *platform_.disk, line_.record, argv0, options.folder),
          playback_(timeline_, {.frames = platform_.frames,
                                .seeks = {line_.seeks.begin(), line_.seeks.end()},
                                .reload = linked_tools() != nullptr && in_window() ? linked_tools()->reload : nullptr,
                                .match = match_.get(),
                                .only_match = line_.starts_online()}),
          touch_controls_(options.touch_controls),
          match_players_(match_players(line_, options)) {
        online_game_.drive(timeline_);
        if (platform_.renderer) {
            if (linked_tools() != nullptr && linked_tools()->make_overlay != nullptr)
                overlay_ = linked_tools()->make_overlay(line_.inspect);
            loop_.emplace(playback_, *platform_.renderer, platform_.context.devices.get(),
                          LoopOptions{.debug_draw = line_.debug_draw, .overlay = overlay_.get()});
        }
        // A file that cannot be written is better found out before the play than after it.
        if (DiskFilesystem disk; !line_.record.empty() && !disk.exists(line_.record)) {
            disk.write(line_.record, "");
            disk.remove(real_path(normalize_path(line_.record)));
        }
    }

    /// Gives the exit status. One failure does not keep the other files from being written.
    int play_and_report() {
        if (line_.recording.edited)
            services().warn(line_.input + ": the game was edited while this was recorded, so it may go otherwise now");
        check_replays();
        bool played = attempt([&] { begin(); });
        if (played && in_window()) {
            const auto frame = [&] {
                bool more = false;
                played = attempt([&] { more = show_frame(); });
                return more;
            };
            return host::run_frames(frame, [&] { return finish(played); });
        }
        return finish(played && attempt([&] {
                          while (goes_on() && playback_.advance()) {
                          }
                      }));
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Null if the game cannot go online. Otherwise it is the lobby of the game's scenes.
    std::unique_ptr<IMatch> make_match(const AppOptions& options) {
        if (linked_net() == nullptr || !(in_window() || line_.starts_online())) return nullptr;
        const auto print = [](std::string_view text) {
            fmt::print("{}\n", text);
            std::fflush(stdout);
        };
        std::unique_ptr<IMatch> match = linked_net()(
            online_game_, {.relay = line_.relay.empty() && line_.listen.empty() ? options.relay : line_.relay,
                           .listen = line_.listen,
                           .spectate = line_.spectate,
                           .delay = line_.delay.value_or(0),
                           .input = line_.starts_online() ? line_.recording : Recording{},
                           .frames = platform_.frames,
                           .print = print});
        platform_.context.services.lobby = uncounted<ILobby>(match.get());
        return match;
    }

    void check_replays() {
        if (line_.check_rollback)
            fmt::print("{}\n", check_rollback(platform_.context, platform_.recording, setup_, *platform_.frames));
        const std::string theirs = line_.against.empty() ? "" : DiskFilesystem().read(line_.against);
        if (line_.check_determinism) {
            const std::uint64_t frames =
                check_determinism(platform_.context, platform_.recording, setup_, *platform_.frames);
            fmt::print("two plays agree on all {} frames\n", frames);
        }
        if (line_.checksums.empty() && line_.against.empty()) return;
        const std::string ours = checksums_of(platform_.context, platform_.recording, setup_, *platform_.frames);
        platform_.disk->check_output(line_.checksums);
        if (!line_.checksums.empty()) DiskFilesystem().write(line_.checksums, ours);
        if (line_.against.empty()) return;
        compare_checksums(ours, theirs, line_.against);
        fmt::print("and so does {}\n", line_.against);
    }

    int finish(bool played) {
        if (match_ && !attempt([&] { match_->finish(); })) played = false;
        signals_.reset();
        if (!played && recorder().frames == 0) return 1; // It failed in its setup, so there is no play to tell of.
        bool fine = played;
        const auto report = [&fine](bool wanted, FunctionRef<void()> action) {
            if (wanted && !attempt(action)) fine = false;
        };
        const auto write = [&](const std::string& file, FunctionRef<std::string()> contents) {
            report(!file.empty(), [&] {
                platform_.disk->check_output(file);
                DiskFilesystem().write(file, contents());
            });
        };
        // These two show how a failure came about; the others would pass a broken state off as the final one.
        if (played || crash_report_.goes_to_record()) write(line_.record, [&] { return timeline_.recording_text(); });
        if (!played && worth_replaying()) {
            if (crash_report_.goes_to_record()) {
                std::fputs(crash_report_.record_advice().c_str(), stderr);
            } else {
                crash_report_.write();
            }
        }
        if (played || !platform_.disk->is_input(line_.trace))
            write(line_.trace, [&] { return services().profiler->trace_json(); });
        if (!played) return 1;

        write(line_.dump, [&] { return to_json(dump(last_scene())); });
        write(line_.screenshot, [&] { return loop_->screenshot().to_png(); });
        report(line_.list_systems, [&] { print_systems(last_scene()); });
        report(line_.profile, [&] { fmt::print("{}", services().profiler->table()); });
        // In a window, Ctrl+C is one more way to close it. A script must not take a part of a run for the whole.
        if (interruption_ != 0) return !fine ? 1 : in_window() ? 0 : 128 + interruption_;
        for (const std::string& name : line_.without) report(true, [&] { require_system(name); });
        report(start_is_waiting(), [&] { throw Error(start_flag() + ": the game has loaded no map to start in"); });
        return fine ? 0 : 1;
    }

    const Services& services() const { return platform_.context.services; }
    bool in_window() const { return platform_.context.devices != nullptr; }
    const Recorder& recorder() const { return timeline_.run()->recorder; }

    bool goes_on() { return (interruption_ = signals_->interruption()) == 0; }

    void begin() {
        signals_.emplace(crash_report_);
        if (line_.host) match_->host(match_players_);
        if (!line_.join.empty()) match_->join(line_.join);
        if (!line_.starts_online()) timeline_.begin();
        signals_->catch_interruptions(); // Not sooner: a tool's setup may be a prompt, which Ctrl+C should end at once.
        if (in_window()) warn_of_mistyped_systems();
    }

    /// False once the game has ended.
    bool show_frame() {
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> passed = now - last_frame_.value_or(now);
        last_frame_ = now;
        if (!goes_on() || !loop_->advance(passed.count())) {
            const std::string_view error = timeline_.states().waiting_error();
            if (!error.empty()) throw Error(std::string(error));
            return false;
        }
        if (touch_controls_) host::show_touch_controls(playback_.device_input().bindings());
        if (!timeline_.seeking() && std::exchange(arrival_is_due_, false)) {
            fmt::print("at frame {}\n", timeline_.frame());
            std::fflush(stdout);
        }
        const bool a_second_on = static_cast<float>(timeline_.frame()) * services().dt >= 1;
        if (a_second_on && std::exchange(start_is_due_, false) && start_is_waiting())
            services().warn(start_flag() + ": the game has loaded no map so far; it will apply to the first");
        return true;
    }

    /// Not if it has failed with no input yet on its way to the place that it was to start at.
    bool worth_replaying() { return !start_is_waiting() || recorder().has_input(); }

    bool start_is_waiting() { return timeline_.states().services().session->get<StartPlace>().wanted(); }
    std::string start_flag() const { return line_.start.map.empty() ? "--spawn" : "--map"; }

    const Scene& last_scene() {
        if (timeline_.states().top_scene() == nullptr) throw Error("the game has had no scene");
        return *timeline_.states().top_scene();
    }

    std::vector<std::string> systems_so_far() {
        std::vector<std::string> names;
        for (const Profiler::Entry& entry : services().profiler->entries()) names.push_back(entry.system);
        if (const Scene* scene = timeline_.states().top_scene()) {
            for (const SystemInfo& system : scene->systems()) names.push_back(system.name);
        }
        return names;
    }

    /// A later scene may yet add the system, so only the end of the run can tell that a name is wrong.
    void require_system(const std::string& name) {
        const std::vector<std::string> names = systems_so_far();
        if (std::ranges::count(names, name) > 0) return;
        const std::string hint = did_you_mean(name, names);
        throw Error(fmt::format("--without: no system \"{}\"{}", name, hint.empty() ? "; see --list-systems" : hint));
    }

    /// Nobody should have to play to the end to hear of a typing mistake.
    void warn_of_mistyped_systems() {
        const std::vector<std::string> names = systems_so_far();
        for (const std::string& name : line_.without) {
            const std::string hint = std::ranges::count(names, name) > 0 ? "" : did_you_mean(name, names);
            if (!hint.empty()) services().warn(fmt::format("--without: no system \"{}\" so far{}", name, hint));
        }
    }

    CommandLine line_;
    Platform platform_;
    const StateSetup& setup_;
    OnlineGame online_game_;
    std::unique_ptr<IMatch> match_;
    Timeline timeline_;
    CrashReport crash_report_;
    Playback playback_;
    std::unique_ptr<IOverlay> overlay_;
    std::optional<GameLoop> loop_;
    std::optional<Signals> signals_;
    int interruption_ = 0;
    bool touch_controls_;
    int match_players_;
    std::optional<Clock::time_point> last_frame_;
    bool arrival_is_due_ = !line_.seeks.empty();
    bool start_is_due_ = line_.start.wanted();
};

} // namespace
} // namespace septet::detail

namespace septet {

int run(int argc, char** argv, const AppOptions& options, const StateSetup& setup) noexcept {
    detail::host::start();
    int status = 0;
    const bool started = detail::attempt([&] {
        auto line = detail::parse_command_line(argc, argv, options);
        if (!line) return;
        detail::refuse_missing_inspector(*line);
        const std::string_view argv0 = argc > 0 ? argv[0] : "";
        status = detail::Application(std::move(*line), options, setup, argv0).play_and_report();
    });
    return started ? status : 1;
}

} // namespace septet

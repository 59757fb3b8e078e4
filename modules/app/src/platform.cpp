#include "platform.hpp"

#include "host.hpp"
#include "tools.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/disk_path.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/engine/scene/profiler.hpp>
#include <septet/engine/states/match.hpp>
#include <septet/sdl.hpp>
#ifdef SEPTET_HAS_PARALLEL
#include <septet/parallel.hpp>
#endif

#include <fmt/format.h>

#include <random>

namespace septet {

std::vector<std::string> asset_folders(std::string_view argv0) {
    std::string program = sdl::executable_path(argv0);
    if (program.ends_with(".exe")) program.resize(program.size() - 4);
    const std::string name = program.substr(program.find_last_of('/') + 1);
    std::vector<std::string> folders;
    for (const std::string& folder :
         {program + ".assets", path_beside(program, "../share/" + name), path_beside(program, ".")}) {
        if (std::error_code error; std::filesystem::is_directory(disk_path(folder), error)) folders.push_back(folder);
    }
    folders.emplace_back(".");
    return folders;
}

} // namespace septet

namespace septet::detail {
namespace {

std::shared_ptr<IExecutor> executor_for(std::optional<int> threads) {
#ifdef SEPTET_HAS_PARALLEL
    if (threads && (*threads < 1 || *threads > parallel::max_threads)) {
        throw Error(fmt::format("--threads: {} is not from 1 to {}", *threads, parallel::max_threads));
    }
    return parallel::create_executor(threads);
#else
    if (threads && *threads != 1) throw Error("--threads: this game was built without oneTBB, so it has just 1");
    return nullptr;
#endif
}

void check_seeks(const CommandLine& line) {
    if (line.seeks.empty()) return;
    if (line.input.empty()) throw Error("--seek goes to a frame of an input file; give one with --input");
    for (const std::uint64_t frame : line.seeks) {
        if (frame > line.recording.frames)
            throw Error(
                fmt::format("--seek: {} ends on frame {}, before {}", line.input, line.recording.frames, frame));
    }
    if (line.frames && line.seeks.back() > *line.frames)
        throw Error(fmt::format("--seek: {} is past the last of --frames, {}", line.seeks.back(), *line.frames));
}

void check_modules(const CommandLine& line) {
    if (line.check_rollback && linked_rollback() == nullptr)
        throw Error("--check-rollback: this game has no snapshots; add rollback to its USES");
    if (line.starts_online() && linked_net() == nullptr)
        throw Error(
            fmt::format("{}: this game cannot go online; add net to its USES", line.host ? "--host" : "--join"));
}

void check_online(const CommandLine& line) {
    if (line.host && !line.join.empty()) throw Error("give either --host or --join, but not both");
    if (line.spectate && line.join.empty()) throw Error("--spectate goes with --join");
    if (line.players && !line.host) throw Error("--players goes with --host");
    if (!line.listen.empty() && !line.relay.empty()) throw Error("--listen is for a host that has no --relay");
    if (line.delay && (*line.delay < 0 || *line.delay > max_input_delay))
        throw Error(fmt::format("--delay: {} is not from 0 to {}", *line.delay, max_input_delay));
    if (line.online && (*line.online < 2 || *line.online > max_match_players))
        throw Error(fmt::format("{}: {} is not from 2 to {}", online_flag, *line.online, max_match_players));
    const bool replays_by_itself =
        !line.seeks.empty() || line.check_determinism || line.check_rollback || !line.checksums.empty() || line.inspect;
    if (line.starts_online() && replays_by_itself)
        throw Error("a match cannot seek, be checked or be inspected; --record it, and give that file to --input");
}

std::vector<OutputFile> outputs_of(const CommandLine& line) {
    return {{"--record", line.record},
            {"--screenshot", line.screenshot},
            {"--dump", line.dump},
            {"--trace", line.trace},
            {"--checksums", line.checksums}};
}

std::shared_ptr<GuardedDisk> open_disk(const CommandLine& line, std::string_view argv0, const std::string& folder) {
    auto disk =
        std::make_shared<GuardedDisk>(outputs_of(line), folder.empty() ? asset_folders(argv0) : std::vector{folder});
    if (!folder.empty()) disk->confine();
    disk->protect(sdl::executable_path(argv0));
    disk->protect(normalize_path(line.input));
    disk->protect(normalize_path(line.against));
    // Any argument of the game's own may name a file that it opens by itself.
    for (const auto& [name, values] : line.recording.flags) {
        for (const std::string& value : values) disk->protect(normalize_path(value));
    }
    return disk;
}

void refuse_outputs_among_saves(const CommandLine& line, const std::string& folder) {
    for (const auto& [flag, path] : outputs_of(line)) {
        if (path.empty() || !real_path(normalize_path(path)).starts_with(real_path(folder) + '/')) continue;
        throw Error(fmt::format("{}: this is in the game's save folder; give {} another place", path, flag));
    }
}

/// A game is still worth playing with no sound or no saves.
template <class Open> void open_or_warn(const char* consequence, Open open) {
    try {
        open();
    } catch (const Error& error) {
        Services().completed().warn(fmt::format("{}, so {}", error.what(), consequence));
    }
}

} // namespace

Platform open_platform(const CommandLine& line, const AppOptions& options, std::string_view argv0) {
    if (options.steps_a_second < 1) throw Error("AppOptions: steps_a_second must be at least 1");
    check_seeks(line);
    check_modules(line);
    check_online(line);
    const bool replay = !line.input.empty();
    const char* const check = line.check_determinism    ? "--check-determinism"
                              : line.check_rollback     ? "--check-rollback"
                              : !line.checksums.empty() ? "--checksums"
                                                        : nullptr;
    const bool headless = line.headless || line.list_systems || check != nullptr || options.headless;

    Platform platform;
    platform.recording = line.recording;
    platform.frames = line.frames;
    // A guest stays to the end of the host's input.
    if (!platform.frames && replay && headless && line.join.empty()) platform.frames = line.recording.frames;
    if (!platform.frames && !replay) platform.frames = line.list_systems ? 0 : options.frames;
    if (!platform.frames && check != nullptr)
        throw Error(fmt::format("{} needs something to play: give --input FILE or --frames N", check));
    if (!line.against.empty() && !line.check_determinism) throw Error("--against goes with --check-determinism");

    RunContext& context = platform.context;
    context.start = line.start;
    if (replay) context.save_owner = line.keep_saves ? SaveOwner::resumed_player : SaveOwner::input_file;
    Services& services = context.services;
    services.files = platform.disk = open_disk(line, argv0, options.folder);
    services.executor = executor_for(line.threads);
    services.profiler = std::make_shared<Profiler>();
    if (line.profile) services.profiler->start();
    if (!line.trace.empty()) services.profiler->start_trace();
    services.dt = 1.0F / static_cast<float>(options.steps_a_second);
    services.without = line.without;
    services.debug_draw = line.debug_draw;
    services.online_players = line.online.value_or(0);
    const bool has_timeline = !headless && linked_tools() != nullptr;
    if (has_timeline || line.seeks.size() > 1) context.keyframe_bytes = options.snapshot_megabytes << 20U;

    // Someone who just plays wants a new game each time; a run that is scripted in any way wants the same.
    const bool scripted = headless || replay || line.frames;
    services.seed = line.seed.value_or(line.recording.seed.value_or(scripted ? 0 : std::random_device()()));

    if (!headless) {
        const sdl::Display display =
            sdl::open_window({options.title, options.window_size, options.fullscreen, options.vsync});
        services.window = display.window;
        platform.renderer = display.renderer;
        context.devices = host::with_touch_controls(display.devices);
        open_or_warn("there will be no sound", [&] { services.audio = sdl::open_audio(); });
        open_or_warn("saves will not be kept", [&] { context.save_folder = sdl::save_folder(options.title, argv0); });
        if (!context.save_folder.empty()) refuse_outputs_among_saves(line, context.save_folder);
        if (!context.save_folder.empty() && !replay) {
            open_or_warn("replays will start with no saves",
                         [&] { platform.recording.saves = read_save_folder(context.save_folder); });
        }
    } else if (!line.screenshot.empty()) {
        platform.renderer = sdl::create_offscreen_renderer(options.window_size);
    }

    if (platform.renderer && linked_rollback() != nullptr)
        platform.renderer = linked_rollback()->wrap(platform.renderer);
    services = services.completed();
    return platform;
}

} // namespace septet::detail

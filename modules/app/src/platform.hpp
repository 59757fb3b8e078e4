#pragma once

#include "command_line.hpp"
#include "game_run.hpp"

#include <septet/engine/platform/guarded_disk.hpp>
#include <septet/engine/platform/renderer.hpp>

namespace septet::detail {

/// All that a game runs on, real or null, as its command line asks.
struct Platform {
    RunContext context;
    std::shared_ptr<GuardedDisk> disk;   ///< The game's assets, which knows the command line's outputs.
    std::shared_ptr<IRenderer> renderer; ///< Null when headless, unless there is to be a screenshot.
    std::optional<std::uint64_t> frames; ///< When to stop.
    Recording recording;                 ///< The command line's, with the saves that the game starts from.
};

/// Throws if the flags do not go together.
Platform open_platform(const CommandLine& line, const AppOptions& options, std::string_view argv0);

} // namespace septet::detail

#pragma once

#include <septet/app/run.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/engine/levels/start_place.hpp>

namespace septet::detail {

/// The flags that every game has. A file's name is empty if its flag is not given.
struct CommandLine {
    bool headless = false;
    std::optional<std::uint64_t> frames;
    std::optional<std::uint64_t> seed;
    std::optional<int> threads;
    std::string input;
    std::string record;
    std::string screenshot;
    std::string dump;
    std::string trace;
    std::string checksums;
    std::string against;
    bool list_systems = false;
    std::vector<std::string> without;
    bool profile = false;
    bool debug_draw = false;
    bool inspect = false;
    bool check_determinism = false;
    bool keep_saves = false;
    std::vector<std::uint64_t> seeks;
    StartPlace start;
    /// What `input` holds, if it is given. Its flags are those in force: the command line's, and then the file's.
    Recording recording;
};

/// Also reads the input file, and fills the game's own arguments. Empty if it has printed the help instead. Throws on a
/// bad flag.
std::optional<CommandLine> parse_command_line(int argc, char** argv, const AppOptions& options);

} // namespace septet::detail

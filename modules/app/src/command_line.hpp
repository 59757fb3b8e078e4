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
    bool check_rollback = false;
    bool keep_saves = false;
    bool host = false;
    std::string join;
    std::string relay;
    std::string listen;
    bool spectate = false;
    std::optional<int> players; ///< Unless the game has a `--players` of its own.
    std::optional<int> delay;
    std::optional<int> online; ///< The players of the match that a recording is of.
    std::vector<std::uint64_t> seeks;
    StartPlace start;
    /// What `input` holds, if it is given. Its flags are those in force: the command line's, and then the file's.
    Recording recording;

    bool starts_online() const { return host || !join.empty(); }
};

inline constexpr const char* online_flag = "--online";

/// Also reads the input file, and fills the game's own arguments. Empty if it has printed the help instead. Throws on a
/// bad flag.
std::optional<CommandLine> parse_command_line(int argc, char** argv, const AppOptions& options);
/// Fills the game's own arguments from those of the flags that name one. Throws on a bad value.
void take_own_flags(const AppOptions& options, const std::map<std::string, std::vector<std::string>>& flags);

} // namespace septet::detail

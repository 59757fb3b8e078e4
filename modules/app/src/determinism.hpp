#pragma once

#include <septet/engine/input/recording.hpp>

#include "game_run.hpp"

namespace septet::detail {

/// Plays the recording twice, for at most so many frames, and gives how many there were. If the plays differ it throws,
/// naming the first frame, system, entity and field.
std::uint64_t check_determinism(const RunContext& context, const Recording& recording, const StateSetup& setup,
                                std::uint64_t frames);

/// Plays it once, and gives the text of a file with a checksum for each frame.
std::string checksums_of(const RunContext& context, const Recording& recording, const StateSetup& setup,
                         std::uint64_t frames);

/// Throws, naming the first frame on which the texts of two such files differ. The second is from `file`.
void compare_checksums(std::string_view ours, std::string_view theirs, std::string_view file);

} // namespace septet::detail

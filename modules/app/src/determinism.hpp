#pragma once

#include <septet/engine/input/recording.hpp>

#include "game_run.hpp"

namespace septet::detail {

/// Plays the recording twice, for at most so many frames, and gives how many there were. If the plays differ it throws,
/// naming the first frame, system, entity and field.
std::uint64_t check_determinism(const RunContext& context, const Recording& recording, const StateSetup& setup,
                                std::uint64_t frames);

} // namespace septet::detail

#pragma once

#include "game_run.hpp"

namespace septet::detail {

/// Plays the recording straight, and then with wrong guesses that are taken back, for at most so many frames. Gives a
/// report, with what a rollback costs. Throws, naming the cause, if the plays differ or a restore would not be safe.
std::string check_rollback(const RunContext& context, const Recording& recording, const StateSetup& setup,
                           std::uint64_t frames);

} // namespace septet::detail

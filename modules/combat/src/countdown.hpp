#pragma once

namespace septet::combat {

/// Sums of a float step drift, and without this slack a second would at times last 61 steps.
inline bool run_out(float seconds) {
    return seconds <= 1e-4F;
}

/// Takes a step off a timer, which stops at zero, and says whether it has run out.
inline bool count_down(float& seconds, float dt) {
    seconds -= dt;
    if (!run_out(seconds)) return false;
    seconds = 0;
    return true;
}

} // namespace septet::combat

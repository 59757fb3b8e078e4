#pragma once

#include "crash_report.hpp"

#include <memory>

namespace septet::detail {

/// While it lives, a crash prints its cause, writes the report, and then takes its course.
/// The handlers before it come back when it goes. One lives at a time.
class Signals {
public:
    /// A game that has not asked `interruption` this long after Ctrl+C is stuck, which counts as a crash.
    static constexpr unsigned seconds_to_answer = 5;

    explicit Signals(const CrashReport& report);
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    /// From now on Ctrl+C and SIGTERM only ask the game to stop.
    void catch_interruptions();
    /// The number of the signal that has asked so, or 0.
    int interruption();

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace septet::detail

#include "signals.hpp"

#include "host.hpp"

#include <csignal>
#include <windows.h>

namespace septet::detail {

struct Signals::State {
    const CrashReport& report;
    LPTOP_LEVEL_EXCEPTION_FILTER filter_before = nullptr;
    void (*abort_before)(int) = SIG_DFL;
    std::atomic<int> interruption{0};
    std::atomic<bool> crashed{false};
};

namespace {

/// A handler has no other way to its state.
std::atomic<Signals::State*> watched{nullptr};

[[noreturn]] void end_with(const char* cause, UINT status) {
    Signals::State& state = *watched;
    if (state.crashed.exchange(true)) ::Sleep(INFINITE); // Another thread is at it.
    state.report.write();
    host::tell_failure(cause);
    ::TerminateProcess(::GetCurrentProcess(), status);
    __builtin_unreachable();
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* pointers) {
    switch (pointers->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION: end_with("the game crashed: a bad address", 128 + SIGSEGV);
    case EXCEPTION_STACK_OVERFLOW: end_with("the game crashed: a stack overflow", 128 + SIGSEGV);
    case EXCEPTION_INT_DIVIDE_BY_ZERO: end_with("the game crashed: an integer division by zero", 128 + SIGFPE);
    default: end_with("the game crashed: a trap or a bad instruction", 128 + SIGILL);
    }
}

/// It runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD /*event*/) {
    if (Signals::State* state = watched) state->interruption = SIGINT;
    ::Sleep(1000 * Signals::seconds_to_answer);
    if (watched != nullptr) end_with("the game is stuck in one frame", 128 + SIGINT);
    return TRUE;
}

} // namespace

Signals::Signals(const CrashReport& report) : state_(new State{.report = report}) {
    watched = state_.get();
    ULONG spare_stack = 128U << 10U; // for the handler to run on when the stack has overflowed
    ::SetThreadStackGuarantee(&spare_stack);
    state_->filter_before = ::SetUnhandledExceptionFilter(on_exception);
    state_->abort_before = std::signal(SIGABRT, [](int) { end_with("the game crashed: it aborted", 134); });
}

Signals::~Signals() {
    ::SetConsoleCtrlHandler(on_console_event, FALSE);
    ::SetUnhandledExceptionFilter(state_->filter_before);
    std::signal(SIGABRT, state_->abort_before);
    watched = nullptr;
}

void Signals::catch_interruptions() {
    ::SetConsoleCtrlHandler(on_console_event, TRUE);
}

int Signals::interruption() {
    return state_->interruption;
}

} // namespace septet::detail

// The handlers call nothing that is not async-signal-safe.

#include "signals.hpp"

#include <array>
#include <csignal>
#include <string_view>
#include <unistd.h>
#include <vector>

namespace septet::detail {

struct Signals::State {
    const CrashReport& report;
    std::array<struct sigaction, NSIG> before{};
    std::array<bool, NSIG> replaced{};
    std::vector<char> spare_stack{}; ///< For the handler to run on when the real one has overflowed.
    std::atomic<int> interruption{0};
    std::atomic<bool> crashed{false};
};

namespace {

/// A handler has no other way to its state.
std::atomic<Signals::State*> watched{nullptr};

std::string_view cause_of(int signal) {
    switch (signal) {
    case SIGSEGV: return "the game crashed: a bad address, or a stack overflow (SIGSEGV)\n";
    case SIGBUS: return "the game crashed: a bad address (SIGBUS)\n";
    case SIGFPE: return "the game crashed: an integer division by zero, or the like (SIGFPE)\n";
    case SIGABRT: return "the game crashed: it aborted (SIGABRT)\n";
    case SIGALRM: return "the game is stuck in one frame\n";
    default: return "the game crashed: a trap or a bad instruction\n";
    }
}

void set_handler(Signals::State& state, int signal, void (*handler)(int, siginfo_t*, void*)) {
    struct sigaction action{};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigemptyset(&action.sa_mask);
    const auto index = static_cast<std::size_t>(signal);
    state.replaced[index] = ::sigaction(signal, &action, &state.before[index]) == 0;
}

void restore_handler(Signals::State& state, int signal) {
    const auto index = static_cast<std::size_t>(signal);
    if (state.replaced[index]) ::sigaction(signal, &state.before[index], nullptr);
    state.replaced[index] = false;
}

void on_crash(int signal, siginfo_t* info, void* /*context*/) {
    Signals::State& state = *watched;
    // Threads of a parallel loop tend to crash together, and the second must not end the process under the first.
    if (state.crashed.exchange(true)) {
        ::sleep(1);
    } else {
        write_whole(STDERR_FILENO, cause_of(signal));
        state.report.write();
    }

    const int ending = signal == SIGALRM ? state.interruption.load() : signal;
    restore_handler(state, ending);
    // A real fault happens again on return, with its address, for a sanitizer or a core dump to show.
    const bool recurs = info->si_code > 0 && signal != SIGALRM && signal != SIGTRAP;
    if (!recurs) ::raise(ending);
}

void on_interruption(int signal, siginfo_t* /*info*/, void* /*context*/) {
    Signals::State& state = *watched;
    int none = 0;
    if (!state.interruption.compare_exchange_strong(none, signal)) return;
    set_handler(state, SIGALRM, on_crash);
    ::alarm(Signals::seconds_to_answer);
}

} // namespace

Signals::Signals(const CrashReport& report) : state_(new State{.report = report}) {
    watched = state_.get();
    if (stack_t stack{}; ::sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        state_->spare_stack.resize(std::size_t{128} << 10U);
        stack.ss_sp = state_->spare_stack.data();
        stack.ss_size = state_->spare_stack.size();
        stack.ss_flags = 0;
        ::sigaltstack(&stack, nullptr);
    }
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) set_handler(*state_, signal, on_crash);
}

Signals::~Signals() {
    interruption();
    for (int signal = 1; signal < NSIG; ++signal) restore_handler(*state_, signal);
    if (!state_->spare_stack.empty()) {
        stack_t stack{};
        stack.ss_flags = SS_DISABLE;
        ::sigaltstack(&stack, nullptr);
    }
    watched = nullptr;
}

void Signals::catch_interruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        struct sigaction now{};
        ::sigaction(signal, nullptr, &now);
        if (now.sa_handler != SIG_IGN) set_handler(*state_, signal, on_interruption);
    }
}

int Signals::interruption() {
    const int signal = state_->interruption.load(std::memory_order_relaxed);
    if (signal != 0) ::alarm(0);
    return signal;
}

} // namespace septet::detail

// WebAssembly has no signals. A crash is a trap, which the page or the launcher catches.

#include "signals.hpp"

#include <emscripten.h>

namespace septet::detail {

struct Signals::State {};

namespace {
const CrashReport* watched = nullptr;
}

extern "C" EMSCRIPTEN_KEEPALIVE void septet_write_recording() {
    if (watched != nullptr) watched->write();
}

Signals::Signals(const CrashReport& report) {
    watched = &report;
}

Signals::~Signals() {
    watched = nullptr;
}

void Signals::catch_interruptions() {}

int Signals::interruption() {
    return 0;
}

} // namespace septet::detail

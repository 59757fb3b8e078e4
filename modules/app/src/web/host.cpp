// The other half is targets/web/page.js, which is `Module.page` here.

#include "host.hpp"

#include <emscripten.h>

#include <cstdio>
#include <optional>

namespace septet::detail::host {
namespace {

struct Frames {
    FunctionRef<bool()> frame;
    FunctionRef<int()> finish;
};

std::optional<Frames> frames;

} // namespace

/// Gives -1 while the game goes on, and then its exit status.
extern "C" EMSCRIPTEN_KEEPALIVE int septet_frame() {
    return frames->frame() ? -1 : frames->finish();
}

void start() {}

void tell_failure(const char* message) noexcept {
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", message);
}

// A page must get its thread back, but the game refers to variables of `main`. An exception would destroy those on its
// way out. A trap runs no destructor and leaves the stack pointer where it is, so all that is on the stack stays.
int run_frames(FunctionRef<bool()> frame, FunctionRef<int()> finish) {
    frames = {frame, finish};
    EM_ASM(Module.page.expectTrap());
    __builtin_trap();
}

} // namespace septet::detail::host

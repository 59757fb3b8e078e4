#include "host.hpp"

namespace septet::detail::host {

int run_frames(FunctionRef<bool()> frame, FunctionRef<int()> finish) {
    while (frame()) {
    }
    return finish();
}

std::shared_ptr<IInputProvider> with_touch_controls(std::shared_ptr<IInputProvider> devices) {
    return devices;
}

void show_touch_controls(const Bindings& /*bindings*/) {}

} // namespace septet::detail::host

#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/input/bindings.hpp>
#include <septet/engine/platform/input_provider.hpp>

#include <memory>

// What differs between Linux, Windows and a browser in how a game is run. Each has a folder.
namespace septet::detail::host {

/// Before anything is printed.
void start();
/// Tells of what has ended the game, where its player will see that.
void tell_failure(const char* message) noexcept;

/// Calls `frame` for each picture until it gives false, and then gives what `finish` does. In a browser it never
/// returns, and all of its callers' variables live on.
int run_frames(FunctionRef<bool()> frame, FunctionRef<int()> finish);

/// The devices, with controls on a touch screen where the host can show those.
std::shared_ptr<IInputProvider> with_touch_controls(std::shared_ptr<IInputProvider> devices);
/// Has those controls follow the first player's bindings.
void show_touch_controls(const Bindings& bindings);

} // namespace septet::detail::host

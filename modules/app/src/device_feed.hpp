#pragma once

#include <septet/engine/platform/input_provider.hpp>
#include <septet/engine/platform/window.hpp>
#include <septet/engine/states/state_stack.hpp>

namespace septet::detail {

/// F11 and Alt+Enter.
class FullscreenKeys {
public:
    /// True if the event has toggled the window, and is then not for the game.
    bool handle(const DeviceEvent& event, IWindow& window);

private:
    bool left_alt_ = false;
    bool right_alt_ = false;
};

/// Gives an event to the input, with the mouse in the pixels of the topmost scene.
void feed(Input& input, const StateStack& states, DeviceEvent event, glm::ivec2 drawable);

/// Whether it lets go of something. A game that missed it would be left with that held.
bool is_release(const DeviceEvent& event);
/// Whether it is a deliberate act of play: a press of something that is bound, or a stick pushed past half way.
bool is_play(const DeviceEvent& event, const Input& input);

} // namespace septet::detail

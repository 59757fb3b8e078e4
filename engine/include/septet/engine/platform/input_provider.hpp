#pragma once

#include <septet/engine/input/controls.hpp>
#include <septet/engine/input/text_edit.hpp>
#include <septet/engine/math/geometry.hpp>

#include <string>
#include <variant>
#include <vector>

namespace septet {

/// What devices report. Pads are numbered from 0; one that is plugged in takes the lowest free number.
namespace device {

struct KeyChanged {
    Key key{};
    bool down = false;
};
struct TextTyped {
    std::string text; ///< UTF-8.
};
/// Comes beside `KeyChanged` while text input is on, and again as the key repeats.
struct TextEdited {
    TextEdit edit;
};
/// A key's label in the player's layout, where it differs from a US keyboard. An empty name means that it no longer
/// differs.
struct KeyNamed {
    Key key{};
    std::string name;
};
struct MouseChanged {
    MouseButton button{};
    bool down = false;
};
struct MouseMoved {
    glm::vec2 position{}; ///< In the drawable's pixels.
    glm::vec2 motion{};   ///< In the mouse's own counts; also in relative mode.
};
struct WheelTurned {
    glm::vec2 notches{}; ///< Positive is right and down.
};
struct PadChanged {
    int pad = 0;
    PadButton button{};
    bool down = false;
};
struct PadMoved {
    int pad = 0;
    PadAxis axis{};
    float value = 0; ///< Sticks from -1 to 1, positive right and down; triggers from 0 to 1.
};
struct PadPlugged {
    int pad = 0;
    bool plugged = false;
};
struct FocusLost {};
struct QuitAsked {};

} // namespace device

using DeviceEvent = std::variant<device::KeyChanged, device::TextTyped, device::MouseChanged, device::MouseMoved,
                                 device::WheelTurned, device::PadChanged, device::PadMoved, device::PadPlugged,
                                 device::FocusLost, device::QuitAsked, device::TextEdited, device::KeyNamed>;

/// Keyboard, mouse and pads. Games read `Input`, not this.
class IInputProvider {
public:
    virtual ~IInputProvider() = default;

    /// Appends what has happened since the last call, in order and without key repeats.
    virtual void poll(std::vector<DeviceEvent>& events) = 0;
    /// Strengths are from 0 to 1. Does nothing if there is no such pad, or it has no motors.
    virtual void rumble(int pad, float low, float high, float seconds) = 0;
    /// Turns text input on, with an input method's candidates beside that part of the drawable; or off.
    virtual void set_text_input(const std::optional<IntRect>& /*area*/) {}
};

} // namespace septet

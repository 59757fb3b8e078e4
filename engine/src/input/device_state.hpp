#pragma once

#include <septet/engine/input/bindings.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/engine/platform/input_provider.hpp>

#include <septet/engine/base/function_ref.hpp>

#include <array>
#include <bitset>

namespace septet::detail {

/// How the keyboard, the mouse and the pads stand, from the events so far.
class DeviceState {
public:
    /// For each control that goes down, also an axis pushed far enough, calls `went_down(control, pad)`.
    void apply(const DeviceEvent& event, FunctionRef<void(Control, std::size_t)> went_down);

    bool is_down(const ActionBinding& binding, std::size_t pad) const;
    glm::vec2 analog(const AxisBinding& binding, std::size_t pad) const;
    /// Forgets what is counted by the step.
    void end_step();

    glm::vec2 pointer{};

private:
    using Buttons = std::bitset<128>;
    struct Pad {
        Buttons buttons;
        std::array<float, 6> axes{};
    };

    Buttons keys_;
    Buttons mouse_;
    std::array<Pad, max_players> pads_{};
    glm::vec2 motion_{};
    glm::vec2 wheel_{};
};

} // namespace septet::detail

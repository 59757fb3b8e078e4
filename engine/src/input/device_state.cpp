#include "input/device_state.hpp"

#include <algorithm>

namespace septet::detail {

void DeviceState::apply(const DeviceEvent& event, FunctionRef<void(Control, std::size_t)> went_down) {
    const auto set = [&](Buttons& buttons, auto control, bool down, int pad = 0) {
        const bool was_down = buttons.test(static_cast<std::size_t>(control));
        buttons.set(static_cast<std::size_t>(control), down);
        if (down && !was_down) went_down(control, static_cast<std::size_t>(pad));
    };
    const auto pad_at = [this](int pad) {
        return pad >= 0 && pad < max_players ? &pads_[static_cast<std::size_t>(pad)] : nullptr;
    };

    if (const auto* key = std::get_if<device::KeyChanged>(&event)) {
        set(keys_, key->key, key->down);
    } else if (const auto* click = std::get_if<device::MouseChanged>(&event)) {
        set(mouse_, click->button, click->down);
    } else if (const auto* mouse = std::get_if<device::MouseMoved>(&event)) {
        pointer = mouse->position;
        motion_ += mouse->motion;
    } else if (const auto* wheel = std::get_if<device::WheelTurned>(&event)) {
        wheel_ += wheel->notches;
    } else if (const auto* button = std::get_if<device::PadChanged>(&event)) {
        if (Pad* pad = pad_at(button->pad)) set(pad->buttons, button->button, button->down, button->pad);
    } else if (const auto* plug = std::get_if<device::PadPlugged>(&event)) {
        if (Pad* pad = pad_at(plug->pad)) *pad = {};
    } else if (const auto* moved = std::get_if<device::PadMoved>(&event)) {
        Pad* pad = pad_at(moved->pad);
        if (pad == nullptr) return;
        const auto axis = static_cast<std::size_t>(moved->axis);
        pad->axes.at(axis) = moved->value;
        const auto push = [&](PadButton first, std::size_t offset, float amount) {
            // It lets go lower than it catches, so that a trembling stick is one press.
            const std::size_t index = static_cast<std::size_t>(first) + offset;
            const float threshold = pad->buttons.test(index) ? 0.4F : 0.5F;
            set(pad->buttons, static_cast<PadButton>(index), amount > threshold, moved->pad);
        };
        if (moved->axis >= PadAxis::left_trigger) {
            push(PadButton::left_trigger, axis - static_cast<std::size_t>(PadAxis::left_trigger), moved->value);
        } else {
            push(PadButton::left_stick_left, 2 * axis, -moved->value);
            push(PadButton::left_stick_left, 2 * axis + 1, moved->value);
        }
    } else if (std::holds_alternative<device::FocusLost>(event)) {
        keys_.reset();
        mouse_.reset();
        pads_ = {};
    }
}

bool DeviceState::is_down(const ActionBinding& binding, std::size_t pad) const {
    const auto any_down = [](const auto& controls, const Buttons& buttons) {
        return std::any_of(controls.begin(), controls.end(), [&](auto control) {
            const auto index = static_cast<std::size_t>(control);
            return index < buttons.size() && buttons[index];
        });
    };
    return any_down(binding.keys, keys_) || any_down(binding.mouse, mouse_) ||
           any_down(binding.pad, pads_[pad].buttons);
}

glm::vec2 DeviceState::analog(const AxisBinding& binding, std::size_t pad) const {
    const std::array<float, 6>& axes = pads_[pad].axes;
    const auto past_dead_zone = [&](float travel) {
        return travel <= binding.dead_zone ? 0 : std::min((travel - binding.dead_zone) / (1 - binding.dead_zone), 1.0F);
    };
    const auto stick = [&](glm::vec2 tilt) {
        const float strength = past_dead_zone(glm::length(tilt));
        return strength == 0 ? glm::vec2(0) : direction_of(tilt) * strength;
    };
    switch (binding.analog) {
    case Analog::left_stick: return stick({axes[0], axes[1]});
    case Analog::right_stick: return stick({axes[2], axes[3]});
    case Analog::triggers: return {past_dead_zone(axes[4]), past_dead_zone(axes[5])};
    case Analog::mouse_motion: return motion_;
    case Analog::wheel: return wheel_;
    case Analog::none: break;
    }
    return glm::vec2(0);
}

void DeviceState::end_step() {
    motion_ = wheel_ = glm::vec2(0);
}

} // namespace septet::detail

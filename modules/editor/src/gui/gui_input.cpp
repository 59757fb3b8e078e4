#include "gui/gui_input.hpp"

#include <array>

namespace septet::editor {
namespace {

/// Dear ImGui's numbers, by `MouseButton`.
constexpr std::array gui_buttons{0, 2, 1, 3, 4};

/// Keys that only ever type, or modify another, and so need no frame of their own.
bool only_types(Key key, Modifiers held) {
    if (key >= Key::left_shift && key <= Key::keypad9) return true;
    return (key <= Key::digit9 || key == Key::space) && !held.control;
}

} // namespace

void GuiInput::feed(const DeviceEvent& event) {
    const bool moved = std::holds_alternative<device::MouseMoved>(event);
    if (moved && !waiting_.empty() && waiting_.back().index() == event.index()) waiting_.pop_back();
    waiting_.push_back(event);
}

Modifiers GuiInput::modifiers() const {
    const auto either = [this](Key a, Key b) {
        return held_[static_cast<std::size_t>(a)] || held_[static_cast<std::size_t>(b)];
    };
    return {either(Key::left_control, Key::right_control), either(Key::left_shift, Key::right_shift),
            either(Key::left_alt, Key::right_alt)};
}

void GuiInput::set_key(Key key, bool down) {
    held_[static_cast<std::size_t>(key)] = down;
    send_key(key, down, modifiers());
}

void GuiInput::release_all() {
    for (std::size_t key = 0; key < held_.size(); ++key) {
        if (held_[key]) set_key(static_cast<Key>(key), false);
    }
    for (const int button : gui_buttons) send_button(button, false);
}

void GuiInput::send(float scale) {
    pressed_.reset();
    // A button, or a key that acts, has a frame to itself: what came before must be seen first.
    for (bool any = false; !waiting_.empty(); any = true) {
        const DeviceEvent& event = waiting_.front();
        const auto* key = std::get_if<device::KeyChanged>(&event);
        const auto* button = std::get_if<device::MouseChanged>(&event);
        const bool alone = button != nullptr || (key != nullptr && !only_types(key->key, modifiers()));
        if (alone && any) return;

        if (key != nullptr) {
            set_key(key->key, key->down);
            if (alone && key->down) pressed_ = key->key;
        } else if (button != nullptr) {
            send_button(gui_buttons.at(static_cast<std::size_t>(button->button)), button->down);
        } else if (const auto* moved = std::get_if<device::MouseMoved>(&event)) {
            send_pointer(moved->position / scale);
        } else if (const auto* wheel = std::get_if<device::WheelTurned>(&event)) {
            send_wheel(wheel->notches);
        } else if (const auto* typed = std::get_if<device::TextTyped>(&event)) {
            ImGui::GetIO().AddInputCharactersUTF8(typed->text.c_str());
        } else if (std::holds_alternative<device::FocusLost>(event)) {
            release_all();
        }
        waiting_.pop_front();
        if (alone) return;
    }
}

} // namespace septet::editor

#include "device_feed.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/view/screen.hpp>

#include <algorithm>
#include <cmath>

namespace septet::detail {
namespace {

template <class Button> bool is_bound(const Input& input, std::vector<Button> ActionBinding::* kind, Button button) {
    for (int player = 0; player < max_players; ++player) {
        for (const auto& [name, binding] : input.bindings(player).actions) {
            if (std::ranges::count(binding.*kind, button) > 0) return true;
        }
    }
    return false;
}

} // namespace

bool FullscreenKeys::handle(const DeviceEvent& event, IWindow& window) {
    if (std::holds_alternative<device::FocusLost>(event)) left_alt_ = right_alt_ = false;
    const auto* change = std::get_if<device::KeyChanged>(&event);
    if (change == nullptr) return false;
    if (change->key == Key::left_alt) left_alt_ = change->down;
    if (change->key == Key::right_alt) right_alt_ = change->down;
    const bool toggles =
        change->down && (change->key == Key::f11 || (change->key == Key::enter && (left_alt_ || right_alt_)));
    if (toggles) window.set_fullscreen(!window.fullscreen());
    return toggles;
}

void feed(Input& input, const StateStack& states, DeviceEvent event, glm::ivec2 drawable) {
    const Scene* scene = states.top_scene();
    if (auto* mouse = std::get_if<device::MouseMoved>(&event); mouse != nullptr && scene != nullptr) {
        mouse->position = scene->singleton<Screen>().from_drawable(mouse->position, drawable);
    }
    input.feed(event);
}

bool is_release(const DeviceEvent& event) {
    return std::visit(
        []<class Event>(const Event& each) {
            if constexpr (requires { each.down; }) {
                return !each.down;
            } else {
                return std::is_same_v<Event, device::FocusLost> || std::is_same_v<Event, device::PadPlugged>;
            }
        },
        event);
}

bool is_play(const DeviceEvent& event, const Input& input) {
    if (std::holds_alternative<device::TextTyped>(event)) return input.text_area().has_value();
    if (const auto* key = std::get_if<device::KeyChanged>(&event))
        return key->down && is_bound(input, &ActionBinding::keys, key->key);
    if (const auto* click = std::get_if<device::MouseChanged>(&event))
        return click->down && is_bound(input, &ActionBinding::mouse, click->button);
    if (const auto* button = std::get_if<device::PadChanged>(&event))
        return button->down && is_bound(input, &ActionBinding::pad, button->button);
    const auto* stick = std::get_if<device::PadMoved>(&event);
    return stick != nullptr && std::abs(stick->value) > 0.5F;
}

} // namespace septet::detail

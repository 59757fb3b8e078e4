#include "devices.hpp"

#include "controls.hpp"
#include "typing.hpp"

#include <algorithm>
#include <utility>

namespace septet::sdl {

Devices::Devices(std::shared_ptr<const IWindow> window) : window_(std::move(window)) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // By place, also on Nintendo's pads.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");        // Or what is being composed is cut at 32 bytes.
    pad_system_.emplace(SDL_INIT_GAMECONTROLLER);
}

void Devices::poll(std::vector<DeviceEvent>& events) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (auto translated = translate(event)) events.push_back(std::move(*translated));
        if (event.type == SDL_KEYMAPCHANGED) layout_changed_ = true;
        if (event.type != SDL_KEYDOWN || SDL_IsTextInputActive() == SDL_FALSE) continue;
        if (auto edit = edit_of(event.key)) events.emplace_back(device::TextEdited{std::move(*edit)});
    }
    if (std::exchange(layout_changed_, false)) name_keys(events);
}

void Devices::name_keys(std::vector<DeviceEvent>& events) {
    for (int number = 0; number <= SDL_SCANCODE_LANG2; ++number) {
        const auto place = static_cast<SDL_Scancode>(number);
        const std::optional<Key> key = key_of(place);
        if (!key) continue;
        const SDL_Keycode letter = SDL_GetKeyFromScancode(place);
        const bool types = letter > ' ' && letter != SDLK_DELETE && (letter & SDLK_SCANCODE_MASK) == 0;
        std::string name = types ? SDL_GetKeyName(letter) : "";
        if (name == SDL_GetScancodeName(place)) name.clear();
        if (std::exchange(key_names_[*key], name) != name) events.emplace_back(device::KeyNamed{*key, name});
    }
}

glm::vec2 Devices::density() const {
    return glm::vec2(window_->drawable_size()) / glm::vec2(glm::max(window_->size(), 1));
}

void Devices::set_text_input(const std::optional<IntRect>& area) {
    if (area && std::exchange(text_area_, *area) != *area) {
        const glm::ivec2 corner = glm::vec2(area->position) / density();
        const glm::ivec2 size = glm::vec2(area->size) / density();
        const SDL_Rect box{corner.x, corner.y, size.x, size.y};
        SDL_SetTextInputRect(&box);
    }
    if (area.has_value() != (SDL_IsTextInputActive() == SDL_TRUE)) area ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Devices::rumble(int pad, float low, float high, float seconds) {
    if (pad < 0 || std::cmp_greater_equal(pad, pads_.size()) || !pads_[static_cast<std::size_t>(pad)]) return;
    const auto to_16_bits = [](float value) { return static_cast<Uint16>(value > 0 ? std::min(value, 65535.0F) : 0); };
    // To SDL no time means for ever.
    const Uint16 milliseconds = to_16_bits(seconds * 1000);
    const float full = milliseconds > 0 ? 65535.0F : 0;
    SDL_GameControllerRumble(pads_[static_cast<std::size_t>(pad)].get(), to_16_bits(low * full),
                             to_16_bits(high * full), milliseconds);
}

std::optional<DeviceEvent> Devices::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: return device::QuitAsked{};
    case SDL_WINDOWEVENT:
        if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return {};
        return device::FocusLost{};
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        const auto key = key_of(event.key.keysym.scancode);
        if (!key || event.key.repeat != 0) return {};
        return device::KeyChanged{*key, event.type == SDL_KEYDOWN};
    }
    case SDL_TEXTINPUT: return device::TextTyped{event.text.text};
    case SDL_TEXTEDITING: return device::TextEdited{{Edit::compose, event.edit.text}};
    case SDL_TEXTEDITING_EXT: {
        const Owned<char, SDL_free> text(event.editExt.text);
        return device::TextEdited{{Edit::compose, text.get()}};
    }
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
        const auto button = mouse_button_of(event.button.button);
        if (!button) return {};
        return device::MouseChanged{*button, event.type == SDL_MOUSEBUTTONDOWN};
    }
    case SDL_MOUSEMOTION:
        return device::MouseMoved{glm::vec2(event.motion.x, event.motion.y) * density(),
                                  glm::vec2(event.motion.xrel, event.motion.yrel)};
    case SDL_MOUSEWHEEL: return device::WheelTurned{{event.wheel.preciseX, 0 - event.wheel.preciseY}};
    default: return translate_pad(event);
    }
}

std::optional<DeviceEvent> Devices::translate_pad(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: return plug(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED: {
        const auto pad = number_of(event.cdevice.which);
        if (!pad) return {};
        pads_[static_cast<std::size_t>(*pad)].reset();
        return device::PadPlugged{*pad, false};
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        const auto pad = number_of(event.cbutton.which);
        const auto button = pad_button_of(event.cbutton.button);
        if (!pad || !button) return {};
        return device::PadChanged{*pad, *button, event.type == SDL_CONTROLLERBUTTONDOWN};
    }
    case SDL_CONTROLLERAXISMOTION: {
        const auto pad = number_of(event.caxis.which);
        const auto axis = pad_axis_of(event.caxis.axis);
        if (!pad || !axis) return {};
        return device::PadMoved{*pad, *axis, std::max(static_cast<float>(event.caxis.value) / 32767, -1.0F)};
    }
    default: return {};
    }
}

std::optional<DeviceEvent> Devices::plug(int device_index) {
    // SDL may announce a pad twice.
    if (number_of(SDL_JoystickGetDeviceInstanceID(device_index))) return {};
    Owned<SDL_GameController, SDL_GameControllerClose> pad(SDL_GameControllerOpen(device_index));
    if (!pad) return {};
    auto place = std::find(pads_.begin(), pads_.end(), nullptr);
    if (place == pads_.end()) place = pads_.emplace(place);
    const auto number = static_cast<int>(place - pads_.begin());
    SDL_GameControllerSetPlayerIndex(pad.get(), number); // Its lights show whose it is.
    *place = std::move(pad);
    return device::PadPlugged{number, true};
}

std::optional<int> Devices::number_of(SDL_JoystickID id) const {
    for (std::size_t number = 0; number < pads_.size(); ++number) {
        SDL_GameController* pad = pads_[number].get();
        if (pad != nullptr && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)) == id) {
            return static_cast<int>(number);
        }
    }
    return {};
}

} // namespace septet::sdl

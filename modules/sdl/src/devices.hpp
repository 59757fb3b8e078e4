#pragma once

#include "subsystem.hpp"

#include <septet/engine/platform/input_provider.hpp>
#include <septet/engine/platform/window.hpp>

#include <map>
#include <optional>

namespace septet::sdl {

/// Turns SDL's events into the engine's, and keeps the pads open.
class Devices final : public IInputProvider {
public:
    explicit Devices(std::shared_ptr<const IWindow> window);

    void poll(std::vector<DeviceEvent>& events) override;
    void rumble(int pad, float low, float high, float seconds) override;
    void set_text_input(const std::optional<IntRect>& area) override;

private:
    glm::vec2 density() const;
    void name_keys(std::vector<DeviceEvent>& events);
    std::optional<DeviceEvent> translate(const SDL_Event& event);
    std::optional<DeviceEvent> translate_pad(const SDL_Event& event);
    std::optional<DeviceEvent> plug(int device_index);
    std::optional<int> number_of(SDL_JoystickID id) const;

    std::shared_ptr<const IWindow> window_;
    std::map<Key, std::string> key_names_; ///< As last reported.
    bool layout_changed_ = true;
    IntRect text_area_;
    std::optional<Subsystem> pad_system_;
    std::vector<Owned<SDL_GameController, SDL_GameControllerClose>> pads_; ///< By number; null where one was unplugged.
};

} // namespace septet::sdl

#pragma once

#include "subsystem.hpp"

#include <septet/engine/platform/input_provider.hpp>
#include <septet/engine/platform/window.hpp>

#include <optional>

namespace septet::sdl {

/// Turns SDL's events into the engine's, and keeps the pads open.
class Devices final : public IInputProvider {
public:
    explicit Devices(std::shared_ptr<const IWindow> window);

    void poll(std::vector<DeviceEvent>& events) override;
    void rumble(int pad, float low, float high, float seconds) override;

private:
    std::optional<DeviceEvent> translate(const SDL_Event& event);
    std::optional<DeviceEvent> translate_pad(const SDL_Event& event);
    std::optional<DeviceEvent> plug(int device_index);
    std::optional<int> number_of(SDL_JoystickID id) const;

    std::shared_ptr<const IWindow> window_;
    std::optional<Subsystem> pad_system_;
    std::vector<Owned<SDL_GameController, SDL_GameControllerClose>> pads_; ///< By number; null where one was unplugged.
};

} // namespace septet::sdl

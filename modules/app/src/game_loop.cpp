#include <septet/app/game_loop.hpp>

#include "device_feed.hpp"
#include "pacer.hpp"

#include <septet/engine/platform/audio.hpp>
#include <septet/engine/platform/renderer.hpp>

namespace septet {

struct GameLoop::Parts {
    StateStack& states;
    IRenderer& renderer;
    IInputProvider& devices;
    LoopOptions options;
    detail::Pacer pacer{};
    detail::FullscreenKeys fullscreen{};
    std::vector<DeviceEvent> events{};

    bool read_devices() {
        events.clear();
        devices.poll(events);
        for (DeviceEvent& event : events) {
            if (std::holds_alternative<device::QuitAsked>(event)) return false;
            if (!fullscreen.handle(event, *states.services().window))
                detail::feed(states, std::move(event), renderer.size());
        }
        return true;
    }
    bool at_last_frame() const { return options.frames && states.frame() >= *options.frames; }
};

GameLoop::GameLoop(StateStack& states, IRenderer& renderer, IInputProvider& devices, const LoopOptions& options)
    : parts_(std::make_unique<Parts>(Parts{states, renderer, devices, options})) {}

GameLoop::~GameLoop() = default;

bool GameLoop::advance(double seconds) {
    Parts& parts = *parts_;
    if (!parts.read_devices()) return false;

    const Services& services = parts.states.services();
    parts.pacer.pass(seconds, services.dt);
    while (parts.pacer.take_step()) {
        if (parts.at_last_frame() || !parts.states.step()) return false;
    }
    if (parts.at_last_frame()) return false;

    parts.states.render(parts.renderer, {.alpha = parts.pacer.alpha(), .debug_draw = parts.options.debug_draw});
    services.window->present();
    services.audio->update();
    return true;
}

} // namespace septet

#include <septet/app/game_loop.hpp>

#include <septet/engine/input/input.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/engine/platform/renderer.hpp>
#include <septet/engine/platform/window.hpp>
#include <septet/engine/shared/screen.hpp>

#include <algorithm>

namespace septet {

GameLoop::GameLoop(StateStack& states, IRenderer& renderer, IInputProvider& devices, const LoopOptions& options)
    : states_(states), renderer_(renderer), devices_(devices), options_(options) {}

bool GameLoop::advance(double seconds) {
    if (!read_devices()) return false;

    const Services& services = states_.services();
    const double dt = services.dt;
    if (seconds > 0) steps_due_ += std::min(seconds, std::max(max_catch_up_seconds, dt)) / dt;
    const auto at_last_frame = [this] { return options_.frames && states_.frame() >= *options_.frames; };
    // `dt` is a float, so a sixtieth of a second is a hair less than one step.
    constexpr double whole_step = 1 - 1e-5;
    while (steps_due_ >= whole_step) {
        if (at_last_frame() || !states_.step()) return false;
        steps_due_ = std::max(steps_due_ - 1, 0.0);
    }
    if (at_last_frame()) return false;

    states_.render(renderer_, {.alpha = static_cast<float>(steps_due_), .debug = options_.debug_draw});
    services.window->present();
    services.audio->update();
    return true;
}

bool GameLoop::read_devices() {
    const Services& services = states_.services();
    events_.clear();
    devices_.poll(events_);
    for (DeviceEvent& event : events_) {
        if (std::holds_alternative<device::QuitAsked>(event)) return false;
        if (std::holds_alternative<device::FocusLost>(event)) left_alt_ = right_alt_ = false;
        if (const auto* key = std::get_if<device::KeyChanged>(&event); key != nullptr && toggles_fullscreen(*key)) {
            services.window->set_fullscreen(!services.window->fullscreen());
            continue;
        }
        const Scene* scene = states_.top_scene();
        if (auto* mouse = std::get_if<device::MouseMoved>(&event); mouse != nullptr && scene != nullptr) {
            mouse->position = scene->singleton<Screen>().from_drawable(mouse->position, renderer_.size());
        }
        services.input->feed(event);
    }
    return true;
}

bool GameLoop::toggles_fullscreen(const device::KeyChanged& change) {
    if (change.key == Key::left_alt) left_alt_ = change.down;
    if (change.key == Key::right_alt) right_alt_ = change.down;
    return change.down && (change.key == Key::f11 || (change.key == Key::enter && (left_alt_ || right_alt_)));
}

} // namespace septet

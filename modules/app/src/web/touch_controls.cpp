// The other half is targets/web/touch.js. Its stick and buttons act as the first pad's, or as keys.

#include "host.hpp"

#include <septet/engine/data/json.hpp>

#include <emscripten.h>

#include <algorithm>

EM_JS_DEPS(touch_controls, "$UTF8ToString")

namespace septet::detail::host {
namespace {

struct Button {
    std::string action;
    std::optional<PadButton> pad;
    Key key{};
};

struct Controls {
    Bindings bindings;
    std::vector<Button> buttons;
    std::vector<DeviceEvent> events;
} controls;

class TouchDevices final : public IInputProvider {
public:
    explicit TouchDevices(std::shared_ptr<IInputProvider> devices) : devices_(std::move(devices)) {}

    void poll(std::vector<DeviceEvent>& events) override {
        devices_->poll(events);
        events.insert(events.end(), controls.events.begin(), controls.events.end());
        controls.events.clear();
    }
    void rumble(int pad, float low, float high, float seconds) override { devices_->rumble(pad, low, high, seconds); }
    void set_text_input(const std::optional<IntRect>& area) override { devices_->set_text_input(area); }

private:
    std::shared_ptr<IInputProvider> devices_;
};

/// Actions that share a button get one. Those of play come before those of menus, and so name it.
std::vector<Button> buttons_for(const Bindings& bindings) {
    std::vector<std::string> names{"jump", "attack", "tool", "interact"};
    for (const auto& [name, binding] : bindings.actions) {
        if (name != "confirm" && name != "cancel") names.push_back(name);
    }
    names.insert(names.end(), {"confirm", "cancel"});

    std::vector<Button> buttons;
    for (const std::string& name : names) {
        const auto found = bindings.actions.find(name);
        const auto steers = [&](const auto& named) {
            const AxisBinding& axis = named.second;
            return axis.analog == Analog::left_stick &&
                   (name == axis.left || name == axis.right || name == axis.up || name == axis.down);
        };
        if (found == bindings.actions.end() || std::ranges::any_of(bindings.axes, steers)) continue;
        const ActionBinding& binding = found->second;
        if (binding.pad.empty() && binding.keys.empty()) continue;
        const Button button =
            binding.pad.empty() ? Button{name, {}, binding.keys.front()} : Button{name, binding.pad.front()};
        if (std::ranges::none_of(
                buttons, [&](const Button& other) { return other.pad == button.pad && other.key == button.key; }))
            buttons.push_back(button);
    }
    return buttons;
}

} // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void septet_touch_button(std::size_t index, bool down) {
    if (index >= controls.buttons.size()) return;
    const Button& button = controls.buttons[index];
    controls.events.push_back(button.pad ? DeviceEvent(device::PadChanged{0, *button.pad, down})
                                         : device::KeyChanged{button.key, down});
}

extern "C" EMSCRIPTEN_KEEPALIVE void septet_touch_stick(float x, float y) {
    controls.events.emplace_back(device::PadMoved{0, PadAxis::left_x, x});
    controls.events.emplace_back(device::PadMoved{0, PadAxis::left_y, y});
}

std::shared_ptr<IInputProvider> with_touch_controls(std::shared_ptr<IInputProvider> devices) {
    return std::make_shared<TouchDevices>(std::move(devices));
}

void show_touch_controls(const Bindings& bindings) {
    if (bindings == controls.bindings) return;
    for (std::size_t index = 0; index < controls.buttons.size(); ++index) septet_touch_button(index, false);
    controls.bindings = bindings;
    controls.buttons = buttons_for(bindings);
    Value::List labels;
    for (const Button& button : controls.buttons) labels.emplace_back(button.action);
    EM_ASM(Module.page.showTouchControls(JSON.parse(UTF8ToString($0))), to_json(labels).c_str());
}

} // namespace septet::detail::host

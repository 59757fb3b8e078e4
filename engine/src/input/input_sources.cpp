// How changes get into the input: by hand, from devices and from recordings.

#include "input/input_state.hpp"

#include <septet/engine/platform/arena.hpp>

#include <algorithm>

namespace septet {
namespace {

bool binds(const ActionBinding& binding, Control control, bool own_pad) {
    const auto in = [&]<class T>(const std::vector<T>& controls) {
        const T* wanted = std::get_if<T>(&control);
        return wanted != nullptr && std::find(controls.begin(), controls.end(), *wanted) != controls.end();
    };
    return in(binding.keys) || in(binding.mouse) || (own_pad && in(binding.pad));
}

} // namespace

void Input::State::queue_action(std::string_view name, int index, bool down) {
    const auto beside = ArenaScope::beside(this);
    queue.push_back({.kind = down ? Kind::press : Kind::release, .player = index, .name = std::string(name)});
}

void Input::State::queue_presses(Control pressed, std::size_t pad) {
    if (edited_area && std::holds_alternative<Key>(pressed)) return;
    if (listening) queue.push_back({.kind = Kind::control, .control = pressed});
    each_action([&](int index, const std::string& name, const ActionBinding& binding, ActionState& state) {
        if (state.device_down || !binds(binding, pressed, std::cmp_equal(index, pad))) return;
        state.device_down = true;
        queue_action(name, index, true);
    });
}

void Input::State::queue_releases() {
    each_action([&](int index, const std::string& name, const ActionBinding& binding, ActionState& state) {
        if (!state.device_down || devices.is_down(binding, static_cast<std::size_t>(index))) return;
        state.device_down = false;
        queue_action(name, index, false);
    });
}

void Input::State::queue_analog_changes() {
    for (int index = 0; index < max_players; ++index) {
        for (const auto& [name, binding] : player(index).bindings.axes) {
            const glm::vec2 value = devices.analog(binding, static_cast<std::size_t>(index));
            if (std::exchange(axis(name, index).device_value, value) == value) continue;
            queue.push_back({.kind = Kind::axis, .player = index, .name = name, .value = value});
        }
    }
    if (std::exchange(device_pointer, devices.pointer) != devices.pointer) {
        queue.push_back({.kind = Kind::pointer, .value = devices.pointer});
    }
    devices.end_step();
}

void Input::State::queue_played_changes() {
    for (const InputChange& change :
         std::ranges::equal_range(played().changes, frame - played_from, {}, &InputChange::frame)) {
        try {
            // Marked as the devices' doing, so that they let go of it when they take over.
            if (change.kind == Kind::press || change.kind == Kind::release) {
                action(change.name, change.player).device_down = change.kind == Kind::press;
            }
            if (change.kind == Kind::axis) axis(change.name, change.player).played = true;
        } catch (const Error& error) {
            throw Error(fmt::format("{}:{}: {}", played().file, change.line, error.what()));
        }
        queue.push_back(change);
    }
}

void Input::State::take_axes_back() {
    for (PlayerInput& each : players) {
        for (auto& [name, state] : each.axes) {
            if (std::exchange(state.played, false)) state.device_value = state.value;
        }
    }
}

void Input::State::record(InputChange change, std::uint64_t on_frame) {
    change.frame = on_frame;
    if (observer) observer(change);
    change.frame -= recorded_from;
    if (recorded && on_frame >= recorded_from) recorded->changes.push_back(std::move(change));
}

bool Input::State::apply(const InputChange& change) {
    PlayerInput& target = player(change.player);
    switch (change.kind) {
    case Kind::press:
    case Kind::release: {
        const auto found = target.actions.find(change.name);
        if (found == target.actions.end()) return true; // unbound since it was queued
        ActionState& state = found->second;
        if (state.changed) return false;
        if (state.down == (change.kind == Kind::press)) return true;
        state.down = !state.down;
        state.changed = true;
        break;
    }
    case Kind::axis: {
        const auto found = target.axes.find(change.name);
        if (found == target.axes.end()) return true;
        found->second.value = change.value;
        break;
    }
    case Kind::pointer: pointer = change.value; break;
    case Kind::window: window_size = change.value; break;
    case Kind::fill_window: fills_window = true; break;
    case Kind::text:
        if (!edited_area) {
            text += change.name;
            text_unrecorded = true;
            return true;
        }
        edits.push_back({Edit::type, change.name});
        break;
    case Kind::edit:
        if (!edited_area) return true;
        edits.push_back({change.edit, change.name});
        break;
    case Kind::key_name: key_names[std::get<Key>(change.control)] = change.name; break;
    case Kind::control:
        if (control) return true;
        control = change.control;
        break;
    }
    if (recorded || observer) record(change, frame);
    return true;
}

void Input::press(std::string_view action, int player) {
    state_->action(action, player);
    state_->queue_action(action, player, true);
}

void Input::release(std::string_view action, int player) {
    state_->action(action, player);
    state_->queue_action(action, player, false);
}

void Input::set_axis(std::string_view name, glm::vec2 value, int player) {
    state_->axis(name, player);
    queue({.kind = InputChange::Kind::axis, .player = player, .name = std::string(name), .value = value});
}

void Input::set_window_size(glm::vec2 size) {
    std::erase_if(state_->queue, [](const InputChange& change) { return change.kind == InputChange::Kind::window; });
    if (size != state_->window_size) queue({.kind = InputChange::Kind::window, .value = size});
}

void Input::fill_window() {
    constexpr auto kind = InputChange::Kind::fill_window;
    if (state_->fills_window || std::ranges::count(state_->queue, kind, &InputChange::kind) > 0) return;
    queue({.kind = kind});
}

void Input::feed(const DeviceEvent& event) {
    if (playing()) return;
    const auto beside = ArenaScope::beside(this);
    using Kind = InputChange::Kind;
    if (const auto* typed = std::get_if<device::TextTyped>(&event))
        return state_->queue.push_back({.kind = Kind::text, .name = typed->text});
    if (const auto* edited = std::get_if<device::TextEdited>(&event))
        return state_->queue.push_back({.kind = Kind::edit, .name = edited->edit.text, .edit = edited->edit.kind});
    if (const auto* named = std::get_if<device::KeyNamed>(&event))
        return state_->queue.push_back({.kind = Kind::key_name, .name = named->name, .control = named->key});
    const bool is_click = std::holds_alternative<device::MouseChanged>(event);
    if (is_click || std::holds_alternative<device::MouseMoved>(event)) {
        if (state_->clicked) return state_->after_click.push_back(event);
        state_->clicked = is_click;
    }
    if (std::holds_alternative<device::FocusLost>(event)) state_->after_click.clear();
    state_->devices.apply(event, [this](Control control, std::size_t pad) { state_->queue_presses(control, pad); });
    if (std::holds_alternative<device::MouseMoved>(event)) return;
    state_->queue_releases();
    state_->take_axes_back();
}

void Input::play(Recording recording) {
    state_->own_recording = std::move(recording);
    state_->followed = nullptr;
    state_->played_from = state_->frame;
}

void Input::follow(const Recording& recording) {
    State& state = *state_;
    state.followed = &recording;
    state.played_from = 0;
    // As if all that is held had come from the recording.
    state.devices = {};
    state.device_pointer = {};
    for (detail::PlayerInput& player : state.players) {
        for (auto& [name, action] : player.actions) action.device_down = action.down;
        for (auto& [name, axis] : player.axes) {
            axis.device_value = {};
            axis.played = true;
        }
    }
}

bool Input::settled() const {
    return state_->queue.empty() && state_->after_click.empty();
}

void Input::queue(const InputChange& change) {
    const auto beside = ArenaScope::beside(this);
    state_->player(change.player);
    state_->queue.push_back(change);
}

void Input::assign(const Input& other) {
    *state_ = *other.state_;
}

bool Input::playing() const {
    return state_->frame - state_->played_from < state_->played().frames;
}

void Input::observe(std::function<void(const InputChange&)> observer) {
    state_->observer = std::move(observer);
}

void Input::start_recording() {
    state_->recorded.emplace();
    state_->recorded_from = state_->frame;
}

Recording Input::recorded() const {
    if (!state_->recorded) throw Error("Input: nothing is recorded before start_recording()");
    Recording recording = *state_->recorded;
    recording.frames = state_->frame - state_->recorded_from;
    return recording;
}

void Input::advance() {
    State& state = *state_;
    for (detail::PlayerInput& player : state.players) {
        for (auto& [name, action] : player.actions) {
            action.changed = false;
            action.consumed &= action.down;
        }
        for (auto& [name, axis] : player.axes) axis.consumed = false;
    }
    state.text.clear();
    state.text_unrecorded = false;
    state.text_asked = false;
    state.edits.clear();
    state.control.reset();

    state.queue_played_changes();
    state.queue_analog_changes();
    std::size_t waiting = 0;
    for (InputChange& change : state.queue) {
        if (!state.apply(change)) std::swap(state.queue[waiting++], change);
    }
    state.queue.resize(waiting);
    state.edited_area.reset();
    ++state.frame;

    state.clicked = false;
    std::size_t fed = 0;
    while (fed < state.after_click.size() && !state.clicked) feed(state.after_click[fed++]);
    state.after_click.erase(state.after_click.begin(), state.after_click.begin() + static_cast<std::ptrdiff_t>(fed));
}

} // namespace septet

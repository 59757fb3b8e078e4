#include <septet/engine/input/input.hpp>

#include <septet/engine/base/error.hpp>

#include "input/device_state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

namespace septet {
namespace {

struct ActionState {
    bool down = false;
    bool changed = false;     ///< In this step.
    bool consumed = false;    ///< Hidden until the step after its release.
    bool device_down = false; ///< As last queued for a device.
    bool late_press = false;  ///< Held over from a step in which time stood still.
    bool late_release = false;

    void consume(bool showing_late) {
        const bool late = showing_late && std::exchange(late_press, false);
        consumed |= down && (changed || late);
    }
};

struct AxisState {
    glm::vec2 value{};
    glm::vec2 device_value{};
    bool played = false; ///< A recording set it last.
    bool consumed = false;
};

struct PlayerInput {
    Bindings bindings;
    std::map<std::string, ActionState, std::less<>> actions;
    std::map<std::string, AxisState, std::less<>> axes;
};

template <class Map> auto& named_input(Map& map, std::string_view name, const char* kind) {
    const auto found = map.find(name);
    if (found != map.end()) return found->second;
    std::vector<std::string> known;
    known.reserve(map.size());
    for (const auto& entry : map) known.push_back(entry.first);
    throw Error(fmt::format("no input {} \"{}\"{}", kind, name, did_you_mean(name, known)));
}

/// Gives `states` just the keys of `bindings`, keeping the states of those that stay.
template <class States, class Names> void match_keys(States& states, const Names& bindings) {
    std::erase_if(states, [&](const auto& state) { return !bindings.contains(state.first); });
    for (const auto& binding : bindings) states.try_emplace(binding.first);
}

bool binds(const ActionBinding& binding, Control control, bool own_pad) {
    const auto in = [&]<class T>(const std::vector<T>& controls) {
        const T* wanted = std::get_if<T>(&control);
        return wanted != nullptr && std::find(controls.begin(), controls.end(), *wanted) != controls.end();
    };
    return in(binding.keys) || in(binding.mouse) || (own_pad && in(binding.pad));
}

bool share_a_control(const ActionBinding& a, const ActionBinding& b) {
    const auto share = [](const auto& some, const auto& others) {
        return std::ranges::find_first_of(some, others) != some.end();
    };
    return share(a.keys, b.keys) || share(a.pad, b.pad) || share(a.mouse, b.mouse);
}

} // namespace

/// Devices, recordings and tests all queue the same changes, and only `advance` applies them. So what is recorded is
/// exactly what the game saw.
struct Input::State {
    using Kind = InputChange::Kind;

    std::shared_ptr<IInputProvider> provider;
    std::array<PlayerInput, max_players> players;
    glm::vec2 pointer{};
    glm::vec2 window_size{};
    bool fills_window = false;
    std::string text;
    std::atomic<bool> text_unrecorded{false}; ///< Atomic, since a parallel loop may be the first to ask for it.
    std::atomic<bool> text_asked{false};
    std::optional<Rect> edited_area; ///< Set from `edit_text` until the next step begins.
    std::vector<TextEdit> edits;
    std::map<Key, std::string> key_names;
    std::optional<Control> control;
    bool listening = false;
    bool showing_late = false;

    detail::DeviceState devices;
    glm::vec2 device_pointer{};
    bool clicked = false; ///< A mouse button has changed since the last step.
    std::vector<DeviceEvent>
        after_click; ///< What the mouse did next. It waits, so that the click lands where it was made.
    std::vector<InputChange> queue;
    std::uint64_t frame = 0;
    Recording played;
    std::size_t next_played = 0;
    std::uint64_t played_from = 0;
    std::optional<Recording> recorded;
    std::uint64_t recorded_from = 0;
    std::function<void(const InputChange&)> observer;

    PlayerInput& player(int index) {
        if (index < 0 || index >= max_players) {
            throw Error(fmt::format("there is no player {}; they count from 0 to {}", index, max_players - 1));
        }
        return players[static_cast<std::size_t>(index)];
    }
    ActionState& action(std::string_view name, int index) { return named_input(player(index).actions, name, "action"); }
    AxisState& axis(std::string_view name, int index) { return named_input(player(index).axes, name, "axis"); }

    void queue_action(std::string_view name, int index, bool down) {
        queue.push_back({.kind = down ? Kind::press : Kind::release, .player = index, .name = std::string(name)});
    }

    template <class Fn> void each_action(Fn fn) {
        for (int index = 0; index < max_players; ++index) {
            for (const auto& [name, binding] : player(index).bindings.actions)
                fn(index, name, binding, action(name, index));
        }
    }

    void queue_presses(Control pressed, std::size_t pad) {
        if (edited_area && std::holds_alternative<Key>(pressed)) return;
        if (listening) queue.push_back({.kind = Kind::control, .control = pressed});
        each_action([&](int index, const std::string& name, const ActionBinding& binding, ActionState& state) {
            if (state.device_down || !binds(binding, pressed, std::cmp_equal(index, pad))) return;
            state.device_down = true;
            queue_action(name, index, true);
        });
    }

    void queue_releases() {
        each_action([&](int index, const std::string& name, const ActionBinding& binding, ActionState& state) {
            if (!state.device_down || devices.is_down(binding, static_cast<std::size_t>(index))) return;
            state.device_down = false;
            queue_action(name, index, false);
        });
    }

    void queue_analog_changes() {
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

    void queue_played_changes() {
        while (next_played < played.changes.size() && played.changes[next_played].frame <= frame - played_from) {
            const InputChange& change = played.changes[next_played++];
            try {
                // Marked as the devices' doing, so that they let go of it when they take over.
                if (change.kind == Kind::press || change.kind == Kind::release) {
                    action(change.name, change.player).device_down = change.kind == Kind::press;
                }
                if (change.kind == Kind::axis) axis(change.name, change.player).played = true;
            } catch (const Error& error) {
                throw Error(fmt::format("{}:{}: {}", played.file, change.line, error.what()));
            }
            queue.push_back(change);
        }
    }

    /// A stick that a recording left tilted follows the real one from now on.
    void take_axes_back() {
        for (PlayerInput& each : players) {
            for (auto& [name, state] : each.axes) {
                if (std::exchange(state.played, false)) state.device_value = state.value;
            }
        }
    }

    void record(InputChange change, std::uint64_t on_frame) {
        change.frame = on_frame;
        if (observer) observer(change);
        change.frame -= recorded_from;
        if (recorded && on_frame >= recorded_from) recorded->changes.push_back(std::move(change));
    }

    /// False if it has to wait for a later step.
    bool apply(const InputChange& change) {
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
};

Input::Input(std::shared_ptr<IInputProvider> devices) : state_(std::make_unique<State>()) {
    state_->provider = std::move(devices);
    set_bindings(Bindings::defaults(), 0);
    const Bindings pad_only = Bindings::defaults(Keyboard::none);
    for (int player = 1; player < max_players; ++player) set_bindings(pad_only, player);
}

Input::~Input() = default;

bool Input::held(std::string_view action, int player) const {
    const ActionState& state = state_->action(action, player);
    return (state.down && !state.consumed) || (state_->showing_late && state.late_press);
}

bool Input::pressed(std::string_view action, int player) const {
    const ActionState& state = state_->action(action, player);
    return (state.down && state.changed && !state.consumed) || (state_->showing_late && state.late_press);
}

bool Input::released(std::string_view action, int player) const {
    const ActionState& state = state_->action(action, player);
    if (state_->showing_late && (state.late_press || state.late_release)) return !state.late_press && !state.down;
    return !state.down && state.changed && !state.consumed;
}

glm::vec2 Input::axis(std::string_view name, int player) const {
    const AxisState& state = state_->axis(name, player);
    if (state.consumed) return {};
    const glm::vec2 analog = state.value;
    const AxisBinding& binding = bindings(player).axes.find(name)->second;
    if (analog != glm::vec2(0)) {
        // The margin leaves a stick's own full tilt, which rounding may put just over 1, as it was recorded.
        const bool is_stick = binding.analog == Analog::left_stick || binding.analog == Analog::right_stick;
        return is_stick && glm::length(analog) > 1.0001F ? direction_of(analog) : analog;
    }
    const auto amount = [&](const std::string& action) {
        return !action.empty() && held(action, player) ? 1.0F : 0.0F;
    };
    return clamp_length(
        glm::vec2(amount(binding.right) - amount(binding.left), amount(binding.down) - amount(binding.up)), 1);
}

glm::vec2 Input::pointer() const {
    return state_->pointer;
}

bool Input::fills_window() const {
    return state_->fills_window;
}

glm::vec2 Input::window_size() const {
    return state_->window_size;
}

const std::string& Input::text() const {
    state_->text_asked = true;
    // What nothing has asked for may be a password, typed into the wrong window.
    if (state_->text_unrecorded.exchange(false))
        state_->record({.kind = InputChange::Kind::text, .name = state_->text}, state_->frame - 1);
    return state_->text;
}

void Input::edit_text(const Rect& area) {
    state_->edited_area = area;
}

std::span<const TextEdit> Input::edits() const {
    return state_->edits;
}

std::optional<Rect> Input::text_area() const {
    return state_->text_asked ? state_->edited_area.value_or(Rect{}) : state_->edited_area;
}

std::string_view Input::key_name(Key key) const {
    const auto found = state_->key_names.find(key);
    return found != state_->key_names.end() ? std::string_view(found->second) : std::string_view();
}

void Input::listen(bool on) {
    state_->listening = on;
}

std::optional<Control> Input::control() const {
    return state_->control;
}

void Input::consume() {
    for (PlayerInput& player : state_->players) {
        for (auto& [name, state] : player.actions) state.consume(state_->showing_late);
    }
}

void Input::consume(std::string_view action, int player) {
    const ActionState& own = state_->action(action, player);
    const auto& bound = bindings(player).actions;
    const ActionBinding& controls = bound.find(action)->second;
    for (auto& [name, state] : state_->player(player).actions) {
        if (&state == &own || share_a_control(controls, bound.find(name)->second)) state.consume(state_->showing_late);
    }
}

bool Input::is_down(std::string_view action, int player) const {
    return state_->action(action, player).down;
}

void Input::consume_axis(std::string_view name, int player) {
    state_->axis(name, player).consumed = true;
}

void Input::hold_over(bool afresh) {
    for (PlayerInput& player : state_->players) {
        for (auto& [name, state] : player.actions) {
            if (afresh) state.late_press = state.late_release = false;
            if (state.changed && !state.consumed) (state.down ? state.late_press : state.late_release) = true;
        }
    }
}

void Input::show_held_over(bool on) {
    state_->showing_late = on;
}

bool Input::pass_held_over() {
    bool left = false;
    for (PlayerInput& player : state_->players) {
        for (auto& [name, state] : player.actions) {
            state.late_release = std::exchange(state.late_press, false) && !state.down;
            left = left || state.late_release;
        }
    }
    return left;
}

void Input::rumble(float low, float high, float seconds, int player) {
    state_->player(player);
    if (state_->provider) state_->provider->rumble(player, low, high, seconds);
}

const Bindings& Input::bindings(int player) const {
    return state_->player(player).bindings;
}

void Input::set_bindings(Bindings bindings, int player) {
    PlayerInput& target = state_->player(player);
    for (const auto& [name, axis] : bindings.axes) {
        for (const std::string* action : {&axis.left, &axis.right, &axis.up, &axis.down}) {
            if (!action->empty()) named_input(bindings.actions, *action, "action");
        }
    }
    target.bindings = std::move(bindings);
    match_keys(target.actions, target.bindings.actions);
    match_keys(target.axes, target.bindings.axes);
}

void Input::bind(std::string_view action, const ActionBinding& binding) {
    for (int player = 0; player < max_players; ++player) {
        Bindings changed = bindings(player);
        ActionBinding& own = changed.actions[std::string(action)];
        own.pad = binding.pad;
        if (player == 0) own = binding;
        set_bindings(std::move(changed), player);
    }
}

void Input::split_keyboard() {
    for (const int player : {0, 1}) {
        Bindings changed = bindings(player);
        for (const auto& [name, half] :
             Bindings::defaults(player == 0 ? Keyboard::left_half : Keyboard::right_half).actions) {
            if (const auto own = changed.actions.find(name); own != changed.actions.end()) own->second.keys = half.keys;
        }
        set_bindings(std::move(changed), player);
    }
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
    state_->queue.push_back(
        {.kind = InputChange::Kind::axis, .player = player, .name = std::string(name), .value = value});
}

void Input::set_window_size(glm::vec2 size) {
    std::erase_if(state_->queue, [](const InputChange& change) { return change.kind == InputChange::Kind::window; });
    if (size != state_->window_size) state_->queue.push_back({.kind = InputChange::Kind::window, .value = size});
}

void Input::fill_window() {
    constexpr auto kind = InputChange::Kind::fill_window;
    if (state_->fills_window || std::ranges::count(state_->queue, kind, &InputChange::kind) > 0) return;
    state_->queue.push_back({.kind = kind});
}

void Input::feed(const DeviceEvent& event) {
    if (playing()) return;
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
    state_->played = std::move(recording);
    state_->next_played = 0;
    state_->played_from = state_->frame;
}

bool Input::playing() const {
    return state_->frame - state_->played_from < state_->played.frames;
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
    for (PlayerInput& player : state.players) {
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

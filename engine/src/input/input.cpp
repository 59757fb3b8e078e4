// What a game reads of the input, and its bindings.

#include "input/input_state.hpp"

#include <algorithm>

namespace septet {

using detail::ActionState;
using detail::AxisState;
using detail::named_input;
using detail::PlayerInput;

namespace {

/// Gives `states` just the keys of `bindings`, keeping the states of those that stay.
template <class States, class Names> void match_keys(States& states, const Names& bindings) {
    std::erase_if(states, [&](const auto& state) { return !bindings.contains(state.first); });
    for (const auto& binding : bindings) states.try_emplace(binding.first);
}

bool share_a_control(const ActionBinding& a, const ActionBinding& b) {
    const auto share = [](const auto& some, const auto& others) {
        return std::ranges::find_first_of(some, others) != some.end();
    };
    return share(a.keys, b.keys) || share(a.pad, b.pad) || share(a.mouse, b.mouse);
}

} // namespace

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

bool Input::listening() const {
    return state_->listening;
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

void Input::split_keyboard(bool on) {
    for (const int player : {0, 1}) {
        Bindings changed = bindings(player);
        auto& before = state_->player(player).keys_before_split;
        for (const auto& [name, half] :
             Bindings::defaults(player == 0 ? Keyboard::left_half : Keyboard::right_half).actions) {
            const auto own = changed.actions.find(name);
            if (own == changed.actions.end()) continue;
            const auto earlier = before.try_emplace(name, own->second.keys).first;
            own->second.keys = on ? half.keys : earlier->second;
        }
        if (!on) before.clear();
        set_bindings(std::move(changed), player);
    }
}

} // namespace septet

#pragma once

#include <septet/engine/input/input.hpp>

#include <septet/engine/base/error.hpp>

#include "input/device_state.hpp"

#include <fmt/format.h>

#include <atomic>

namespace septet {
namespace detail {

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
    std::map<std::string, std::vector<Key>> keys_before_split;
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

/// Atomic, since a parallel loop may be the first to set it.
struct SharedFlag : std::atomic<bool> {
    SharedFlag() : atomic(false) {}
    SharedFlag(const SharedFlag& other) : atomic(other.load()) {}
    SharedFlag& operator=(const SharedFlag& other) {
        store(other.load());
        return *this;
    }
    using atomic::operator=;
};

} // namespace detail

/// Devices, recordings and tests all queue the same changes, and only `advance` applies them. So what is recorded is
/// exactly what the game saw.
struct Input::State {
    using Kind = InputChange::Kind;
    using ActionState = detail::ActionState;
    using AxisState = detail::AxisState;
    using PlayerInput = detail::PlayerInput;

    std::shared_ptr<IInputProvider> provider;
    std::array<PlayerInput, max_players> players;
    glm::vec2 pointer{};
    glm::vec2 window_size{};
    bool fills_window = false;
    std::string text;
    detail::SharedFlag text_unrecorded;
    detail::SharedFlag text_asked;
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
    Recording own_recording;
    const Recording* followed = nullptr; ///< It is played in place of that.
    std::uint64_t played_from = 0;
    std::optional<Recording> recorded;
    std::uint64_t recorded_from = 0;
    std::function<void(const InputChange&)> observer;

    const Recording& played() const { return followed != nullptr ? *followed : own_recording; }
    PlayerInput& player(int index) {
        if (index < 0 || index >= max_players) {
            throw Error(fmt::format("there is no player {}; they count from 0 to {}", index, max_players - 1));
        }
        return players[static_cast<std::size_t>(index)];
    }
    ActionState& action(std::string_view name, int index) {
        return detail::named_input(player(index).actions, name, "action");
    }
    AxisState& axis(std::string_view name, int index) { return detail::named_input(player(index).axes, name, "axis"); }

    template <class Fn> void each_action(Fn fn) {
        for (int index = 0; index < max_players; ++index) {
            for (const auto& [name, binding] : player(index).bindings.actions)
                fn(index, name, binding, action(name, index));
        }
    }

    void queue_action(std::string_view name, int index, bool down);
    void queue_presses(Control pressed, std::size_t pad);
    void queue_releases();
    void queue_analog_changes();
    void queue_played_changes();
    /// A stick that a recording left tilted follows the real one from now on.
    void take_axes_back();
    void record(InputChange change, std::uint64_t on_frame);
    /// False if it has to wait for a later step.
    bool apply(const InputChange& change);
};

} // namespace septet

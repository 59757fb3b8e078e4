#pragma once

#include <septet/engine/input/bindings.hpp>
#include <septet/engine/platform/input_provider.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace septet {

struct InputChange;
struct Recording;
namespace detail {
class Clock;
}

/// Named actions and axes for each player, as they stand during one step. Players count from 0.
/// An unknown name or player throws. An action changes at most once a step, so no press is lost, however short.
class Input {
public:
    /// `devices` is only used for rumble, and may be null.
    explicit Input(std::shared_ptr<IInputProvider> devices = nullptr);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    bool held(std::string_view action, int player = 0) const;
    /// True for one step.
    bool pressed(std::string_view action, int player = 0) const;
    bool released(std::string_view action, int player = 0) const;
    /// Positive is right and down. From sticks and actions it is at most 1 long.
    glm::vec2 axis(std::string_view name, int player = 0) const;
    /// The mouse, in the pixels of the topmost scene's `Screen`.
    glm::vec2 pointer() const;
    /// The size of the window, for a `Screen` that follows its shape. Zero until the game has had such a screen in one.
    glm::vec2 window_size() const;
    /// Whether a scene that wants `FillWindow` has been in a window. It is input, so that a replay does the same.
    bool fills_window() const;
    /// What was typed for this step, in UTF-8. Text input is on, and typing is recorded, only while each step asks.
    const std::string& text() const;
    /// For a text field, in each step in which it is being edited: in the next, keys fire no actions, and what they do
    /// is in `edits` and not in `text`. An input method shows its candidates beside `area` of the screen.
    void edit_text(const Rect& area);
    std::span<const TextEdit> edits() const;
    /// The place of the text that the last step wanted typed, if it wanted any.
    std::optional<Rect> text_area() const;
    /// What the player's layout has on that key. Empty if it is as on a US keyboard.
    std::string_view key_name(Key key) const;

    /// For a menu that rebinds: while it listens, `control` gives the key or button that went down for this step.
    void listen(bool on);
    bool listening() const;
    std::optional<Control> control() const;

    /// Hides every press of this step until its release, as a menu does with the press that closes it.
    void consume();
    /// The same for one action, with those that share a key or a button with it and were pressed in this step too.
    void consume(std::string_view action, int player = 0);
    /// Whether it is held, also if it has been consumed: for whoever consumed it.
    bool is_down(std::string_view action, int player = 0) const;
    /// The axis is zero for the rest of this step.
    void consume_axis(std::string_view name, int player = 0);
    /// Strengths of the slow and the fast motor, from 0 to 1.
    void rumble(float low, float high, float seconds, int player = 0);

    /// At first player 0 has the whole keyboard, and each player has a pad.
    const Bindings& bindings(int player = 0) const;
    void set_bindings(Bindings bindings, int player = 0);
    /// Defines or rebinds an action: its keys and mouse buttons for player 0, and its pad buttons for everyone.
    void bind(std::string_view action, const ActionBinding& binding);
    /// Gives the default actions of player 0 the left half of the keyboard, and those of player 1 the right.
    void split_keyboard();

    /// Input by hand, as in a test. The next step sees it.
    void press(std::string_view action, int player = 0);
    void release(std::string_view action, int player = 0);
    void set_axis(std::string_view name, glm::vec2 value, int player = 0);
    void set_window_size(glm::vec2 size);
    void fill_window();

    /// Input from a device. The caller maps a mouse position to screen pixels first. Ignored while a recording plays.
    void feed(const DeviceEvent& event);
    /// Takes input from the recording until it ends, and then from the devices again. It replaces any before it.
    void play(Recording recording);
    /// The same for a recording that is not copied, and whose frames count from this object's first step. It forgets
    /// how the devices stand.
    void follow(const Recording& recording);
    bool playing() const;
    /// One change as a recording holds it, whatever its frame. An unknown action or axis is ignored.
    void queue(const InputChange& change);
    /// Whether no change waits for the next step.
    bool settled() const;
    /// Becomes a copy of the other.
    void assign(const Input& other);
    /// Tells `observer` of every change that a recording would hold, before the game sees it, and keeps none. Frames
    /// count from this object's first step. It replaces any observer before it.
    void observe(std::function<void(const InputChange&)> observer);
    /// Keeps every change from now on in memory, for `recorded()`.
    void start_recording();
    /// The changes and the number of frames; the caller adds the seed and the saves.
    Recording recorded() const;

    /// Moves on to the next step. A state stack calls it, or else the scene.
    void advance();

private:
    friend class detail::Clock;

    // For a scene whose time stands still, so that its systems lose no press.

    /// Keeps this step's presses and releases. `afresh` first drops those that another scene has left.
    void hold_over(bool afresh);
    /// Whether what is kept counts as happening in this step.
    void show_held_over(bool on);
    /// Drops what has been shown. True if the release of a tap is left for the next step.
    bool pass_held_over();

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace septet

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

/// The named actions and axes of each player, as they are during one step. Players count from 0. An unknown name or
/// player throws. An action changes at most once a step, so no press is lost, however short.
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
    /// The size of the window, for a `Screen` that follows its shape. Zero until such a screen has been shown in a
    /// window.
    glm::vec2 window_size() const;
    /// Whether a scene that wants `FillWindow` has been shown in a window. This is recorded, so that a replay does the
    /// same.
    bool fills_window() const;
    /// What was typed for this step, in UTF-8. Text input is on, and typing is recorded, only while the game calls this
    /// in every step.
    const std::string& text() const;
    /// A text field calls this in each step in which it is being edited. In the following step keys fire no actions,
    /// and typing arrives in `edits` and not in `text`. An input method shows its candidates beside `area` of the
    /// screen.
    void edit_text(const Rect& area);
    std::span<const TextEdit> edits() const;
    /// Where on the screen the last step wanted text to be typed. Empty if it wanted no text.
    std::optional<Rect> text_area() const;
    /// The key's label in the player's keyboard layout. Empty if it is the same as on a US keyboard.
    std::string_view key_name(Key key) const;

    /// For a menu that rebinds: while it listens, `control` gives the key or button that went down for this step.
    void listen(bool on);
    bool listening() const;
    std::optional<Control> control() const;

    /// Hides every press of this step until its release, as a menu does with the press that closes it.
    void consume();
    /// The same for one action, and for other actions that share a key or a button with it and were pressed in this
    /// step.
    void consume(std::string_view action, int player = 0);
    /// As `held`, but also true for a consumed press. It is for the code that consumed the press.
    bool is_down(std::string_view action, int player = 0) const;
    /// The axis is zero for the rest of this step.
    void consume_axis(std::string_view name, int player = 0);
    /// Vibrates the player's gamepad. `low` and `high` are the strengths of the slow and the fast motor, from 0 to 1.
    void rumble(float low, float high, float seconds, int player = 0);

    /// At first player 0 has the whole keyboard, and each player has a pad.
    const Bindings& bindings(int player = 0) const;
    void set_bindings(Bindings bindings, int player = 0);
    /// Defines or rebinds an action: its keys and mouse buttons for player 0, and its pad buttons for everyone.
    void bind(std::string_view action, const ActionBinding& binding);
    /// Gives the default actions of player 0 the left half of the keyboard, and those of player 1 the right.
    /// That lasts from scene to scene, until `split_keyboard(false)` gives those actions their earlier keys back.
    void split_keyboard(bool on = true);

    /// Simulated input, as in a test. The next step sees it.
    void press(std::string_view action, int player = 0);
    void release(std::string_view action, int player = 0);
    void set_axis(std::string_view name, glm::vec2 value, int player = 0);
    void set_window_size(glm::vec2 size);
    void fill_window();

    /// Input from a device. The caller maps a mouse position to screen pixels first. Ignored while a recording plays.
    void feed(const DeviceEvent& event);
    /// Takes input from the recording until it ends, and then from the devices again. It replaces any earlier
    /// recording.
    void play(Recording recording);
    /// As `play`, but does not copy the recording, and counts its frames from this object's first step. It forgets the
    /// state of the devices.
    void follow(const Recording& recording);
    bool playing() const;
    /// Queues one change for the next step, and ignores the change's frame. An unknown action or axis is ignored.
    void queue(const InputChange& change);
    /// True if no change is queued for the next step.
    bool settled() const;
    /// Becomes a copy of the other.
    void assign(const Input& other);
    /// Calls `observer` with every change that a recording would hold, before the game sees it, and stores nothing.
    /// Frames count from this object's first step. It replaces any earlier observer.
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

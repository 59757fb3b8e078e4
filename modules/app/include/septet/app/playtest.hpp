#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/engine/levels/start_place.hpp>
#include <septet/engine/states/state_stack.hpp>

#include <memory>
#include <span>
#include <string>

namespace septet {

struct PlaytestOptions {
    std::string assets = "."; ///< The game's folder of assets.
    /// An input file that plays as the game steps. The game starts from the file's seed and saves, but not its flags.
    std::string input{};
    std::optional<std::uint64_t> seed{}; ///< By default the input file's, or else 0.
    StartPlace start{};                  ///< Where to start, as `--map` and `--spawn` give it.
    glm::ivec2 window_size{960, 540};    ///< The size of screenshots.
    int steps_a_second = 60;
};

/// Plays a whole game in a test, as `run` would headless, with its saves in memory. It works with any test framework:
///
///     septet::Playtest game(set_up, {.assets = "assets"});
///     game.press("right");
///     game.step(30);
///     CHECK(game.scene().find_named("hero")->position.x > 50);
///     CHECK(game.screenshot_difference("tests/walked.png") == "");
class Playtest {
public:
    /// A moment of one `Playtest`, which `restore` can go back to any number of times.
    class Snapshot {
    private:
        friend class Playtest;
        std::shared_ptr<const void> branch_;
    };

    /// Runs the setup. An exception from the game, here or in a step, reaches the caller.
    explicit Playtest(StateSetup setup, const PlaytestOptions& options = {});
    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;
    ~Playtest();

    /// These give input to the next step, and drop any input that was still to be played. Players count from 0.
    void press(std::string_view action, int player = 0);
    void release(std::string_view action, int player = 0);
    void set_axis(std::string_view name, glm::vec2 value, int player = 0);
    /// Moves the mouse to a position in the pixels of the scene's `Screen`.
    void point(glm::vec2 position);
    /// Presses the action for one step, and releases it for one more step.
    void tap(std::string_view action, int player = 0);
    /// Clicks the widget or menu item with that id or label, in two steps. Throws if there is none to click.
    void click(std::string_view label);
    /// Drags one widget onto another, in a few steps.
    void drag(std::string_view label, std::string_view onto);
    /// Types text or presses an editing key, in one step.
    void type(std::string_view text);
    void type(Edit key);

    /// Makes that many steps. Returns false if the game ended first.
    bool step(std::uint64_t frames = 1);
    /// Steps until `done` returns true, asking it before each step. Returns false if the game ends first, or `seconds`
    /// of game time pass.
    bool step_until(FunctionRef<bool()> done, float seconds = 60);
    /// Goes to any frame up to `last_frame`. After going back, keep no reference to a scene or an entity.
    void seek(std::uint64_t frame);
    std::uint64_t frame() const;
    /// The latest frame whose input is known.
    std::uint64_t last_frame() const;

    /// Keeps this moment for `restore`. Throws if the test does not link `rollback`, or has made a change to the game
    /// that allocates memory, other than through `edit`.
    Snapshot snapshot();
    /// Goes back to that moment, with its input and saves. Keep no reference to anything made since. Throws if the
    /// snapshot is of another `Playtest`, or from before a `seek` that had to start the game again.
    void restore(const Snapshot& snapshot);
    /// Calls `change` with the topmost scene. As in a system, the memory that `change` allocates is part of snapshots.
    void edit(FunctionRef<void(Scene&)> change);

    /// The topmost scene, which is the one that `--dump` writes. Throws if there is none.
    Scene& scene();
    /// Every warning that the game has given.
    std::span<const std::string> warnings() const;
    /// The play so far. Its `to_text` is a file for `--input`.
    Recording recording() const;

    /// What a window would show now, from the real renderer.
    Image screenshot();
    /// Compares a screenshot with a PNG file. The result is empty if no channel of any pixel differs by more than
    /// `tolerance`. Otherwise, or if the file is missing, the result is a message, and the screenshot is written beside
    /// the file as `NAME.new.png`.
    std::string screenshot_difference(const std::string& file, int tolerance = 2);

private:
    struct Parts;
    glm::vec2 point_of(std::string_view label);

    std::unique_ptr<Parts> parts_;
};

} // namespace septet

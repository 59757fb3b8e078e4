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
    /// An input file, whose seed and saves the game starts from, and which plays as it steps. Its flags play no part.
    std::string input{};
    std::optional<std::uint64_t> seed{}; ///< By default the input file's, or else 0.
    StartPlace start{};                  ///< As `--map` and `--spawn`.
    glm::ivec2 window_size{960, 540};    ///< Of screenshots.
    int steps_a_second = 60;
};

/// A whole game in a test, as `run` would play it headless, with its saves in memory. It needs no test framework:
///
///     septet::Playtest game(set_up, {.assets = "assets"});
///     game.press("right");
///     game.step(30);
///     CHECK(game.scene().find_named("hero")->position.x > 50);
///     CHECK(game.screenshot_difference("tests/walked.png") == "");
class Playtest {
public:
    /// A moment of one game, to come back to any number of times.
    class Snapshot {
    private:
        friend class Playtest;
        std::shared_ptr<const void> branch_;
    };

    /// Runs the setup. Here and in each step, what the game throws is passed on.
    explicit Playtest(StateSetup setup, const PlaytestOptions& options = {});
    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;
    ~Playtest();

    /// The next step sees it. Any input that was still to be played is dropped. Players count from 0.
    void press(std::string_view action, int player = 0);
    void release(std::string_view action, int player = 0);
    void set_axis(std::string_view name, glm::vec2 value, int player = 0);
    /// Moves the mouse to a point of the screen, in its pixels.
    void point(glm::vec2 position);
    /// Presses for one step, and lets go for one more.
    void tap(std::string_view action, int player = 0);
    /// Clicks the widget or the menu's item with that label, in two steps. Throws if none can be clicked.
    void click(std::string_view label);
    /// Drags one widget onto another, in a few steps.
    void drag(std::string_view label, std::string_view onto);
    /// Types a text or presses a key of editing, in one step.
    void type(std::string_view text);
    void type(Edit key);

    /// False if the game has ended before it could make them all.
    bool step(std::uint64_t frames = 1);
    /// Steps until `done` says yes, which it is first asked at once. False if it has not when the game or the time
    /// ends.
    bool step_until(FunctionRef<bool()> done, float seconds = 60);
    /// Goes to any frame up to `last_frame`. Going back makes new scenes, so keep no reference to an old one.
    void seek(std::uint64_t frame);
    std::uint64_t frame() const;
    /// The latest frame whose input is known.
    std::uint64_t last_frame() const;

    /// The test must link `rollback`. Throws if the test has allocated for the game other than through `edit`.
    Snapshot snapshot();
    /// Goes back to that moment, with its input and saves. Keep no reference to what was made since.
    void restore(const Snapshot& snapshot);
    /// Calls `change` with the topmost scene, as a system would be called: what it allocates is the game's.
    void edit(FunctionRef<void(Scene&)> change);

    /// The topmost scene, as `--dump` has it. Throws if there is none.
    Scene& scene();
    /// All that the game has warned of.
    std::span<const std::string> warnings() const;
    /// The play so far. Its `to_text` is a file for `--input`.
    Recording recording() const;

    /// What a window would show now, from the real renderer.
    Image screenshot();
    /// Empty if no channel of any pixel is further than `tolerance` from the PNG file's. If one is, or there is no such
    /// file, this says so, and leaves the picture beside it as `NAME.new.png`, to be looked at and perhaps adopted.
    std::string screenshot_difference(const std::string& file, int tolerance = 2);

private:
    struct Parts;
    glm::vec2 point_of(std::string_view label);

    std::unique_ptr<Parts> parts_;
};

} // namespace septet

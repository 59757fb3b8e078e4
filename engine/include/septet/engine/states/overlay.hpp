#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/platform/input_provider.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace septet {

class IRenderer;
class IRenderTarget;
class StateStack;

/// The run of a game, as a tool controls it.
class IPlayback {
public:
    virtual ~IPlayback() = default;

    /// Going back in time may make a new stack, so ask again in each drawn frame, and keep no pointer into it.
    virtual StateStack& states() = 0;

    virtual bool paused() const = 0;
    virtual void set_paused(bool on) = 0;
    /// Pauses, and makes one step before the next frame is drawn.
    virtual void step_once() = 0;
    /// Seconds of game time for each real second. `dt` stays as it is.
    virtual float time_scale() const = 0;
    virtual void set_time_scale(float scale) = 0;

    /// The latest frame whose input is known.
    virtual std::uint64_t last_frame() const = 0;
    /// Goes to a frame up to `last_frame` by replay, from the nearest snapshot if there is one. That may take several
    /// drawn frames, and has no sound or saving. While a replay from the start is under way, `states` is the old stack.
    /// The recorded input then plays on, until the player presses something.
    virtual void seek(std::uint64_t frame) = 0;
    /// Whether it has snapshots, so that a seek has little to replay.
    virtual bool seeks_at_once() const { return false; }
    /// From 0 to 1 while it seeks.
    virtual std::optional<float> seek_progress() const = 0;

    /// Call after changing the game by other means than input, since a replay will not repeat that.
    virtual void mark_edited() = 0;
    virtual bool edited() const = 0;

    /// What is wrong with the files that could not be reloaded, a message for each.
    virtual std::span<const std::string> problems() const = 0;
};

/// A pane in which an overlay shows the game.
struct GameView {
    IRenderTarget* target = nullptr; ///< The game is drawn into this, and the overlay draws it.
    Rect area{};                     ///< Where, in the drawable's pixels.
};

/// A tool that is drawn over a game and sees the devices before it does.
class IOverlay {
public:
    virtual ~IOverlay() = default;

    /// While the overlay is open the mouse is free, even if the game has captured it.
    virtual bool is_open() const = 0;
    /// True keeps the event from the game, unless it is a release. The mouse is in the drawable's pixels.
    virtual bool handle(const DeviceEvent& event) = 0;
    /// Whether the systems' `debug_draw` should run in the next drawn frame.
    virtual bool wants_debug_draw() const = 0;
    /// For the next drawn frame. With none, the game fills the window.
    virtual std::optional<GameView> game_view() const { return {}; }
    /// Once a drawn frame, between steps and after the game is drawn. `seconds` is the real time since the last call.
    virtual void draw(IPlayback& playback, IRenderer& renderer, float seconds) = 0;
};

} // namespace septet

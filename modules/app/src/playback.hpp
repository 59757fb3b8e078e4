#pragma once

#include "fixed_timestep.hpp"
#include "timeline.hpp"

#include <septet/engine/states/match.hpp>
#include <septet/engine/states/overlay.hpp>

#include <chrono>
#include <deque>

namespace septet::detail {

struct PlaybackOptions {
    std::optional<std::uint64_t> frames{}; ///< The game ends on this frame, once it has sought.
    std::deque<std::uint64_t> seeks{};     ///< Frames to go to in turn, first of all.
    bool (*reload)(Assets&) = nullptr;     ///< Called about ten times a second.
    IMatch* match = nullptr;               ///< It takes the timeline over when it starts.
    bool only_match = false;               ///< Nothing steps before that, and a failure in the lobby is an error.
};

/// Moves a timeline on as time passes, and as a tool asks.
class Playback final : public IPlayback {
public:
    static constexpr float max_time_scale = 64;
    /// A run of so many frames is a script's, which nobody may be watching. It waits this long for a broken file.
    static constexpr double max_scripted_wait_seconds = 5;

    /// Before the timeline begins, so that nothing is heard of a setup that a seek follows.
    Playback(Timeline& timeline, PlaybackOptions options);

    /// Does what is due after so many real seconds: steps, or a slice of a seek. False once the game has ended.
    bool advance(double seconds);
    /// For a run with no clock: one step, or a slice of a seek.
    bool advance();
    /// While this is on, a step that throws after an edit or a reload only pauses the game, and is a problem until a
    /// step goes well. The next reload lets it try again.
    void catch_errors_after_edits(bool on) { catches_errors_ = on; }
    /// Calls `draw`, and catches its errors in the same way. The game need not pause for those.
    void try_drawing(FunctionRef<void()> draw);
    /// Takes down the message about a save that was not written.
    void hide_save_notice();
    float alpha() const;
    /// Null unless a match has started, or nothing else is played.
    IMatch* match() const;
    /// What the devices are to feed.
    Input& device_input() const;
    Timeline& timeline() const { return timeline_; }

    StateStack& states() override { return timeline_.states(); }
    bool paused() const override { return paused_; }
    void set_paused(bool on) override;
    void step_once() override;
    float time_scale() const override { return time_scale_; }
    void set_time_scale(float scale) override;
    std::uint64_t last_frame() const override { return timeline_.last_frame(); }
    void seek(std::uint64_t frame) override;
    bool seeks_at_once() const override { return timeline_.has_keyframes(); }
    std::optional<float> seek_progress() const override;
    void mark_edited() override { timeline_.mark_edited(); }
    bool edited() const override { return timeline_.edited(); }
    std::span<const std::string> problems() const override { return problems_; }

private:
    bool waiting() const { return !timeline_.states().waiting_error().empty(); }
    bool at_last_frame() const { return options_.frames && timeline_.frame() >= *options_.frames && !waiting(); }
    bool step();
    bool advance_match(double seconds, int steps);
    void seek_a_slice();
    void reload(double seconds);
    void list_problems();

    Timeline& timeline_;
    PlaybackOptions options_;
    FixedTimestep timestep_;
    bool paused_ = false;
    int steps_asked_ = 0;
    float time_scale_ = 1;
    bool just_sought_ = false;
    double since_reload_ = 0;
    std::chrono::steady_clock::time_point match_advanced_ = std::chrono::steady_clock::now();
    double waited_ = 0;
    double save_notice_seconds_ = 0;
    bool catches_errors_ = false;
    std::string step_problem_;
    std::string draw_problem_;
    std::string seek_problem_;
    std::vector<std::string> problems_;
};

} // namespace septet::detail

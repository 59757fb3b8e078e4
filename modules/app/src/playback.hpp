#pragma once

#include "pacer.hpp"
#include "timeline.hpp"

#include <septet/engine/states/overlay.hpp>

#include <deque>

namespace septet::detail {

struct PlaybackOptions {
    std::optional<std::uint64_t> frames{}; ///< The game ends on this frame, once it has sought.
    std::deque<std::uint64_t> seeks{};     ///< Frames to go to in turn, first of all.
    bool (*reload)(Assets&) = nullptr;     ///< Called about ten times a second.
};

/// Moves a timeline on as time passes, and as a tool asks.
class Playback final : public IPlayback {
public:
    static constexpr float max_time_scale = 64;

    /// Before the timeline begins, so that nothing is heard of a setup that a seek follows.
    Playback(Timeline& timeline, PlaybackOptions options);

    /// Does what is due after so many real seconds: steps, or a slice of a seek. False once the game has ended.
    bool advance(double seconds);
    /// For a run with no clock: one step, or a slice of a seek.
    bool advance();
    /// While this is on, a step that throws after an edit or a reload only pauses the game, and is a problem until one
    /// goes well. The next reload lets it try again.
    void forgive_edits(bool on) { forgiving_ = on; }
    /// Calls `draw`, and forgives it in the same way. The game need not pause for that.
    void draw_forgiving(FunctionRef<void()> draw);
    float alpha() const { return pacer_.alpha(); }

    StateStack& states() override { return timeline_.states(); }
    bool paused() const override { return paused_; }
    void set_paused(bool on) override;
    void step_once() override;
    float time_scale() const override { return time_scale_; }
    void set_time_scale(float scale) override;
    std::uint64_t last_frame() const override { return timeline_.last_frame(); }
    void seek(std::uint64_t frame) override;
    std::optional<float> seek_progress() const override;
    void mark_edited() override { timeline_.mark_edited(); }
    bool edited() const override { return timeline_.edited(); }
    std::span<const std::string> problems() const override { return problems_; }

private:
    bool at_last_frame() const { return options_.frames && timeline_.frame() >= *options_.frames; }
    bool step();
    void seek_a_slice();
    void reload(double seconds);
    void list_problems();

    Timeline& timeline_;
    PlaybackOptions options_;
    Pacer pacer_;
    bool paused_ = false;
    int steps_asked_ = 0;
    float time_scale_ = 1;
    bool just_sought_ = false;
    double since_reload_ = 0;
    bool forgiving_ = false;
    std::string step_problem_;
    std::string draw_problem_;
    std::string seek_problem_;
    std::vector<std::string> problems_;
};

} // namespace septet::detail

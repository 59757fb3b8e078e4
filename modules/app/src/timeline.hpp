#pragma once

#include "game_run.hpp"

namespace septet::detail {

/// A game's play, with all of its input, so that it can go to any frame. To go back, a new run replays the input.
/// The old run stays until the new one has arrived, so a replay that fails loses nothing.
class Timeline {
public:
    /// `start` has the seed, flags and saves that the game starts from, and any input that is known beforehand.
    Timeline(RunContext context, Recording start, StateSetup setup);
    /// Over a stack that a program has made itself. It has no run, so it only steps, and cannot seek or record.
    explicit Timeline(StateStack& states) : context_{states.services()}, borrowed_(&states) {}
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Runs the game's setup. A seek may be asked for before.
    void begin();
    /// Begins again with a new session, in place of a first setup that has failed.
    void restart();
    /// Null over a program's own stack.
    Run* run() const { return run_.get(); }
    /// The run that steps, which is another while it goes back.
    Run& stepping_run() const { return rewind_ ? *rewind_ : *run_; }
    StateStack& states() const { return run_ ? run_->states() : *borrowed_; }
    /// The real one, whatever the run has asked of it.
    IWindow& window() const { return *context_.services.window; }
    std::uint64_t frame() const { return states().frame(); }
    std::uint64_t last_frame() const { return std::max(known_.frames, frame()); }
    /// False if the game has ended. Not while it seeks.
    bool step() { return run_ ? step(*run_) : borrowed_->step(); }

    /// Throws past `last_frame`.
    void seek(std::uint64_t frame);
    bool seeking() const { return target_.has_value(); }
    float seek_progress() const;
    /// Replays until it arrives, or `enough` says so after a step. If it throws on the way back, it stays where it was.
    void continue_seek(FunctionRef<bool()> enough);
    bool going_back() const { return rewind_ != nullptr; }

    /// Whether it has sought, and the devices have not taken over since.
    bool replaying() const { return replaying_; }
    /// Forgets the input after this frame, and releases every action.
    void drop_future();
    /// For a deliberate press. It ends a replay that has sought; any other input file plays to its end first.
    void take_over();

    void mark_edited();
    bool edited() const { return edited_; }
    /// An input file up to this frame, with a step that has failed; or while it seeks, up to where it is going.
    std::string recording_text() const;

private:
    bool step(Run& run);
    void replay(FunctionRef<bool()> enough);

    RunContext context_;
    Recording known_; ///< Once the play has gone past its input, the run's recorder has more.
    std::optional<StateSetup> setup_;
    StateStack* borrowed_ = nullptr;
    std::unique_ptr<Run> run_;
    std::unique_ptr<Run> rewind_;
    bool rewind_begun_ = false;
    std::optional<std::uint64_t> target_;
    std::uint64_t sought_from_ = 0;
    bool replaying_ = false;
    bool taken_over_ = false;
    bool edited_ = false;
};

} // namespace septet::detail

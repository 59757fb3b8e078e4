#pragma once

#include "keyframes.hpp"

namespace septet::detail {

/// A game's play, with all of its input, so that it can go to any frame. It replays the input from a keyframe if it has
/// one. Otherwise a new run replays it all, and the old run stays until that has arrived, so a failure loses nothing.
class Timeline {
public:
    /// A moment to come back to, with the input that has led there.
    struct Branch {
        std::weak_ptr<IArena> arena;
        Run::Snapshot snapshot;
        std::string recorded;
        Recording known;
        bool replaying;
    };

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
    /// Ends the run, and begins another game of the same setup, which stays suspended.
    void start_over(RunContext context, Recording start);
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
    /// Replays until it arrives, or `enough` says so after a step. If a new run throws, it stays where it was.
    void continue_seek(FunctionRef<bool()> enough);
    bool going_back() const { return rewind_ != nullptr; }
    bool has_keyframes() const { return keyframes_.latest_up_to(0) != nullptr; }

    /// The run must be able to save.
    Branch branch() const;
    /// Throws if it is of another run.
    void return_to(const Branch& branch);

    /// Whether it has sought, and the devices have not taken over since.
    bool replaying() const { return replaying_; }
    /// Forgets the input after this frame, and releases every action.
    void drop_future();
    /// For a deliberate press. It ends a replay that has sought; any other input file plays to its end first.
    void take_over();

    /// The state is no longer what the input leads to, so it is no keyframe until the game has gone back.
    void leave_replay_path();
    /// The same, and the recording says so.
    void mark_edited();
    /// The same for a file that was reloaded, which also outdates all that is past.
    void mark_reloaded();
    bool edited() const { return edited_; }
    /// An input file up to this frame, with a step that has failed; or while it seeks, up to where it is going.
    std::string recording_text() const;

private:
    bool step(Run& run);
    void begin(Run& run);
    void offer_keyframe(const Run& run);
    void go_to_keyframe();
    void replay(FunctionRef<bool()> enough);
    void return_to_replay_path();

    RunContext context_;
    Recording known_; ///< Once the play has gone past its input, the run's recorder has more.
    std::optional<StateSetup> setup_;
    StateStack* borrowed_ = nullptr;
    std::unique_ptr<Run> run_;
    std::unique_ptr<Run> rewind_;
    Keyframes keyframes_; ///< Of the run that steps.
    bool rewind_begun_ = false;
    std::optional<std::uint64_t> target_;
    std::uint64_t sought_from_ = 0;
    bool replaying_ = false;
    bool taken_over_ = false;
    bool edited_ = false;
    bool on_replay_path_ = true;
};

} // namespace septet::detail

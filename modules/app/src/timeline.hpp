#pragma once

#include "journal.hpp"
#include "take.hpp"

namespace septet::detail {

/// A game's play, with all of its input, so that it can go to any frame. To go back, a new take replays the input.
/// The old one stays until that has arrived, so a replay that fails loses nothing.
class Timeline {
public:
    /// `script` has the seed, flags and saves that the game starts from, and any input that is known beforehand.
    Timeline(Stage stage, Recording script, StateSetup setup);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Runs the game's setup. A seek may be asked for before.
    void begin();
    Take& take() { return *take_; }
    StateStack& states() { return take_->states(); }
    std::uint64_t frame() const { return take_->frame(); }
    std::uint64_t last_frame() const { return std::max(script_.frames, frame()); }
    /// False if the game has ended. Not while it seeks.
    bool step();

    /// Throws past `last_frame`.
    void seek(std::uint64_t frame);
    bool seeking() const { return target_.has_value(); }
    float seek_progress() const;
    /// Replays until it arrives, or `enough` says so after a step. If it throws on the way back, it stays where it was.
    void seek_on(FunctionRef<bool()> enough);
    bool going_back() const { return retake_ != nullptr; }

    /// Whether it has sought, and the devices have not taken over since.
    bool replaying() const { return replaying_; }
    /// Forgets the input after this frame, and lets go of all that it has held.
    void drop_future();

    void mark_edited();
    bool edited() const { return edited_; }
    /// Up to this frame, with a step that has failed; or while it seeks, up to where it is going.
    Recording recording() const;
    const Journal& journal() const { return journal_; }

private:
    std::unique_ptr<Take> make_take(Take::Kind kind);
    bool step(Take& take);
    void replay(FunctionRef<bool()> enough);
    void drop_retake();
    Recording recorded_by(const Take& take) const;
    void restart_journal(const Take& take);

    Stage stage_;
    Recording script_;
    StateSetup setup_;
    Journal journal_;
    std::unique_ptr<Take> take_;
    std::unique_ptr<Take> retake_;
    bool retake_begun_ = false;
    std::optional<std::uint64_t> target_;
    std::uint64_t sought_from_ = 0;
    bool replaying_ = false;
    bool edited_ = false;
};

} // namespace septet::detail

#pragma once

#include "input_log.hpp"
#include "wire.hpp"

#include <septet/engine/states/match.hpp>

#include <deque>

namespace septet::net {

/// Steps a game ahead of the input that is known, and takes back the steps that were guessed wrong.
class Prediction {
public:
    static constexpr std::size_t checksums_kept = 1024;

    /// The game has just begun. Both must outlive this.
    Prediction(detail::IMatchGame& game, InputLog& log);

    /// Plays again from the first step whose input has turned out otherwise, and confirms what is now certain. Throws
    /// what the game has thrown, once the input that it failed on is certain.
    void catch_up_with_input();
    bool can_step() const { return !halt_ && frame() < log_.known() + detail::max_guessed_frames; }
    void step();
    /// For steps that are long past: it takes no snapshot or checksum until the last, or until `enough` says so.
    void skip_to(std::uint64_t frame, const std::function<bool()>& enough);
    void go_back_to_confirmed();

    std::uint64_t frame() const { return confirmed_ + states_.size() - 1; }
    /// No rollback goes back before it.
    std::uint64_t confirmed() const { return confirmed_; }
    bool game_has_ended() const { return halt_ && halt_->empty() && log_.known() > frame(); }

    /// The confirmed frames that it has checksums of, which are the last ones.
    std::uint64_t first_checksum() const { return confirmed_ + 1 - checksums_.size(); }
    Checksum checksum_of(std::uint64_t frame) const {
        return checksums_[static_cast<std::size_t>(frame - first_checksum())];
    }

private:
    struct State {
        std::shared_ptr<const detail::IMatchGame::Snapshot> snapshot;
        Checksum checksum;
    };

    void start_from(std::uint64_t frame);
    State save();
    bool try_step(std::uint64_t frame);
    void go_back_to(std::uint64_t frame);

    detail::IMatchGame& game_;
    InputLog& log_;
    std::uint64_t confirmed_ = 0;
    std::deque<State> states_; ///< From the confirmed frame to the present one.
    std::deque<Checksum> checksums_;
    /// Set if the step from the present frame has failed, with its message, or with none has found the game ended.
    std::optional<std::string> halt_;
    std::vector<InputChange> changes_;
};

} // namespace septet::net

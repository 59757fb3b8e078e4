#pragma once

#include "local_input.hpp"
#include "peer_messages.hpp"
#include "prediction.hpp"
#include "room_link.hpp"

namespace septet::net {

/// One machine's play of a match, from its first frame: it steps the game, and exchanges input and checksums.
class Play {
public:
    struct Parts {
        detail::IMatchGame& game;
        RoomLink& link;
        LocalInput& local;
        int delay;
    };

    /// The game has just begun. `seats` is as in `peer::Begin`.
    Play(const Parts& parts, InputLog log, peer::Seats seats, std::optional<std::uint64_t> last_frame);
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;

    /// Both throw `Malformed`. Input from a member with no seat is ignored.
    void receive(Member from, const peer::Inputs& message);
    void receive(const peer::Seats& message);
    /// No input comes after that frame, nor any checksum.
    void end_at(std::uint64_t frame);

    /// Throws if the game fails, or another machine's checksum differs.
    void advance(double seconds, int steps);
    /// Sends what is left, and goes back to the confirmed frame.
    void finish();

    const InputLog& log() const { return log_; }
    const peer::Seats& seats() const { return seats_; }
    std::optional<std::size_t> own_seat() const { return own_seat_; }
    std::uint64_t frame() const { return prediction_.frame(); }
    std::uint64_t confirmed() const { return prediction_.confirmed(); }
    /// It has come to its last frame, and compared that.
    bool is_over() const;
    /// It is replaying what it has missed.
    bool is_catching_up() const;
    /// The seat for whose input it waits, and for how many seconds it has.
    std::optional<std::size_t> awaited_seat() const;
    double seconds_waited() const { return seconds_waited_; }
    double pace() const;

private:
    /// What is known of the machine in a seat.
    struct Rival {
        std::map<std::uint64_t, Checksum> checksums; ///< Not compared yet.
        std::uint64_t checked = 0;                   ///< The frame after the last that it has sent one for.
        double lead = 0; ///< By how many frames this machine's clock is ahead of its, smoothed.
    };

    bool at_last_frame() const;
    bool give_input();
    void step(int steps);
    void send();
    void compare_checksums();
    void take_own_seat();
    double lead_over(std::size_t seat) const;

    Parts parts_;
    InputLog log_;
    Prediction prediction_;
    peer::Seats seats_;
    std::vector<Rival> rivals_;
    std::optional<std::size_t> own_seat_;
    std::uint64_t last_frame_;
    bool has_ended_ = false;
    std::uint64_t sent_frames_ = 0;
    std::uint64_t sent_checksums_ = 0;
    std::uint64_t sent_leads_on_ = 0;
    double seconds_waited_ = 0;
    double seconds_at_end_ = 0;
};

} // namespace septet::net

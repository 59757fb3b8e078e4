#pragma once

#include "held_input.hpp"

#include <span>
#include <utility>

namespace septet::net {

/// Every player's input since the first frame of a match, as far as this machine knows it. Seat 0 is the host's.
class InputLog {
public:
    /// A player who sends more is dropped.
    static constexpr std::size_t max_changes_in_frame = 64;
    static constexpr std::size_t max_held = 64;

    explicit InputLog(std::size_t seats) : seats_(seats) {}

    /// Adds what is new of a seat's input from `first_frame` up to `end_frame`. Throws `Malformed`, and adds nothing,
    /// if that leaves a gap or is more than a player may send.
    void add(std::size_t seat, std::uint64_t first_frame, std::uint64_t end_frame,
             std::span<const InputChange> changes);
    /// The host's word for the past. Throws `Malformed` if it is out of order.
    void add_history(std::size_t seat, std::span<const InputChange> changes);
    /// Lets go of all that the seat holds. From then on it does nothing, for as far as the host's input goes.
    void vacate(std::size_t seat);
    /// The seat's input is known up to that frame, and if it is occupied goes on from there.
    void resume_at(std::size_t seat, std::uint64_t frame, bool occupied);

    std::size_t seats() const { return seats_.size(); }
    /// The frame at which a seat's own input ends.
    std::uint64_t end_of(std::size_t seat) const { return seats_[seat].end; }
    /// Every seat's input is known for the steps before this frame.
    std::uint64_t known() const;
    /// From that frame on.
    std::span<const InputChange> changes_of(std::size_t seat, std::uint64_t first_frame = 0) const;
    /// For the step from that frame. A seat whose input is not known yet is guessed to change nothing.
    void list_step(std::uint64_t frame, std::vector<InputChange>& changes) const;
    /// The first frame that has had a change added since the last call.
    std::optional<std::uint64_t> take_first_changed() { return std::exchange(first_changed_, std::nullopt); }

private:
    struct Seat {
        std::vector<InputChange> changes;
        std::uint64_t end = 0;
        bool occupied = true;
        HeldInput held;
    };

    void append(std::size_t seat, std::span<const InputChange> changes);

    std::vector<Seat> seats_;
    std::optional<std::uint64_t> first_changed_;
};

} // namespace septet::net

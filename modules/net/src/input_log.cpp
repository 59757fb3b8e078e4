#include "input_log.hpp"

#include "wire.hpp"

#include <algorithm>

namespace septet::net {
namespace {

void check_owner(std::size_t seat, std::span<const InputChange> changes) {
    WireReader::require(seat == 0 || std::ranges::all_of(changes, is_players_own),
                        "it has input that only the host gives");
}

std::span<const InputChange> from_frame(std::span<const InputChange> changes, std::uint64_t frame) {
    return {std::ranges::lower_bound(changes, frame, {}, &InputChange::frame), changes.end()};
}

} // namespace

void InputLog::add(std::size_t seat, std::uint64_t first_frame, std::uint64_t end_frame,
                   std::span<const InputChange> changes) {
    Seat& own = seats_[seat];
    WireReader::require(first_frame <= own.end, "its input has a gap");
    check_owner(seat, changes);
    changes = from_frame(changes, own.end);
    for (std::size_t i = max_changes_in_frame; i < changes.size(); ++i)
        WireReader::require(changes[i].frame != changes[i - max_changes_in_frame].frame, "a frame has too much input");
    if (!changes.empty()) {
        HeldInput held = own.held;
        for (const InputChange& change : changes) held.apply(change);
        WireReader::require(held.size() <= max_held, "it holds too many actions");
    }
    append(seat, changes);
    own.end = std::max(own.end, end_frame);
}

void InputLog::add_history(std::size_t seat, std::span<const InputChange> changes) {
    if (changes.empty()) return;
    check_owner(seat, changes);
    const std::vector<InputChange>& earlier = seats_[seat].changes;
    WireReader::require(earlier.empty() || earlier.back().frame <= changes.front().frame,
                        "its history is out of order");
    append(seat, changes);
    seats_[seat].end = changes.back().frame + 1;
}

void InputLog::append(std::size_t seat, std::span<const InputChange> changes) {
    for (const InputChange& change : changes) {
        seats_[seat].changes.emplace_back(change).player = static_cast<int>(seat);
        seats_[seat].held.apply(change);
        first_changed_ = std::min(first_changed_.value_or(change.frame), change.frame);
    }
}

void InputLog::vacate(std::size_t seat) {
    Seat& own = seats_[seat];
    if (!std::exchange(own.occupied, false)) return;
    append(seat, own.held.changes(own.end, true));
    ++own.end;
}

void InputLog::resume_at(std::size_t seat, std::uint64_t frame, bool occupied) {
    seats_[seat].end = std::max(seats_[seat].end, frame);
    seats_[seat].occupied = occupied;
}

std::uint64_t InputLog::known() const {
    std::uint64_t frame = seats_.front().end;
    for (const Seat& seat : seats_) {
        if (seat.occupied) frame = std::min(frame, seat.end);
    }
    return frame;
}

std::span<const InputChange> InputLog::changes_of(std::size_t seat, std::uint64_t first_frame) const {
    return from_frame(seats_[seat].changes, first_frame);
}

void InputLog::list_step(std::uint64_t frame, std::vector<InputChange>& changes) const {
    changes.clear();
    for (const Seat& seat : seats_) {
        const auto in_frame = std::ranges::equal_range(seat.changes, frame, {}, &InputChange::frame);
        changes.insert(changes.end(), in_frame.begin(), in_frame.end());
    }
}

} // namespace septet::net

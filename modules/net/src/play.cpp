#include "play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace septet::net {
namespace {

/// A machine that is further behind the known input replays it in silence, as fast as it can.
constexpr std::uint64_t far_behind = 30;
/// A spectator keeps so far behind, and so has no need to guess.
constexpr std::uint64_t spectator_lag = 4;
constexpr std::uint64_t frames_between_leads = 10;
constexpr double lead_offset = 64;
constexpr double seconds_for_last_checksums = 3;

} // namespace

Play::Play(const Parts& parts, InputLog log, peer::Seats seats, std::optional<std::uint64_t> last_frame)
    : parts_(parts),
      log_(std::move(log)),
      prediction_(parts.game, log_),
      seats_(std::move(seats)),
      rivals_(log_.seats()),
      last_frame_(std::min(last_frame.value_or(max_match_frames), max_match_frames - 1)) {
    for (std::size_t seat = 0; seat < log_.seats(); ++seat)
        log_.resume_at(seat, seats_.seats[seat].frame, seats_.seats[seat].member.has_value());
    take_own_seat();
}

void Play::take_own_seat() {
    const std::optional<std::size_t> seat = seats_.seat_of(parts_.link.member());
    parts_.game.set_local_player(seat ? std::optional(static_cast<int>(*seat)) : std::nullopt);
    if (std::exchange(own_seat_, seat) == seat || !seat) return;
    sent_frames_ = log_.end_of(*seat);
    if (sent_frames_ > 0) parts_.local.start_again();
}

void Play::receive(const peer::Seats& message) {
    if (message.serial <= seats_.serial) return; // The history has it already.
    WireReader::require(message.seats.size() == log_.seats() && message.seats.front().member == host_member,
                        "its seats are not those of the match");
    for (std::size_t seat = 1; seat < log_.seats(); ++seat) {
        const peer::Seats::Seat& next = message.seats[seat];
        if (next.member == seats_.seats[seat].member) continue;
        log_.vacate(seat);
        if (next.member) log_.resume_at(seat, next.frame, true);
        rivals_[seat].lead = 0;
    }
    seats_ = message;
    take_own_seat();
}

void Play::receive(Member from, const peer::Inputs& message) {
    const std::optional<std::size_t> found = seats_.seat_of(from);
    if (!found) return;
    const std::size_t seat = *found;
    const std::uint64_t end = std::uint64_t{message.first_frame} + message.frames;
    WireReader::require(message.checksums_back <= end && message.checksums.size() <= message.checksums_back + 1ULL,
                        "it has checksums of frames that it has not played");
    log_.add(seat, message.first_frame, end, from_wire(message.changes, message.first_frame, end));

    Rival& rival = rivals_[seat];
    std::uint64_t frame = end - message.checksums_back;
    for (const Checksum sum : message.checksums) {
        rival.checksums[frame++] = sum;
        rival.checked = frame;
        if (rival.checksums.size() > Prediction::checksums_kept) rival.checksums.erase(rival.checksums.begin());
    }
    // Each is ahead of what it has heard by the time that a message takes. What is left over is the clocks' difference.
    if (own_seat_ && *own_seat_ < message.leads.size())
        rival.lead += ((lead_over(seat) - (message.leads[*own_seat_] - lead_offset)) / 2 - rival.lead) * 0.3;
}

double Play::lead_over(std::size_t seat) const {
    const double lead = static_cast<double>(log_.end_of(*own_seat_)) - static_cast<double>(log_.end_of(seat));
    return std::clamp(lead, -lead_offset, lead_offset - 1);
}

double Play::pace() const {
    double lead = 0;
    for (std::size_t seat = 0; seat < rivals_.size(); ++seat) {
        if (seats_.seats[seat].member) lead = std::max(lead, rivals_[seat].lead);
    }
    return lead < 0.75 ? 1 : 1 - std::min(0.02 * lead, 0.1);
}

void Play::end_at(std::uint64_t frame) {
    last_frame_ = std::min({last_frame_, frame, log_.known()});
    has_ended_ = true;
}

bool Play::is_catching_up() const {
    return std::min(log_.known(), last_frame_) > prediction_.frame() + far_behind && !prediction_.game_has_ended();
}

bool Play::at_last_frame() const {
    return confirmed() >= last_frame_ || prediction_.game_has_ended();
}

bool Play::is_over() const {
    if (!at_last_frame()) return false;
    for (std::size_t seat = 0; seat < rivals_.size(); ++seat) {
        const bool is_due = seats_.seats[seat].member && seat != own_seat_ && rivals_[seat].checked <= confirmed();
        if (is_due && !has_ended_ && seconds_at_end_ < seconds_for_last_checksums) return false;
    }
    return true;
}

std::optional<std::size_t> Play::awaited_seat() const {
    if (at_last_frame() || prediction_.frame() < log_.known()) return std::nullopt;
    for (std::size_t seat = 0; seat < log_.seats(); ++seat) {
        if (seats_.seats[seat].member && seat != own_seat_ && log_.end_of(seat) == log_.known()) return seat;
    }
    return std::nullopt;
}

/// Up to the step that is about to be made, and the delay past it. False if it may not send more for now.
bool Play::give_input() {
    if (!own_seat_ || has_ended_) return true;
    const std::uint64_t due = std::min(prediction_.frame() + 1 + static_cast<std::uint64_t>(parts_.delay), last_frame_);
    for (std::uint64_t frame = log_.end_of(*own_seat_); frame < due; ++frame) {
        if (parts_.link.is_behind() || !parts_.link.in_room()) return false;
        parts_.local.follow(parts_.game.input(), log_.seats());
        log_.add(*own_seat_, frame, frame + 1, parts_.local.changes_for(frame, own_seat_ == 0));
    }
    return true;
}

void Play::step(int steps) {
    constexpr int most_at_once = 64;
    const bool guesses = own_seat_ && !has_ended_;
    const std::uint64_t reach = guesses ? last_frame_ : std::min(last_frame_, log_.known());
    if (!guesses && steps < most_at_once && reach > prediction_.frame() + 2 * spectator_lag) ++steps;
    for (int made = 0; made < std::min(steps, most_at_once) && prediction_.frame() < reach; ++made) {
        // The input comes first, since one's own may be all that is missing.
        const bool could_step = prediction_.frame() < log_.known() + detail::max_guessed_frames;
        if (!could_step || !give_input()) break;
        prediction_.catch_up_with_input();
        if (!prediction_.can_step()) break;
        prediction_.step();
    }
}

void Play::advance(double seconds, int steps) {
    const std::uint64_t before = confirmed();
    prediction_.catch_up_with_input();
    if (is_catching_up() && prediction_.frame() == confirmed()) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
        parts_.game.hide();
        prediction_.skip_to(std::min(log_.known(), last_frame_) - spectator_lag,
                            [deadline] { return std::chrono::steady_clock::now() >= deadline; });
    } else {
        if (confirmed() == 0) parts_.game.show();
        step(steps);
    }
    prediction_.catch_up_with_input();
    if (!is_catching_up()) parts_.game.show();
    send();
    compare_checksums();
    seconds_waited_ = confirmed() == before && awaited_seat() ? seconds_waited_ + seconds : 0;
    if (at_last_frame()) seconds_at_end_ += seconds;
}

void Play::send() {
    if (!own_seat_) return;
    constexpr std::size_t enough_bytes = max_message_bytes / 4;
    const std::uint64_t end = log_.end_of(*own_seat_);
    sent_checksums_ = std::max(sent_checksums_, prediction_.first_checksum());
    // A checksum goes with the next input, unless there will be none.
    while (sent_frames_ < end || (at_last_frame() && sent_checksums_ <= std::min(confirmed(), end))) {
        const std::span<const InputChange> unsent = log_.changes_of(*own_seat_, sent_frames_);
        std::uint64_t until = std::min(end, sent_frames_ + peer::Inputs::max_frames);
        std::size_t count = 0;
        for (std::size_t bytes = 0; count < unsent.size() && unsent[count].frame < until; ++count) {
            bytes += unsent[count].name.size() + 16;
            if (bytes > enough_bytes) until = unsent[count].frame + 1;
        }
        peer::Inputs message{.first_frame = static_cast<std::uint32_t>(sent_frames_),
                             .frames = static_cast<std::uint8_t>(until - sent_frames_),
                             .changes = to_wire(unsent.first(count), sent_frames_),
                             .checksums_back = static_cast<std::uint32_t>(until - std::min(sent_checksums_, until))};
        while (sent_checksums_ <= std::min(confirmed(), until) &&
               message.checksums.size() < peer::Inputs::max_checksums)
            message.checksums.push_back(prediction_.checksum_of(sent_checksums_++));
        if (until == end && end >= sent_leads_on_ + frames_between_leads) {
            for (std::size_t seat = 0; seat < log_.seats(); ++seat)
                message.leads.push_back(static_cast<std::uint8_t>(lead_over(seat) + lead_offset));
            sent_leads_on_ = end;
        }
        sent_frames_ = until;
        parts_.link.send(std::nullopt, encode_peer_message(std::move(message)));
    }
}

void Play::compare_checksums() {
    for (std::size_t seat = 0; seat < rivals_.size(); ++seat) {
        std::map<std::uint64_t, Checksum>& theirs = rivals_[seat].checksums;
        for (; !theirs.empty() && theirs.begin()->first <= confirmed(); theirs.erase(theirs.begin())) {
            const auto [frame, sum] = *theirs.begin();
            if (frame < prediction_.first_checksum() || sum == prediction_.checksum_of(frame)) continue;
            throw Error(fmt::format("the match has stopped: this game and that of player {} differ on frame {}. Each "
                                    "machine leaves its recording; to see how, give both --frames {} --dump FILE",
                                    seat + 1, frame, frame));
        }
    }
}

void Play::finish() {
    last_frame_ = confirmed();
    send();
    parts_.game.hide();
    prediction_.go_back_to_confirmed();
}

} // namespace septet::net

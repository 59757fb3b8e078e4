// The host decides who has which seat, and tells newcomers what they have missed.

#include "role.hpp"

#include <septet/engine/base/hash.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::net {
namespace {

constexpr std::size_t part_bytes = max_message_bytes / 2;
/// The others wait so long for a player's input, and three times as long for its game to start.
constexpr double seconds_of_patience = 5;
/// No player who keeps to the protocol is so far ahead of the host.
constexpr std::uint64_t most_frames_ahead = 600;
/// A newcomer's input starts so many frames on, so that it has heard of its seat by then.
constexpr std::uint64_t frames_to_sit_down = 10;

class Host final : public Role {
public:
    Host(const Play::Parts& parts, const detail::MatchOptions& options, int seats)
        : Role(parts, options), identity_(parts.game.identity()) {
        if (seats < 2 || seats > detail::max_match_players)
            throw Error(fmt::format("a match has from 2 to {} players, not {}", detail::max_match_players, seats));
        seats_ = seats;
        players_ = 1;
        check_saves(parts.game.offer(seats));
    }

    void entered() override {
        while (!guests_.empty()) left(guests_.begin()->first);
    }

    void receive(Member from, bool to_all, PeerMessage message) override {
        WireReader::require(from != host_member && guests_.size() <= max_room_members, "the relay names no guest");
        const Stage stage = guests_.try_emplace(from).first->second.stage;
        if (const auto* inputs = std::get_if<peer::Inputs>(&message); inputs != nullptr && to_all && play_) {
            play_->receive(from, *inputs);
        } else if (std::holds_alternative<peer::Hello>(message) && stage == Stage::unknown) {
            guests_[from].stage = Stage::greeted;
            send_terms(from);
        } else if (const auto* accept = std::get_if<peer::Accept>(&message);
                   accept != nullptr && stage == Stage::greeted) {
            guests_[from] = {Stage::accepted, *accept};
            play_ ? send_start(from) : count_players();
        } else if (std::holds_alternative<peer::Ready>(message) && stage == Stage::accepted && play_) {
            guests_[from].stage = Stage::ready;
        } else {
            throw Malformed("it comes out of turn");
        }
    }

    void broke_protocol(Member member, const std::string& how) override {
        kick(member, fmt::format("a message is malformed: {}", how), false);
    }

    void left(Member member) override {
        guests_.erase(member);
        if (!play_) return count_players();
        const std::optional<std::size_t> seat = play_->seats().seat_of(member);
        if (!seat || member == host_member) return;
        if (!play_->is_over()) print(fmt::format("Player {} has left, and can join again.", *seat + 1));
        give_seat(*seat, {});
    }

    void advance() override {
        if (!play_) return;
        const InputLog& log = play_->log();
        for (std::size_t seat = 1; seat < log.seats(); ++seat) {
            const std::optional<Member> member = play_->seats().seats[seat].member;
            const double patience = seconds_of_patience * (log.end_of(seat) == 0 ? 3 : 1);
            if (!member) {
                fill_seat(seat);
            } else if (play_->awaited_seat() == seat && play_->seconds_waited() > patience) {
                kick(*member, "it has sent no input for too long", true);
            } else if (log.end_of(seat) > log.end_of(0) + most_frames_ahead) {
                kick(*member, "its input runs far ahead of the match", false);
            }
        }
    }

    void finish() override {
        if (play_) send(std::nullopt, peer::End{play_->confirmed()});
    }

private:
    enum class Stage : std::uint8_t { unknown, greeted, accepted, ready };
    struct Guest {
        Stage stage = Stage::unknown;
        peer::Accept wish{};
        bool kicked = false;

        bool wants_seat() const { return stage >= Stage::accepted && !wish.spectates && !kicked; }
    };

    static void check_saves(const detail::MatchStart& start) {
        std::size_t bytes = 0;
        for (const auto& [name, contents] : start.saves) bytes += name.size() + contents.size();
        if (bytes > max_save_bytes)
            throw Error(
                fmt::format("the save folder has over {} MB, which is too much for a match", max_save_bytes >> 20U));
    }

    void send(std::optional<Member> to, const PeerMessage& message) const {
        parts_.link.send(to, encode_peer_message(message));
    }
    void send_in_bulk(Member to, const PeerMessage& message) const {
        parts_.link.send_in_bulk(to, encode_peer_message(message));
    }

    /// Its messages count until the relay says that it has left, since they do for the others.
    void kick(Member member, const std::string& reason, bool may_return) {
        const auto guest = guests_.find(member);
        if (guest == guests_.end() || std::exchange(guest->second.kicked, true)) return;
        print(fmt::format("A guest is dropped: {}.", reason));
        parts_.link.kick(member, "the host has dropped this machine: " + reason, may_return);
    }

    void send_terms(Member to) const {
        peer::Files part;
        for (const auto& [path, hash] : identity_.files) {
            part.hashes.emplace_back(stable_hash(path), hash);
            if (part.hashes.size() * 20 >= part_bytes) send_in_bulk(to, std::exchange(part, {}));
        }
        send_in_bulk(to, part);
        send_in_bulk(to, peer::Terms{identity_.title,
                                     identity_.version,
                                     identity_.steps_a_second,
                                     {identity_.text_flags.begin(), identity_.text_flags.end()}});
    }

    void count_players() {
        peer::Seats seats{.seats = {{host_member}}};
        for (const auto& [member, guest] : guests_) {
            if (guest.wants_seat() && std::ssize(seats.seats) < seats_) seats.seats.push_back({member});
        }
        players_ = static_cast<int>(seats.seats.size());
        send(std::nullopt, peer::Waiting{static_cast<std::uint8_t>(players_), static_cast<std::uint8_t>(seats_)});
        if (players_ < seats_) return;

        start_ = parts_.game.offer(seats_);
        check_saves(start_);
        begin_game(start_, true);
        play_ = std::make_unique<Play>(parts_, InputLog(seats.seats.size()), seats, start_.frames);
        for (const auto& [member, guest] : guests_) {
            if (guest.stage == Stage::accepted) send_start(member);
        }
    }

    void send_start(Member to) const {
        for (const auto& [name, bytes] : start_.saves) {
            for (std::size_t at = 0; at == 0 || at < bytes.size(); at += part_bytes)
                send_in_bulk(to, peer::SavePart{name, bytes.substr(at, part_bytes)});
        }
        peer::Seats seats = play_->seats();
        for (std::size_t seat = 0; seat < seats.seats.size(); ++seat) {
            seats.seats[seat].frame = play_->log().end_of(seat);
            for (std::span<const InputChange> rest = play_->log().changes_of(seat); !rest.empty();) {
                std::size_t count = 0;
                for (std::size_t bytes = 0; count < rest.size() && bytes < part_bytes; ++count)
                    bytes += rest[count].name.size() + 16;
                send_in_bulk(to, peer::History{static_cast<std::uint8_t>(seat), to_wire(rest.first(count), 0)});
                rest = rest.subspan(count);
            }
        }
        send_in_bulk(to, peer::Begin{start_.seed, {start_.flags.begin(), start_.flags.end()}, start_.frames, seats});
    }

    /// By whoever had it before, or else by whoever has waited longest.
    void fill_seat(std::size_t seat) {
        const std::vector<peer::Seats::Seat>& seats = play_->seats().seats;
        std::optional<Member> chosen;
        for (const auto& [member, guest] : guests_) {
            const std::size_t had = guest.wish.seat.value_or(0);
            const bool has_another =
                play_->seats().seat_of(member).has_value() || (had != seat && had < seats.size() && !seats[had].member);
            if (guest.stage == Stage::ready && guest.wants_seat() && !has_another && (!chosen || had == seat))
                chosen = member;
        }
        if (!chosen) return;
        print(fmt::format("Player {} has joined.", seat + 1));
        give_seat(seat, {chosen, std::max(play_->log().end_of(0) + frames_to_sit_down, play_->log().end_of(seat))});
    }

    void give_seat(std::size_t seat, const peer::Seats::Seat& to) {
        peer::Seats seats = play_->seats();
        ++seats.serial;
        seats.seats[seat] = to;
        play_->receive(seats);
        send(std::nullopt, seats);
    }

    detail::GameIdentity identity_;
    detail::MatchStart start_;
    std::map<Member, Guest> guests_;
};

} // namespace

std::unique_ptr<Role> make_host(const Play::Parts& parts, const detail::MatchOptions& options, int seats) {
    return std::make_unique<Host>(parts, options, seats);
}

} // namespace septet::net

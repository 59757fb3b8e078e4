// A guest checks that it has the host's game, and takes the match so far from the host, each time that it connects.

#include "role.hpp"

#include <septet/engine/base/hash.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include <fmt/format.h>

namespace septet::net {
namespace {

constexpr std::size_t max_history_changes = 2'000'000;
constexpr std::size_t max_early_messages = 100'000;

void require_same_files(const detail::GameIdentity& own, std::map<std::uint64_t, std::uint64_t> hosts) {
    for (const auto& [path, hash] : own.files) {
        const auto found = hosts.extract(stable_hash(path));
        if (!found || found.mapped() != hash) {
            throw Error(fmt::format("the host has other assets: {} {}", path, found ? "differs" : "is not among them"));
        }
    }
    if (!hosts.empty()) throw Error(fmt::format("the host has other assets: this game lacks {} of them", hosts.size()));
}

void require_same_game(const detail::GameIdentity& own, const peer::Terms& hosts) {
    if (hosts.title != own.title)
        throw Error(fmt::format(R"(the host plays another game: "{}", not "{}")", printable(hosts.title), own.title));
    if (hosts.version != own.version || hosts.steps_a_second != own.steps_a_second) {
        throw Error(fmt::format("the host has another version: {} at {} steps a second, not {} at {}",
                                printable(hosts.version), hosts.steps_a_second, own.version, own.steps_a_second));
    }
    std::map<std::string, std::uint64_t> theirs(hosts.text_flags.begin(), hosts.text_flags.end());
    for (const auto& [name, hash] : own.text_flags) {
        if (const auto found = theirs.extract(name); !found || found.mapped() != hash)
            throw Error(fmt::format("the host plays with another {}, or without it", name));
    }
    if (!theirs.empty())
        throw Error(fmt::format("the host plays with {}; give the same", printable(theirs.begin()->first)));
}

class Guest final : public Role {
public:
    Guest(const Play::Parts& parts, const detail::MatchOptions& options)
        : Role(parts, options), identity_(parts.game.identity()) {}

    void entered() override {
        if (play_ && play_->own_seat()) seat_before_ = static_cast<std::uint8_t>(*play_->own_seat());
        arrival_ = Arrival{};
        send(peer::Hello{});
    }

    void receive(Member from, bool to_all, PeerMessage message) override {
        // What guests say to each other out of turn is for the host to judge.
        if (from != host_member && !(to_all && std::holds_alternative<peer::Inputs>(message))) return;
        if (const auto* waiting = std::get_if<peer::Waiting>(&message)) {
            players_ = waiting->players;
            seats_ = waiting->seats;
        } else if (!to_all) {
            WireReader::require(arrival_.has_value(), "it comes out of turn");
            std::visit([this](auto& each) { arrive(each); }, message);
        } else if (arrival_) {
            if (arrival_->early.size() == max_early_messages) throw Error("the host takes too long to send the match");
            arrival_->early.emplace_back(from, std::move(message));
        } else {
            hear(from, message);
        }
    }

    void broke_protocol(Member member, const std::string& how) override {
        if (member == host_member) throw Error(fmt::format("a message of the host's is malformed: {}", how));
    }

    void advance() override {
        if (arrival_ || has_said_ready_ || play_->is_catching_up()) return;
        has_said_ready_ = true;
        send(peer::Ready{});
    }

    bool is_arriving() const override { return arrival_.has_value(); }

private:
    /// What the host has sent so far, before the match can begin here.
    struct Arrival {
        std::map<std::uint64_t, std::uint64_t> files;
        bool accepted = false;
        std::map<std::string, std::string> saves;
        std::size_t save_bytes = 0;
        std::vector<peer::History> history;
        std::size_t history_changes = 0;
        std::vector<std::pair<Member, PeerMessage>> early; ///< Said to all meanwhile. The history has some of it.
    };

    void send(const PeerMessage& message) const { parts_.link.send(host_member, encode_peer_message(message)); }

    void hear(Member from, const PeerMessage& message) {
        if (const auto* inputs = std::get_if<peer::Inputs>(&message)) return play_->receive(from, *inputs);
        if (const auto* seats = std::get_if<peer::Seats>(&message)) return play_->receive(*seats);
        const auto* end = std::get_if<peer::End>(&message);
        WireReader::require(end != nullptr, "it comes out of turn");
        if (end->frame != host_frames_) print("The host has ended the match.");
        play_->end_at(end->frame);
        has_ended_ = true;
    }

    void arrive(const peer::Files& message) {
        arrival_->files.insert(message.hashes.begin(), message.hashes.end());
        WireReader::require(arrival_->files.size() <= max_asset_files, "it lists too many files");
    }

    void arrive(const peer::Terms& message) {
        WireReader::require(!std::exchange(arrival_->accepted, true), "it comes out of turn");
        require_same_game(identity_, message);
        require_same_files(identity_, std::move(arrival_->files));
        send(peer::Accept{options_.spectate, seat_before_});
    }

    void arrive(const peer::SavePart& message) {
        const std::string& name = message.name;
        const bool is_plain = is_utf8(name) && name.find('\0') == std::string::npos && name == normalize_path(name);
        WireReader::require(is_plain && !name.empty() && path_stays_inside(name),
                            "a save's name is not in the save folder");
        arrival_->save_bytes += (arrival_->saves.contains(name) ? 0 : name.size()) + message.bytes.size();
        WireReader::require(arrival_->save_bytes <= max_save_bytes, "its saves are too large");
        arrival_->saves[name] += message.bytes;
    }

    void arrive(peer::History& message) {
        arrival_->history_changes += message.changes.size() + 1;
        if (arrival_->history_changes > max_history_changes) throw Error("the match has gone on too long to be joined");
        arrival_->history.push_back(std::move(message));
    }

    void arrive(const peer::Begin& message) {
        const std::vector<peer::Seats::Seat>& seats = message.seats.seats;
        WireReader::require(arrival_->accepted, "it comes out of turn");
        WireReader::require(seats.size() >= 2 && seats.size() <= detail::max_match_players &&
                                seats.front().member == host_member,
                            "its seats are not those of a match");
        Arrival arrival = *std::exchange(arrival_, std::nullopt);
        InputLog log(seats.size());
        for (const peer::History& part : std::exchange(arrival.history, {})) {
            WireReader::require(part.seat < seats.size(), "its history has a seat too many");
            log.add_history(part.seat, from_wire(part.changes, 0, seats[part.seat].frame));
        }
        players_ = seats_ = static_cast<int>(seats.size());
        host_frames_ = message.frames;
        std::optional<std::uint64_t> last_frame = message.frames;
        if (options_.frames) last_frame = std::min(*options_.frames, last_frame.value_or(UINT64_MAX));

        begin_game({message.seed, seats_, {message.flags.begin(), message.flags.end()}, std::move(arrival.saves)},
                   false);
        play_ = std::make_unique<Play>(parts_, std::move(log), message.seats, last_frame);
        has_said_ready_ = false;
        for (const auto& [from, early] : arrival.early) {
            try {
                hear(from, early);
            } catch (const Malformed& error) {
                broke_protocol(from, error.what());
            }
        }
    }

    template <class Other> void arrive(const Other& /*message*/) { throw Malformed("it comes out of turn"); }

    detail::GameIdentity identity_;
    std::optional<Arrival> arrival_ = Arrival{};
    std::optional<std::uint8_t> seat_before_;
    std::optional<std::uint64_t> host_frames_;
    bool has_said_ready_ = false;
};

} // namespace

std::unique_ptr<Role> make_guest(const Play::Parts& parts, const detail::MatchOptions& options) {
    return std::make_unique<Guest>(parts, options);
}

} // namespace septet::net

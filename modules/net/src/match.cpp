#include "match.hpp"

#include "role.hpp"
#include "room_code.hpp"

#include <fmt/format.h>

namespace septet::net {
namespace {

/// A longer time between two calls is this machine's own stall, and is held against no other.
constexpr double longest_turn = 0.25;
constexpr double seconds_before_notice = 0.5;

class Match final : public detail::IMatch {
public:
    Match(detail::IMatchGame& game, detail::MatchOptions options, std::shared_ptr<INetwork> network)
        : game_(game), options_(std::move(options)), network_(std::move(network)), local_(std::move(options_.input)) {}

    void host(int players) override {
        open([&] {
            if (options_.relay.empty() && !own_relay_) own_relay_ = network_->start_relay(options_.listen);
            link_.emplace(*network_, own_relay_ ? *own_relay_ : Address::parse(options_.relay), "");
            role_ = make_host(parts(), options_, players);
            is_invitation_due_ = true;
        });
    }

    void join(std::string_view code) override {
        open([&] {
            link_.emplace(*network_, Address::parse(options_.relay), read_room_code(code));
            role_ = make_guest(parts(), options_);
        });
    }

    void leave() override {
        if (started()) return;
        role_.reset();
        if (link_) link_->leave();
        link_.reset();
        problem_.clear();
        is_invitation_due_ = false;
    }

    LobbyStatus status() const override {
        using Stage = LobbyStatus::Stage;
        if (!role_) return {.stage = problem_.empty() ? Stage::closed : Stage::failed, .problem = problem_};
        const bool is_in = started() || (link_->in_room() && role_->seats() > 0);
        return {is_in ? Stage::waiting : Stage::connecting, link_->code(), role_->players(), role_->seats()};
    }

    bool started() const override { return has_finished_ || (role_ && role_->has_started()); }

    bool advance(double seconds, int steps) override {
        if (!role_) return true;
        try {
            return take_turn(std::min(seconds, longest_turn), steps);
        } catch (const Error& error) {
            if (started()) throw;
            fail(error);
            return true;
        }
    }

    void wait() override {
        if (link_ && is_idle_) link_->wait(0.005);
    }

    void finish() override {
        if (!role_) return;
        if (Play* play = role_->play()) play->finish();
        role_->finish();
        link_->leave();
        has_finished_ = started();
        role_.reset();
    }

    Input& local_input() override { return local_.input(); }
    double pace() const override { return role_ && role_->play() != nullptr ? role_->play()->pace() : 1; }

    std::string notice() const override {
        if (!role_) return {};
        if (!link_->in_room()) return role_->has_ended() ? "" : started() ? "Connecting again..." : "Connecting...";
        const Play* play = role_->play();
        if (play == nullptr) {
            const std::string count =
                role_->seats() > 0 ? fmt::format(": {} of {}", role_->players(), role_->seats()) : "";
            return fmt::format("Room {}\nWaiting for players{}", link_->code(), count);
        }
        if (role_->is_arriving() || play->is_catching_up()) return "Catching up...";
        const std::optional<std::size_t> awaited = play->awaited_seat();
        if (awaited && play->seconds_waited() > seconds_before_notice)
            return fmt::format("Waiting for player {}...", *awaited + 1);
        for (std::size_t seat = 0; seat < play->seats().seats.size(); ++seat) {
            if (!play->seats().seats[seat].member)
                return fmt::format("Player {} is away\nRoom {}", seat + 1, link_->code());
        }
        return {};
    }

private:
    Play::Parts parts() { return {game_, *link_, local_, options_.delay}; }

    template <class Open> void open(const Open& open_room) {
        if (started()) return;
        leave();
        try {
            open_room();
        } catch (const Error& error) {
            fail(error);
        }
    }

    void fail(const Error& error) {
        leave();
        problem_ = error.what();
    }

    void handle(RoomLink::Event& event) {
        if (std::holds_alternative<RoomLink::Entered>(event)) {
            role_->entered();
            if (std::exchange(is_invitation_due_, false) && options_.print)
                options_.print(network_->invite(link_->code(), link_->relay(), own_relay_.has_value()));
        } else if (const auto* left = std::get_if<from_relay::Left>(&event)) {
            role_->left(left->member);
        } else {
            const auto& received = std::get<from_relay::Received>(event);
            try {
                role_->receive(received.from, received.to_all, decode_peer_message(received.payload));
            } catch (const Malformed& error) {
                role_->broke_protocol(received.from, error.what());
            }
        }
    }

    bool take_turn(double seconds, int steps) {
        std::vector<RoomLink::Event> events = link_->advance(seconds);
        for (RoomLink::Event& event : events) handle(event);
        Play* const play = role_->play();
        const std::uint64_t before = play != nullptr ? play->frame() : 0;
        if (play != nullptr && !role_->is_arriving()) play->advance(seconds, steps);
        is_idle_ = events.empty() && (play == nullptr || play->frame() == before);
        if (play != nullptr && play->is_over()) return false;
        if (link_->failure() && !role_->has_ended()) throw Error(*link_->failure());
        role_->advance();
        return true;
    }

    detail::IMatchGame& game_;
    detail::MatchOptions options_;
    std::shared_ptr<INetwork> network_;
    LocalInput local_;
    std::optional<Address> own_relay_;
    std::optional<RoomLink> link_;
    std::unique_ptr<Role> role_;
    std::string problem_;
    bool has_finished_ = false;
    bool is_invitation_due_ = false;
    bool is_idle_ = false;
};

} // namespace

std::unique_ptr<detail::IMatch> make_match(detail::IMatchGame& game, detail::MatchOptions options,
                                           std::shared_ptr<INetwork> network) {
    return std::make_unique<Match>(game, std::move(options), std::move(network));
}

extern "C" [[gnu::constructor]] void septet_link_net() {
    detail::link_net([](detail::IMatchGame& game, detail::MatchOptions options) {
        return make_match(game, std::move(options), system_network());
    });
}

} // namespace septet::net

#include "messages.hpp"

#include "match.hpp"
#include "rooms.hpp"

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/input/input.hpp>

namespace septet::detail {
struct IMatchGame::Snapshot {};
} // namespace septet::detail

namespace septet::fuzz {
namespace {

/// The bytes are a list of messages. Each starts with a byte that says whose it is, and one for its length.
void each_message(std::string_view bytes, FunctionRef<void(unsigned whose, std::string message)> take) {
    while (bytes.size() >= 2) {
        const std::string_view message = bytes.substr(2, static_cast<unsigned char>(bytes[1]));
        take(static_cast<unsigned char>(bytes[0]), std::string(message));
        bytes.remove_prefix(2 + message.size());
    }
}

struct RelaySockets final : net::Rooms::ISockets {
    void send(net::ConnectionId to, const std::string& message) override {
        if (!open.at(static_cast<std::size_t>(to))) throw std::logic_error("the relay writes to open connections only");
        const auto decoded = net::decode<net::FromRelay>(message);
        if (const auto* entered = std::get_if<net::from_relay::Entered>(&decoded);
            entered != nullptr && !entered->key.empty())
            room = *entered;
    }
    void close(net::ConnectionId connection) override { open.at(static_cast<std::size_t>(connection)) = false; }

    std::array<bool, 4> open{};
    net::from_relay::Entered room;
};

/// Only takes the input, and writes it as a recording would.
class InputOnlyGame final : public detail::IMatchGame {
public:
    detail::GameIdentity identity() const override { return {}; }
    detail::MatchStart offer(int players) const override { return {.players = players}; }
    void begin(const detail::MatchStart& start, bool /*is_host*/) override {
        Recording{.saves = start.saves}.to_text();
    }
    void set_local_player(std::optional<int> /*player*/) override {}
    const Input& input() const override { return input_; }
    bool step(std::span<const InputChange> changes) override {
        for (const InputChange& change : changes) {
            input_.queue(change);
            change.to_text();
        }
        input_.advance();
        return ++steps_ < 500;
    }
    std::uint64_t checksum() const override { return 0; }
    std::shared_ptr<const Snapshot> save() override { return std::make_shared<Snapshot>(); }
    void restore(std::shared_ptr<const Snapshot>& /*snapshot*/) override {}
    void confirm(const Snapshot& /*snapshot*/) override {}
    void hide() override {}
    void show() override {}

private:
    Input input_;
    int steps_ = 0;
};

struct ScriptedRelay final : net::INetwork {
    struct Socket final : net::ISocket {
        explicit Socket(ScriptedRelay& owner) : relay(owner) {}

        void send(std::string message) override {
            const auto decoded = net::decode<net::ToRelay>(message);
            if (const auto* kick = std::get_if<net::to_relay::Kick>(&decoded)) relay.kicked_for = kick->reason;
        }
        void poll(std::vector<std::string>& received) override { received = std::exchange(relay.next, {}); }
        void wait(double /*seconds*/) override {}
        bool has_unsent() const override { return false; }
        std::optional<std::string> closed() const override { return std::nullopt; }

        ScriptedRelay& relay;
    };

    std::unique_ptr<net::ISocket> connect(const net::Address& /*relay*/) override {
        return std::make_unique<Socket>(*this);
    }
    void sleep(double /*seconds*/) override {}
    net::Address start_relay(const std::string& /*listen*/) override { return {}; }
    std::string invite(const std::string& /*code*/, const net::Address& /*relay*/, bool /*is_own*/) override {
        return {};
    }

    std::vector<std::string> next;
    std::string kicked_for;
};

} // namespace

void read_relay_messages(std::string_view bytes) {
    RelaySockets sockets;
    std::string dropped;
    net::Rooms rooms(sockets, {.log = [&dropped](std::string_view line) { dropped = line; }});
    each_message(bytes, [&](unsigned whose, std::string message) {
        const net::ConnectionId id{whose % 4};
        if (!std::exchange(sockets.open[whose % 4], true)) rooms.connect(id, "a");
        // No fuzzer could guess a code.
        if ((whose & 4U) != 0)
            message = net::encode<net::ToRelay>(
                net::to_relay::Enter{.code = sockets.room.code, .key = (whose & 8U) != 0 ? sockets.room.key : ""});
        rooms.receive(id, message);
        if ((whose & 16U) != 0 && std::exchange(sockets.open[whose % 4], false)) rooms.disconnect(id);
        rooms.advance((whose >> 5U) * 10.0);
    });
    if (!dropped.empty()) throw Error("a.relay: " + dropped);
}

void read_match_messages(std::string_view bytes) {
    const bool is_host = bytes.starts_with('H');
    const auto relay = std::make_shared<ScriptedRelay>();
    InputOnlyGame game;
    const auto match = net::make_match(game, {}, relay);
    is_host ? match->host(2) : match->join("K7QM2-X9D4A");
    relay->next = {
        net::encode<net::FromRelay>(net::from_relay::Entered{is_host ? 0U : 1U, "K7QM2-X9D4A", is_host ? "key" : ""})};
    bool going = true;
    each_message(bytes.substr(bytes.empty() ? 0 : 1), [&](unsigned whose, std::string message) {
        const net::from_relay::Received from_peer{whose % 4, (whose & 4U) != 0, message};
        relay->next.push_back((whose & 8U) != 0 ? std::move(message) : net::encode<net::FromRelay>(from_peer));
        going = going && match->advance(0.1, static_cast<int>(whose >> 5U));
        match->notice();
    });
    const std::string problem = match->status().problem + relay->kicked_for;
    match->finish();
    if (!problem.empty()) throw Error("a.match: " + problem);
}

} // namespace septet::fuzz

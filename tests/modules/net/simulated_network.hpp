#pragma once

#include "match.hpp"
#include "online_game.hpp"
#include "rooms.hpp"

#include <septet/engine.hpp>

#include <deque>
#include <list>

// A relay and some machines in one thread, on a clock of the test's own.
namespace septet::test {

/// One way of the path from a machine to the relay. Messages keep their order, as over TCP.
struct Line {
    double delay = 0;
    double jitter = 0;
    double stalls_a_second = 0;
    double stall_seconds = 0.6;
};

class SimulatedNetwork final : public net::Rooms::ISockets {
public:
    /// A connection as its machine sees it.
    struct Socket final : net::ISocket {
        struct Way {
            std::deque<std::pair<double, std::string>> messages; ///< With the time at which each arrives.
            double blocked_until = 0;
        };

        Socket(SimulatedNetwork& whole, net::ConnectionId number) : network(whole), id(number) {}
        Socket(const Socket&) = delete;
        Socket& operator=(const Socket&) = delete;
        ~Socket() override {
            network.sockets_.erase(id);
            network.abandoned_.emplace_back(id, std::move(up));
        }

        void send(std::string message) override {
            constexpr std::size_t websocket_header = 6;
            bytes_sent += message.size() + websocket_header;
            network.post(up, std::move(message));
        }
        void poll(std::vector<std::string>& received) override {
            for (; !cut && !down.messages.empty() && down.messages.front().first <= network.now;
                 down.messages.pop_front())
                received.push_back(down.messages.front().second);
        }
        void wait(double /*seconds*/) override {}
        bool has_unsent() const override { return false; }
        std::optional<std::string> closed() const override {
            return was_closed && (cut || down.messages.empty()) ? std::optional<std::string>("closed") : std::nullopt;
        }

        SimulatedNetwork& network;
        net::ConnectionId id;
        Way up;
        Way down;
        bool cut = false; ///< Nothing gets through, and neither end is told.
        bool was_closed = false;
        std::size_t bytes_sent = 0;
    };

    explicit SimulatedNetwork(Line each = {}, std::uint64_t seed = 1) : line(each), random_(seed) {}

    std::unique_ptr<Socket> connect(const std::string& address) {
        auto socket = std::make_unique<Socket>(*this, net::ConnectionId{++connections_});
        sockets_[socket->id] = socket.get();
        rooms.connect(socket->id, address);
        return socket;
    }
    /// Null if its machine has closed it.
    Socket* find(net::ConnectionId id) { return sockets_.contains(id) ? sockets_.at(id) : nullptr; }
    /// Both ends hear that it has closed, and what was under way is lost.
    void break_connection(Socket& socket) {
        socket.cut = socket.was_closed = true;
        socket.up.messages.clear();
        rooms.disconnect(socket.id);
    }

    void advance(double seconds) {
        now += seconds;
        for (const auto& [id, socket] : sockets_) {
            for (Socket::Way* way : {&socket->up, &socket->down}) {
                if (random_.chance(static_cast<float>(line.stalls_a_second * seconds)))
                    way->blocked_until = now + line.stall_seconds;
            }
            if (socket->cut) socket->up.messages.clear();
            deliver(id, socket->up);
        }
        abandoned_.remove_if([this](auto& entry) {
            deliver(entry.first, entry.second);
            if (entry.second.messages.empty()) rooms.disconnect(entry.first);
            return entry.second.messages.empty();
        });
        rooms.advance(seconds);
    }

    void send(net::ConnectionId to, const std::string& message) override {
        if (Socket* socket = find(to)) post(socket->down, message);
    }
    void close(net::ConnectionId connection) override {
        if (Socket* socket = find(connection); socket != nullptr && !socket->cut) socket->was_closed = true;
    }

    Line line;
    double now = 0;
    net::Rooms rooms{*this, {}};

private:
    void post(Socket::Way& way, std::string message) {
        way.blocked_until = std::max(way.blocked_until, now + line.delay + line.jitter * random_.real(-1, 1));
        way.messages.emplace_back(way.blocked_until, std::move(message));
    }
    void deliver(net::ConnectionId id, Socket::Way& way) {
        for (; !way.messages.empty() && way.messages.front().first <= now; way.messages.pop_front())
            rooms.receive(id, way.messages.front().second);
    }

    Random random_;
    std::uint64_t connections_ = 0;
    std::map<net::ConnectionId, Socket*> sockets_;
    std::list<std::pair<net::ConnectionId, Socket::Way>> abandoned_;
};

struct MachineOptions {
    AppOptions app{};
    std::string assets{};
    Recording recording{}; ///< Its flags and saves. Its input plays this machine's player.
    detail::MatchOptions match{};
    std::string save_folder{};
    double clock_speed = 1;
};

/// A game as `run` would play it online.
class Machine {
public:
    Machine(SimulatedNetwork& network, const StateSetup& setup, MachineOptions given)
        : options(std::move(given)),
          cable_(std::make_shared<Cable>(network)),
          platform_(make_platform()),
          game_(options.app, platform_, options.assets),
          timeline(platform_.context, {}, setup) {
        game_.drive(timeline);
        options.match.relay = "relay";
        options.match.input = options.recording;
        options.match.print = [this](std::string_view text) { printed.append(text) += '\n'; };
        match = net::make_match(game_, options.match, cable_);
    }

    /// One picture's worth of time.
    void advance(double seconds) {
        if (is_over) return;
        due_ += seconds * options.clock_speed * match->pace() * 60;
        const int steps = static_cast<int>(due_);
        due_ -= steps;
        try {
            is_over = !match->advance(seconds, steps);
            if (match->status().stage == LobbyStatus::Stage::failed) throw Error(match->status().problem);
        } catch (const Error& failure) {
            error = failure.what();
            is_over = true;
        }
        if (is_over) match->finish();
    }

    SimulatedNetwork::Socket& socket() const { return *cable_->network.find(cable_->latest); }
    const Scene& scene() const { return *timeline.states().top_scene(); }
    std::string state() const { return to_json(dump(scene())); }

    MachineOptions options;
    std::string printed;
    std::string error;
    bool is_over = false;

private:
    struct Cable final : net::INetwork {
        explicit Cable(SimulatedNetwork& whole) : network(whole) {}

        std::unique_ptr<net::ISocket> connect(const net::Address& /*relay*/) override {
            auto socket = network.connect("a machine");
            latest = socket->id;
            return socket;
        }
        void sleep(double /*seconds*/) override {}
        net::Address start_relay(const std::string& /*listen*/) override { throw Error("the test has the relay"); }
        std::string invite(const std::string& code, const net::Address& /*relay*/, bool /*is_own*/) override {
            return code;
        }

        SimulatedNetwork& network;
        net::ConnectionId latest{};
    };

    detail::Platform make_platform() const {
        Services services{.files = std::make_shared<DiskFilesystem>(std::vector{options.assets})};
        services.seed = options.recording.seed.value_or(0);
        return {.context = {.services = services.completed(), .save_folder = options.save_folder},
                .frames = options.match.frames,
                .recording = options.recording};
    }

    std::shared_ptr<Cable> cable_;
    detail::Platform platform_;
    detail::OnlineGame game_;
    double due_ = 0;

public:
    detail::Timeline timeline;
    std::unique_ptr<detail::IMatch> match;
};

/// A room of machines that all have one game.
struct Party {
    Party(StateSetup game, Line line = {}, std::uint64_t seed = 1) : setup(std::move(game)), network(line, seed) {}

    Machine& host(MachineOptions options, int players = 2) {
        Machine& machine = machines.emplace_back(network, setup, std::move(options));
        machine.match->host(players);
        while (machine.printed.empty() && !machine.is_over) advance(1.0 / 60);
        code = machine.match->status().code;
        return machine;
    }
    Machine& join(MachineOptions options = {}) {
        Machine& machine = machines.emplace_back(network, setup, std::move(options));
        machine.match->join(code);
        return machine;
    }

    void advance(double seconds) {
        for (int pictures = static_cast<int>(std::lround(seconds * 60)); pictures > 0; --pictures) {
            network.advance(1.0 / 60);
            for (Machine& machine : machines) machine.advance(1.0 / 60);
        }
    }
    /// False if that takes more than five minutes.
    bool play_to_the_end() {
        const auto all_over = [this] { return std::ranges::all_of(machines, &Machine::is_over); };
        for (int second = 0; second < 300 && !all_over(); ++second) advance(1);
        return all_over();
    }

    StateSetup setup;
    SimulatedNetwork network;
    std::list<Machine> machines;
    std::string code;
};

/// One player who presses and lets go at random, and moves a stick.
inline Recording random_player(std::uint64_t seed, std::uint64_t frames) {
    using Kind = InputChange::Kind;
    Recording input{.frames = frames};
    Random random(seed);
    for (std::uint64_t frame = 0; frame < frames; ++frame) {
        const std::array actions{"left", "right", "right", "jump", "tool"};
        if (random.chance(0.15F))
            input.changes.push_back(
                {frame, random.chance(0.5F) ? Kind::press : Kind::release, 0, random.pick(actions)});
        if (random.chance(0.1F)) input.changes.push_back({frame, Kind::axis, 0, "aim", random.direction()});
    }
    return input;
}

} // namespace septet::test

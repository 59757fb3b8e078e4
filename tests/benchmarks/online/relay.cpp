// A relay in a process of its own, with 200 rooms of two players who each send 60 messages a second.

#include "network.hpp"
#include "relay_messages.hpp"

#include <ratios.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/net/relay.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>

namespace septet::bench {
namespace {

constexpr std::size_t room_count = 200;

class RelayProcess {
public:
    RelayProcess() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throw Error("no pipe");
        id_ = fork();
        if (id_ == 0) serve(ends[1]);
        close(ends[1]);
        std::array<char, 64> text{};
        if (read(ends[0], text.data(), text.size() - 1) <= 0) throw Error("the relay did not start");
        close(ends[0]);
        address = net::Address::parse(text.data());
    }
    RelayProcess(const RelayProcess&) = delete;
    RelayProcess& operator=(const RelayProcess&) = delete;
    ~RelayProcess() {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }

    double cpu_seconds() const {
        clockid_t clock{};
        timespec time{};
        clock_getcpuclockid(id_, &clock);
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }
    double resident_kilobytes() const {
        double mapped = 0;
        double resident = 0;
        std::ifstream("/proc/" + std::to_string(id_) + "/statm") >> mapped >> resident;
        return resident * getpagesize() / 1000;
    }

    net::Address address;

private:
    [[noreturn]] static void serve(int report) {
        net::Relay relay(
            {.listen = ":0", .limits = {.rooms_per_address = room_count, .connections_per_address = 2 * room_count}});
        const std::string text = relay.address();
        if (write(report, text.data(), text.size()) < 0) _exit(1);
        while (true) relay.serve();
    }

    pid_t id_ = 0;
};

/// Gives the room's code.
std::string enter(net::ISocket& socket, const std::string& code) {
    socket.send(net::encode<net::ToRelay>(net::to_relay::Enter{.code = code}));
    std::vector<std::string> received;
    while (received.empty() && !socket.closed()) socket.poll(received);
    return std::get<net::from_relay::Entered>(net::decode<net::FromRelay>(received.at(0))).code;
}

/// The time is what the relay's process has used, and the peer's is the time that has passed: so 1 is a whole core.
void relay_200_rooms(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const RelayProcess relay;
    const auto network = net::system_network();
    std::vector<std::unique_ptr<net::ISocket>> players;
    for (std::size_t room = 0; room < room_count; ++room) {
        const std::string code = enter(*players.emplace_back(network->connect(relay.address)), "");
        enter(*players.emplace_back(network->connect(relay.address)), code);
    }

    const std::string message = net::encode<net::ToRelay>(net::to_relay::Send{.payload = std::string(32, 'x')});
    std::size_t on_the_way = 0;
    std::vector<std::string> received;
    const auto play = [&](int frames, bool sending) {
        const Clock::time_point start = Clock::now();
        for (int frame = 1; frame <= frames; ++frame) {
            for (const auto& player : players) {
                if (sending) player->send(message);
                player->poll(received);
            }
            on_the_way += (sending ? players.size() : 0) - std::exchange(received, {}).size();
            std::this_thread::sleep_until(start + frame * std::chrono::microseconds(16'667));
        }
        return std::chrono::duration<double>(Clock::now() - start).count();
    };

    play(120, true);
    const double memory_before = relay.resident_kilobytes();
    for ([[maybe_unused]] auto run : state) {
        const double cpu_before = relay.cpu_seconds();
        const double seconds = play(600, true);
        state.SetIterationTime(relay.cpu_seconds() - cpu_before);
        set_peer_time(state, seconds);
        if (seconds > 10.2) state.SkipWithError("the players did not keep up 60 messages a second");
    }
    state.counters["KB_grown"] = relay.resident_kilobytes() - memory_before;
    play(6, false);
    if (on_the_way != 0) state.SkipWithError("messages were lost or late");
}

BENCHMARK(relay_200_rooms)->UseManualTime()->Iterations(1)->Repetitions(1)->Unit(benchmark::kMillisecond);
const Ratio relay_share_of_a_core("relay_200_rooms", "relay_200_rooms/peer", 1);

} // namespace
} // namespace septet::bench

#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace septet::net {

inline constexpr int default_port = 7357;

/// The most that a relay allows at one time. docs/net.md lists the other limits, which cannot be changed.
struct RelayLimits {
    std::size_t rooms = 1000;
    std::size_t connections = 4000;
    /// For one IP address. Behind a proxy every player has the proxy's address, so raise these two limits there.
    std::size_t rooms_per_address = 16;
    std::size_t connections_per_address = 64;
};

struct RelayOptions {
    /// Where to listen: `ADDRESS`, `ADDRESS:PORT` or `:PORT`, with an IPv6 address in brackets. Port 0 takes any free
    /// port.
    std::string listen = "127.0.0.1";
    std::string certificate{}; ///< A PEM file with the certificate chain, to serve `wss`.
    std::string key{};         ///< A PEM file with that certificate's private key.
    RelayLimits limits{};
    std::function<void(std::string_view)> log{}; ///< Called with the reason whenever a connection is dropped.
};

/// The server that keeps rooms and forwards messages between the players in each room. It runs no game. A web build
/// does not have this class.
class Relay {
public:
    /// Starts listening. Throws if that fails.
    explicit Relay(const RelayOptions& options = {});
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    /// The address to give `--relay`, such as `ws://127.0.0.1:7357`.
    std::string address() const;
    /// Waits at most a tenth of a second for network traffic, and handles what has come. Call it in a loop.
    void serve();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace septet::net

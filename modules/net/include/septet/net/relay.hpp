#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace septet::net {

inline constexpr int default_port = 7357;

/// docs/net.md has the limits that are fixed.
struct RelayLimits {
    std::size_t rooms = 1000;
    std::size_t connections = 4000;
    /// Behind a proxy every player has the proxy's address, so raise these two there.
    std::size_t rooms_per_address = 16;
    std::size_t connections_per_address = 64;
};

struct RelayOptions {
    /// `ADDRESS`, `ADDRESS:PORT` or `:PORT`, with an IPv6 address in brackets. Port 0 is any free one.
    std::string listen = "127.0.0.1";
    std::string certificate{}; ///< With `key`, the PEM files for `wss`.
    std::string key{};
    RelayLimits limits{};
    std::function<void(std::string_view)> log{}; ///< Hears why each connection is dropped.
};

/// The server that keeps rooms, and forwards messages between the players in each. It runs no game. Not for the web.
class Relay {
public:
    /// Listens from now on. Throws if it cannot.
    explicit Relay(const RelayOptions& options = {});
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    /// What `--relay` takes to reach it: `ws://127.0.0.1:7357`.
    std::string address() const;
    /// Serves what has come, after waiting at most a tenth of a second for that. Call it again and again.
    void serve();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace septet::net

#pragma once

#include "address.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace septet::net {

/// A WebSocket to a relay. No call blocks but `wait`, and what is sent before it has connected is kept until then.
class ISocket {
public:
    virtual ~ISocket() = default;

    virtual void send(std::string message) = 0;
    /// Sends what it can, and appends what has come.
    virtual void poll(std::vector<std::string>& received) = 0;
    /// Until something happens, for at most about so long.
    virtual void wait(double seconds) = 0;
    virtual bool has_unsent() const = 0;
    /// Why it has closed, once it has.
    virtual std::optional<std::string> closed() const = 0;
};

/// What differs between a desktop and a browser.
class INetwork {
public:
    virtual ~INetwork() = default;

    virtual std::unique_ptr<ISocket> connect(const Address& relay) = 0;
    virtual void sleep(double seconds) = 0;
    /// One in this process, which runs until this object goes. Throws if it cannot.
    virtual Address start_relay(const std::string& listen) = 0;
    /// Tells the host how others join. `is_own` is whether the relay is that one.
    virtual std::string invite(const std::string& code, const Address& relay, bool is_own) = 0;
};

std::unique_ptr<INetwork> system_network();

inline constexpr const char* websocket_protocol = "septet";

} // namespace septet::net

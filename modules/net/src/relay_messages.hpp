#pragma once

#include "wire.hpp"

// Between a game and the relay. Each is one binary WebSocket message.
namespace septet::net {

inline constexpr std::uint32_t protocol_version = 1;
inline constexpr std::size_t max_message_bytes = 16384;
inline constexpr std::size_t max_room_members = 16;
inline constexpr double messages_a_second = 300;
inline constexpr double guest_bytes_a_second = 32 << 10;
inline constexpr double host_bytes_a_second = 512 << 10;
inline constexpr double seconds_of_silence = 15;
inline constexpr double seconds_for_host_to_return = 60;

/// Counts up in each room, and is never given twice.
using Member = std::uint32_t;
inline constexpr Member host_member = 0;

namespace to_relay {

/// The first message. With no code it opens a room; with the room's key as well, it is the host coming back.
struct Enter {
    std::uint32_t protocol = protocol_version;
    std::string code{};
    std::string key{};

    void fields(auto& wire) { wire(protocol, code, key); }
};
/// To one member, or to all the others. A guest's goes to the host or to all.
struct Send {
    std::optional<Member> to{};
    std::string payload{};

    void fields(auto& wire) { wire(to, payload); }
};
/// Only from the host.
struct Kick {
    Member member = 0;
    std::string reason{};
    bool may_return = false;

    void fields(auto& wire) { wire(member, reason, may_return); }
};
/// For good. The host's closes the room.
struct Leave {};
struct Ping {};

} // namespace to_relay

namespace from_relay {

struct Entered {
    Member member = 0;
    std::string code{};
    std::string key{}; ///< Only for the host.

    void fields(auto& wire) { wire(member, code, key); }
};
/// Every member hears the messages to all in one order, which is what keeps their input alike.
struct Received {
    Member from = 0;
    bool to_all = false;
    std::string payload{};

    void fields(auto& wire) { wire(from, to_all, payload); }
};
/// To the host, after all of that member's messages.
struct Left {
    Member member = 0;

    void fields(auto& wire) { wire(member); }
};
/// The last message of a connection.
struct Dropped {
    std::string reason{};
    bool may_return = false;

    void fields(auto& wire) { wire(reason, may_return); }
};
struct Pong {};

} // namespace from_relay

using ToRelay = std::variant<to_relay::Enter, to_relay::Send, to_relay::Kick, to_relay::Leave, to_relay::Ping>;
using FromRelay =
    std::variant<from_relay::Entered, from_relay::Received, from_relay::Left, from_relay::Dropped, from_relay::Pong>;

} // namespace septet::net

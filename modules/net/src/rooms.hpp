#pragma once

#include "rate_limit.hpp"
#include "relay_messages.hpp"

#include <septet/net/relay.hpp>

#include <unordered_map>

namespace septet::net {

enum class ConnectionId : std::uint64_t {};

/// All that the relay decides. It has no socket and reads no clock.
class Rooms {
public:
    /// Its calls must not call back.
    class ISockets {
    public:
        virtual ~ISockets() = default;

        virtual void send(ConnectionId to, const std::string& message) = 0;
        /// Once what was sent has gone out. Nothing more is heard of it.
        virtual void close(ConnectionId connection) = 0;
    };

    static constexpr double seconds_to_enter = 5;
    static constexpr double wrong_codes_a_minute = 10;
    /// Messages that a stall has held up arrive together, so each rate allows for so many seconds at once.
    static constexpr double burst_seconds = 10;

    Rooms(ISockets& sockets, const RelayOptions& options)
        : sockets_(sockets), limits_(options.limits), log_(options.log) {}

    void connect(ConnectionId id, const std::string& address);
    void receive(ConnectionId id, std::string_view message);
    /// It has closed by itself.
    void disconnect(ConnectionId id);
    void drop(ConnectionId id, const std::string& reason, bool may_return = false);
    void advance(double seconds);

    std::size_t room_count() const { return rooms_.size(); }

private:
    struct Address {
        std::size_t connections = 0;
        std::size_t rooms = 0;
        RateLimit wrong_codes{wrong_codes_a_minute / 60, wrong_codes_a_minute};
    };
    struct Room {
        std::string code;
        std::string key;
        std::string opened_from;
        std::map<Member, ConnectionId> members{};
        Member last_member = host_member;
        double hostless_seconds = 0;
    };
    struct Connection {
        std::string address;
        Room* room = nullptr;
        Member member = 0;
        double silent_seconds = 0;
        RateLimit messages{messages_a_second, messages_a_second* burst_seconds};
        RateLimit bytes{guest_bytes_a_second, guest_bytes_a_second* burst_seconds};
    };

    void handle(ConnectionId id, Connection& from, const to_relay::Enter& message);
    void handle(ConnectionId id, Connection& from, to_relay::Send message);
    void handle(ConnectionId id, Connection& from, const to_relay::Kick& message);
    void handle(ConnectionId id, Connection& from, const to_relay::Leave& message);
    void handle(ConnectionId id, Connection& from, const to_relay::Ping& message);
    void open_room(ConnectionId id, Connection& host);
    void admit(ConnectionId id, Connection& connection, Room& room, Member member);
    void drop_guests(Room& room, const std::string& reason, bool may_return);
    void close_room(Room& room, const std::string& reason);
    void dismiss(ConnectionId id, const std::string& reason, bool may_return);

    ISockets& sockets_;
    RelayLimits limits_;
    std::function<void(std::string_view)> log_;
    std::unordered_map<ConnectionId, Connection> connections_;
    std::map<std::string, Room> rooms_;
    std::map<std::string, Address> addresses_;
};

} // namespace septet::net

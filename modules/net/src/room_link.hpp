#pragma once

#include "network.hpp"
#include "rate_limit.hpp"
#include "relay_messages.hpp"

#include <deque>

namespace septet::net {

/// A place in a room. It keeps within the relay's rates, and connects again when the connection breaks.
class RoomLink {
public:
    /// It has entered the room, or entered it again. What was sent before may be lost.
    struct Entered {};
    using Event = std::variant<Entered, from_relay::Received, from_relay::Left>;

    /// With no code it opens a room.
    RoomLink(INetwork& network, Address relay, std::string code);

    /// Sends what is due, and gives what has happened.
    std::vector<Event> advance(double seconds);
    void wait(double seconds);

    /// These are dropped while it is not in the room.
    void send(std::optional<Member> to, std::string payload);
    /// In order among themselves, but only while no other message waits.
    void send_in_bulk(Member to, std::string payload);
    void kick(Member member, std::string reason, bool may_return);
    /// Whether a message waits for the rate to allow it.
    bool is_behind() const { return !outbox_.empty(); }
    /// Sends what waits, leaves the room, and waits a moment for that to go out.
    void leave();

    bool in_room() const { return in_room_; }
    Member member() const { return member_; }
    const std::string& code() const { return code_; }
    const Address& relay() const { return relay_; }
    /// Why it has given up, once it has.
    const std::optional<std::string>& failure() const { return failure_; }

private:
    void connect();
    void receive(FromRelay message, std::vector<Event>& events);
    void lose_connection(const std::string& reason, bool may_return);
    bool try_to_send(const std::string& message);
    void flush();

    INetwork& network_;
    Address relay_;
    std::string code_;
    std::string key_;
    std::unique_ptr<ISocket> socket_;
    Member member_ = 0;
    bool in_room_ = false;
    bool has_been_in_room_ = false;
    std::optional<std::string> failure_;

    std::deque<std::string> outbox_;
    std::deque<std::pair<Member, std::string>> bulk_;
    RateLimit messages_;
    RateLimit bytes_;
    double since_heard_ = 0;
    double since_ping_ = 0;
    double since_in_room_ = 0;
};

} // namespace septet::net

#include "rooms.hpp"

#include "room_code.hpp"

#include <fmt/format.h>

namespace septet::net {
namespace {

constexpr const char* host_is_away = "the host's connection is broken";

/// In a time that does not tell how much of it was right.
bool is_same_key(std::string_view given, std::string_view key) {
    unsigned difference = given.size() == key.size() ? 0 : 1;
    for (std::size_t i = 0; i < std::min(given.size(), key.size()); ++i) difference |= given[i] != key[i] ? 1U : 0U;
    return difference == 0;
}

} // namespace

void Rooms::connect(ConnectionId id, const std::string& address) {
    connections_.emplace(id, Connection{address});
    if (++addresses_[address].connections > limits_.connections_per_address) {
        drop(id, "this address has too many connections to the relay", true);
    } else if (connections_.size() > limits_.connections) {
        drop(id, "the relay is full", true);
    }
}

void Rooms::receive(ConnectionId id, std::string_view message) {
    const auto found = connections_.find(id);
    if (found == connections_.end()) return;
    Connection& from = found->second;
    if (message.size() > max_message_bytes)
        return drop(id, fmt::format("a message is over {} bytes", max_message_bytes));
    if (!from.messages.take(1) || !from.bytes.take(static_cast<double>(message.size())))
        return drop(id, "it sends too much, too fast");
    try {
        auto decoded = decode<ToRelay>(message);
        if ((from.room == nullptr) != std::holds_alternative<to_relay::Enter>(decoded))
            throw Malformed("a connection enters one room, first of all");
        from.silent_seconds = 0;
        std::visit([&](auto& each) { handle(id, from, std::move(each)); }, decoded);
    } catch (const Malformed& error) {
        drop(id, fmt::format("a message is malformed: {}", error.what()));
    }
}

void Rooms::handle(ConnectionId id, Connection& from, const to_relay::Enter& message) {
    if (message.protocol != protocol_version) {
        return drop(id, fmt::format("the relay has version {} of the protocol, and the game has {}", protocol_version,
                                    message.protocol));
    }
    if (message.code.empty()) return open_room(id, from);

    // While an address may not guess, it is not told of a right code either.
    RateLimit& guesses = addresses_.at(from.address).wrong_codes;
    if (!guesses.allows(1)) return drop(id, "this address has tried too many wrong codes; wait a minute", true);
    const auto found = rooms_.find(message.code);
    if (found == rooms_.end() || (!message.key.empty() && !is_same_key(message.key, found->second.key))) {
        guesses.take(1);
        return drop(id, "there is no room with that code");
    }
    Room& room = found->second;
    const auto host = room.members.find(host_member);
    if (!message.key.empty()) {
        if (host != room.members.end()) dismiss(host->second, "the host has connected again", false);
        return admit(id, from, room, host_member);
    }
    if (host == room.members.end()) return dismiss(id, host_is_away, true);
    if (room.members.size() == max_room_members || room.last_member == UINT32_MAX) return drop(id, "the room is full");
    admit(id, from, room, ++room.last_member);
}

void Rooms::open_room(ConnectionId id, Connection& host) {
    Address& address = addresses_.at(host.address);
    if (rooms_.size() >= limits_.rooms) return drop(id, "the relay has no room free");
    if (address.rooms >= limits_.rooms_per_address) return drop(id, "this address has too many rooms open");
    std::string code = new_room_code();
    while (rooms_.contains(code)) code = new_room_code();
    ++address.rooms;
    admit(id, host, rooms_.emplace(code, Room{code, new_room_key(), host.address}).first->second, host_member);
}

void Rooms::admit(ConnectionId id, Connection& connection, Room& room, Member member) {
    connection.room = &room;
    connection.member = member;
    room.members[member] = id;
    const bool is_host = member == host_member;
    if (is_host) connection.bytes = {host_bytes_a_second, host_bytes_a_second * burst_seconds};
    sockets_.send(id, encode<FromRelay>(from_relay::Entered{member, room.code, is_host ? room.key : ""}));
}

void Rooms::handle(ConnectionId /*id*/, Connection& from, to_relay::Send message) {
    if (from.member != host_member && message.to.value_or(host_member) != host_member)
        throw Malformed("a guest sends to the host or to all");
    const std::string forwarded =
        encode<FromRelay>(from_relay::Received{from.member, !message.to, std::move(message.payload)});
    for (const auto& [member, connection] : from.room->members) {
        if (member != from.member && message.to.value_or(member) == member) sockets_.send(connection, forwarded);
    }
}

void Rooms::handle(ConnectionId /*id*/, Connection& from, const to_relay::Kick& message) {
    if (from.member != host_member || message.member == host_member)
        throw Malformed("only a host drops, and only guests");
    if (const auto found = from.room->members.find(message.member); found != from.room->members.end())
        drop(found->second, printable(message.reason), message.may_return);
}

void Rooms::handle(ConnectionId id, Connection& from, const to_relay::Leave& /*message*/) {
    if (from.member == host_member) return close_room(*from.room, "the host has left");
    dismiss(id, "it has left", false);
}

void Rooms::handle(ConnectionId id, Connection& /*from*/, const to_relay::Ping& /*message*/) {
    sockets_.send(id, encode<FromRelay>(from_relay::Pong{}));
}

void Rooms::drop(ConnectionId id, const std::string& reason, bool may_return) {
    const auto found = connections_.find(id);
    if (found == connections_.end()) return;
    if (log_) log_(fmt::format("dropped {}: {}", found->second.address, reason));
    dismiss(id, reason, may_return);
}

void Rooms::dismiss(ConnectionId id, const std::string& reason, bool may_return) {
    sockets_.send(id, encode<FromRelay>(from_relay::Dropped{reason, may_return}));
    sockets_.close(id);
    disconnect(id);
}

void Rooms::disconnect(ConnectionId id) {
    const auto node = connections_.extract(id);
    if (!node) return;
    const Connection& gone = node.mapped();
    --addresses_.at(gone.address).connections;
    if (gone.room == nullptr) return;
    Room& room = *gone.room;
    room.members.erase(gone.member);
    if (gone.member == host_member) {
        // It will have missed some of their messages, so they all start again from what it knows.
        room.hostless_seconds = 0;
        drop_guests(room, host_is_away, true);
    } else if (const auto host = room.members.find(host_member); host != room.members.end()) {
        sockets_.send(host->second, encode<FromRelay>(from_relay::Left{gone.member}));
    }
}

void Rooms::drop_guests(Room& room, const std::string& reason, bool may_return) {
    for (const auto& [member, connection] : std::exchange(room.members, {})) {
        connections_.at(connection).room = nullptr;
        dismiss(connection, reason, may_return);
    }
}

void Rooms::close_room(Room& room, const std::string& reason) {
    drop_guests(room, reason, false);
    --addresses_.at(room.opened_from).rooms;
    rooms_.erase(std::string(room.code));
}

void Rooms::advance(double seconds) {
    std::vector<ConnectionId> silent;
    for (auto& [id, connection] : connections_) {
        connection.messages.advance(seconds);
        connection.bytes.advance(seconds);
        connection.silent_seconds += seconds;
        if (connection.silent_seconds > (connection.room != nullptr ? seconds_of_silence : seconds_to_enter))
            silent.push_back(id);
    }
    for (const ConnectionId id : silent) drop(id, "it has been silent for too long", true);

    for (auto next = rooms_.begin(); next != rooms_.end();) {
        Room& room = (next++)->second;
        if (!room.members.empty()) continue;
        room.hostless_seconds += seconds;
        if (room.hostless_seconds > seconds_for_host_to_return) close_room(room, {});
    }
    for (auto& [name, address] : addresses_) address.wrong_codes.advance(seconds);
    std::erase_if(addresses_, [](const auto& entry) {
        return entry.second.connections == 0 && entry.second.rooms == 0 && entry.second.wrong_codes.full();
    });
}

} // namespace septet::net

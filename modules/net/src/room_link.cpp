#include "room_link.hpp"

#include <fmt/format.h>

#include <utility>

namespace septet::net {
namespace {

constexpr double seconds_between_pings = 1;
constexpr double seconds_between_tries = 1;
/// A connection on which not even a ping is answered for so long counts as broken.
constexpr double seconds_to_answer = 8;
/// Of the relay's rates, since its clock is another.
constexpr double share_of_rate = 0.75;

RateLimit share_of(double rate) {
    return {rate * share_of_rate, rate};
}

} // namespace

RoomLink::RoomLink(INetwork& network, Address relay, std::string code)
    : network_(network),
      relay_(std::move(relay)),
      code_(std::move(code)),
      messages_(share_of(messages_a_second)),
      bytes_(share_of(code_.empty() ? host_bytes_a_second : guest_bytes_a_second)) {
    connect();
}

void RoomLink::connect() {
    socket_ = network_.connect(relay_);
    socket_->send(encode<ToRelay>(to_relay::Enter{.code = code_, .key = key_}));
    since_heard_ = 0;
}

std::vector<RoomLink::Event> RoomLink::advance(double seconds) {
    std::vector<Event> events;
    if (failure_) return events;
    messages_.advance(seconds);
    bytes_.advance(seconds);
    since_heard_ += seconds;
    since_in_room_ = in_room_ ? 0 : since_in_room_ + seconds;
    if (!socket_ && since_heard_ >= seconds_between_tries) connect();
    if (!socket_) return events;

    if (since_ping_ += seconds; in_room_ && since_ping_ >= seconds_between_pings) {
        outbox_.push_back(encode<ToRelay>(to_relay::Ping{}));
        since_ping_ = 0;
    }
    flush();
    std::vector<std::string> received;
    socket_->poll(received);
    try {
        for (const std::string& message : received) {
            if (socket_) receive(decode<FromRelay>(message), events);
        }
    } catch (const Malformed& error) {
        lose_connection(fmt::format("it has sent a malformed message: {}", error.what()), false);
    }
    if (!socket_) return events;
    if (const std::optional<std::string> reason = socket_->closed()) {
        lose_connection(*reason, true);
    } else if (since_heard_ > seconds_to_answer) {
        lose_connection("it does not answer", true);
    }
    return events;
}

void RoomLink::receive(FromRelay message, std::vector<Event>& events) {
    since_heard_ = 0;
    if (const auto* dropped = std::get_if<from_relay::Dropped>(&message))
        return lose_connection(printable(dropped->reason), dropped->may_return);
    if (const auto* entered = std::get_if<from_relay::Entered>(&message)) {
        const bool is_host = code_.empty() || !key_.empty();
        if (in_room_ || (entered->member == host_member) != is_host || entered->key.empty() == is_host)
            throw Malformed("it gives the wrong place in the room");
        in_room_ = has_been_in_room_ = true;
        member_ = entered->member;
        if (code_.empty()) code_ = printable(entered->code);
        key_ = entered->key;
        events.emplace_back(Entered{});
    } else if (!in_room_) {
        throw Malformed("it speaks of a room before it has given one");
    } else if (auto* received = std::get_if<from_relay::Received>(&message)) {
        events.emplace_back(std::move(*received));
    } else if (const auto* left = std::get_if<from_relay::Left>(&message)) {
        std::erase_if(bulk_, [left](const auto& entry) { return entry.first == left->member; });
        events.emplace_back(*left);
    }
}

void RoomLink::lose_connection(const std::string& reason, bool may_return) {
    socket_.reset();
    outbox_.clear();
    bulk_.clear();
    in_room_ = false;
    since_heard_ = 0;
    if (!may_return || !has_been_in_room_ || since_in_room_ > seconds_for_host_to_return)
        failure_ = fmt::format("the relay at {}: {}", relay_.url(), reason);
}

void RoomLink::send(std::optional<Member> to, std::string payload) {
    if (!in_room_) return;
    outbox_.push_back(encode<ToRelay>(to_relay::Send{to, std::move(payload)}));
    flush();
}

void RoomLink::send_in_bulk(Member to, std::string payload) {
    if (in_room_) bulk_.emplace_back(to, encode<ToRelay>(to_relay::Send{to, std::move(payload)}));
}

void RoomLink::kick(Member member, std::string reason, bool may_return) {
    if (in_room_) outbox_.push_back(encode<ToRelay>(to_relay::Kick{member, std::move(reason), may_return}));
}

bool RoomLink::try_to_send(const std::string& message) {
    if (!messages_.allows(1) || !bytes_.take(static_cast<double>(message.size()))) return false;
    messages_.take(1);
    socket_->send(message);
    return true;
}

void RoomLink::flush() {
    while (!outbox_.empty() && try_to_send(outbox_.front())) outbox_.pop_front();
    // Enough of each rate is kept back for the input, and the socket's queue stays short for it.
    const auto has_room = [this] { return messages_.allows(60) && bytes_.allows(4 * max_message_bytes); };
    for (int sent = 0; sent < 2 && outbox_.empty() && !bulk_.empty() && has_room(); ++sent) {
        if (sent == 0 && socket_->has_unsent()) break;
        try_to_send(bulk_.front().second);
        bulk_.pop_front();
    }
}

void RoomLink::wait(double seconds) {
    socket_ ? socket_->wait(seconds) : network_.sleep(seconds);
}

void RoomLink::leave() {
    if (in_room_) {
        for (const std::string& message : std::exchange(outbox_, {})) socket_->send(message);
        socket_->send(encode<ToRelay>(to_relay::Leave{}));
        // To close at once could make the system discard what the relay has not read yet.
        std::vector<std::string> ignored;
        for (int tries = 0; tries < 100 && !socket_->closed(); ++tries) {
            socket_->poll(ignored);
            socket_->wait(0.01);
        }
    }
    lose_connection("this machine has left", false);
}

} // namespace septet::net

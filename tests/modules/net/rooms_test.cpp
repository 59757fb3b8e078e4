#include "room_code.hpp"
#include "simulated_network.hpp"

#include <support/test.hpp>

#include <set>

namespace septet::test {
namespace {

using namespace net;

/// Speaks the relay's protocol by hand.
struct Caller {
    Caller(SimulatedNetwork& network, const std::string& address = "a") : socket(network.connect(address)) {}
    Caller(SimulatedNetwork& network, const to_relay::Enter& enter, const std::string& address = "a")
        : Caller(network, address) {
        say(enter);
    }

    void say(const ToRelay& message) const { socket->send(encode(message)); }
    template <class Message> std::vector<Message> heard() {
        socket->network.advance(0);
        socket->poll(all);
        std::vector<Message> found;
        for (const std::string& bytes : all) {
            if (const auto message = decode<FromRelay>(bytes); std::holds_alternative<Message>(message))
                found.push_back(std::get<Message>(message));
        }
        return found;
    }
    std::string dropped_for() {
        const auto drops = heard<from_relay::Dropped>();
        return drops.empty() ? "" : drops.front().reason;
    }
    from_relay::Entered place() { return heard<from_relay::Entered>().at(0); }

    std::unique_ptr<SimulatedNetwork::Socket> socket;
    std::vector<std::string> all;
};

} // namespace

TEST_CASE("a room code reads the same however it is typed or pasted") {
    for (const char* typed :
         {"K7QM2-X9D01", " k7qm2x9dol\r\n", "K7QM2 \u2013 X9DOI", "https://a.b/c?join=K7QM2-X9D01&relay=x"})
        CHECK(read_room_code(typed) == "K7QM2-X9D01");
    for (const char* typed : {"", "K7QM2", "K7QM2-X9D0U", "K7QM2-X9D011"})
        CHECK_THAT(error_of([&] { read_room_code(typed); }), mentions("is no room code"));
    std::set<std::string> codes;
    for (int i = 0; i < 1000; ++i) codes.insert(read_room_code(new_room_code()));
    CHECK(codes.size() == 1000);
}

TEST_CASE("a relay's address may be short or whole, and a wrong one says why") {
    const auto [typed, url] =
        GENERATE(table<std::string, std::string>({{"", "ws://127.0.0.1:7357"},
                                                  {":80", "ws://127.0.0.1:80"},
                                                  {" attic.test ", "ws://attic.test:7357"},
                                                  {"WSS://attic.test/play", "wss://attic.test:443/play"},
                                                  {"[::1]", "ws://[::1]:7357"},
                                                  {"ws://[::1]:9/", "ws://[::1]:9"}}));
    CHECK(Address::parse(typed).url() == url);
    for (const char* wrong : {"ftp://a", "a:b", "a:70000", "::1", "a b", "a\r\nHost: b", "me@a"})
        CHECK_THAT(error_of([&] { Address::parse(wrong); }), mentions("is no address of a relay"));
}

TEST_CASE("the relay forwards within a room only, and says who has sent") {
    SimulatedNetwork network;
    Caller host(network, to_relay::Enter{});
    Caller stranger(network, to_relay::Enter{});
    Caller first(network, to_relay::Enter{.code = host.place().code});
    Caller second(network, to_relay::Enter{.code = host.place().code});
    CHECK(first.place().key.empty());
    first.say(to_relay::Send{{}, "to all"});
    first.say(to_relay::Send{host_member, "to the host"});
    CHECK(host.heard<from_relay::Received>().size() == 2);
    REQUIRE(second.heard<from_relay::Received>().size() == 1);
    CHECK(second.heard<from_relay::Received>()[0].from == first.place().member);
    CHECK(first.heard<from_relay::Received>().empty());
    CHECK(stranger.heard<from_relay::Received>().empty());
}

TEST_CASE("a malformed, flooding or silent peer is dropped with a message, and its room goes on") {
    SimulatedNetwork network;
    Caller host(network, to_relay::Enter{});
    Caller guest(network, to_relay::Enter{.code = host.place().code});
    const auto repeat = [&](int times, const ToRelay& message) {
        for (; times > 0; --times) guest.say(message);
    };
    const std::vector<std::pair<std::string, std::function<void()>>> offences{
        {"its kind is unknown", [&] { guest.socket->send(std::string(1, 99)); }},
        {"it ends too soon", [&] { guest.socket->send(""); }},
        {"enters one room", [&] { guest.say(to_relay::Enter{}); }},
        {"only a host drops", [&] { guest.say(to_relay::Kick{}); }},
        {"to the host or to all", [&] { guest.say(to_relay::Send{7, "x"}); }},
        {"over 16384 bytes", [&] { guest.say(to_relay::Send{{}, std::string(max_message_bytes, 'x')}); }},
        {"too much, too fast", [&] { repeat(3100, to_relay::Ping{}); }},
        {"too much, too fast", [&] { repeat(25, to_relay::Send{{}, std::string(16'000, 'x')}); }},
        {"silent", [&] {
             for (int second = 0; second < 16; ++second) {
                 host.say(to_relay::Ping{});
                 network.advance(1);
             }
         }}};
    const auto& [cause, offend] = offences[GENERATE(range(0U, 9U))];
    offend();
    CHECK_THAT(guest.dropped_for(), mentions(cause));
    CHECK(host.heard<from_relay::Left>().size() == 1);
    CHECK(host.dropped_for().empty());
}

TEST_CASE("an address has ten wrong guesses a minute, and meanwhile learns nothing from a right one") {
    SimulatedNetwork network;
    Caller host(network, to_relay::Enter{});
    const std::string code = host.place().code;
    for (int guess = 0; guess < 9; ++guess)
        CHECK_THAT(Caller(network, {.code = "A"}, "b").dropped_for(), mentions("no room"));
    CHECK_THAT(Caller(network, {.code = code, .key = "a guess"}, "b").dropped_for(), mentions("no room"));
    CHECK_THAT(Caller(network, {.code = code}, "b").dropped_for(), mentions("too many wrong codes"));
    CHECK(Caller(network, {.code = code}, "c").dropped_for().empty());
    network.advance(7);
    CHECK(Caller(network, {.code = code}, "b").dropped_for().empty());
}

TEST_CASE("rooms, members and connections are limited, and a room whose host has gone is freed") {
    SimulatedNetwork network;
    std::list<Caller> callers;
    for (int room = 0; room < 16; ++room) callers.emplace_back(network, to_relay::Enter{});
    CHECK_THAT(Caller(network, to_relay::Enter{}).dropped_for(), mentions("too many rooms"));
    const std::string code = callers.front().place().code;
    for (int guest = 1; guest < 16; ++guest) callers.emplace_back(network, to_relay::Enter{.code = code});
    CHECK_THAT(Caller(network, to_relay::Enter{.code = code}).dropped_for(), mentions("the room is full"));
    while (callers.size() < 64) callers.emplace_back(network);
    CHECK_THAT(Caller(network).dropped_for(), mentions("too many connections"));
    CHECK_THAT(Caller(network, {.protocol = 9}, "b").dropped_for(), mentions("the game has 9"));

    callers.clear();
    network.advance(1);
    CHECK(network.rooms.room_count() == 16);
    network.advance(60);
    CHECK(network.rooms.room_count() == 0);
}

} // namespace septet::test

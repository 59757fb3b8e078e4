#include "peer_messages.hpp"
#include "simulated_network.hpp"

#include <support/temp_folder.hpp>
#include <support/test.hpp>

#include <septet/app.hpp>

namespace septet::test {
namespace {

constexpr Line bad_line{.delay = 0.075, .jitter = 0.03, .stalls_a_second = 0.1}; // 150 ms from player to player

/// Each player's dot goes by that player's input, and a jump saves where it is.
void set_up_dots(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.input().split_keyboard();
    scene.singleton<SplitScreen>().enabled = true;
    const bool has_note = scene.services().saves->exists("note");
    scene.session<Flags>().set("note", has_note ? scene.services().saves->read("note").size() : 0);
    for (int index = 0; index < online_players(scene); ++index)
        scene.spawn({0, scene.random().real(), 0}).add<Player>({index});
    scene.add_system("Dots", Pass::physics, [](Scene& in) {
        in.each<const Player>([&](Entity& dot, const Player& player) {
            dot.position += glm::vec3(in.input().axis("move", player.index), in.input().axis("aim", player.index).x);
            if (in.input().pressed("jump", player.index)) in.services().saves->write("last", to_json(dot.position.x));
        });
    });
}

MachineOptions player_for(std::uint64_t seed, std::optional<std::uint64_t> frames = {}) {
    return {.recording = random_player(seed, 3000), .match = {.frames = frames}};
}

std::string replayed_state(const Machine& machine) {
    const Recording recording = Recording::parse(machine.timeline.recording_text(), "the match");
    Services services{.seed = recording.seed.value_or(0)};
    services.online_players = std::stoi(recording.flags.at("--online").front());
    detail::Timeline timeline({.services = services.completed()}, recording, set_up_dots);
    timeline.begin();
    while (timeline.frame() < recording.frames) timeline.step();
    return to_json(dump(*timeline.states().top_scene()));
}

void check_all_agree(Party& party, std::uint64_t frames) {
    REQUIRE(party.play_to_the_end());
    const Machine& host = party.machines.front();
    for (const Machine& machine : party.machines) {
        CHECK(machine.error.empty());
        CHECK(machine.timeline.frame() == frames);
        CHECK(machine.state() == host.state());
        CHECK(machine.timeline.recording_text() == host.timeline.recording_text());
    }
    CHECK(replayed_state(host) == host.state());
}

std::size_t changes_of(const Machine& machine, int player, std::uint64_t from_frame) {
    return static_cast<std::size_t>(std::ranges::count_if(
        Recording::parse(machine.timeline.recording_text(), "").changes,
        [&](const InputChange& change) { return change.player == player && change.frame >= from_frame; }));
}

void send_as(Machine& machine, std::optional<net::Member> to, std::string payload) {
    machine.socket().send(net::encode<net::ToRelay>(net::to_relay::Send{to, std::move(payload)}));
}

} // namespace

TEST_CASE("two to four players and a spectator end alike through delay, jitter and stalls, and the recording replays") {
    const int players = GENERATE(2, 3, 4);
    Party party(set_up_dots, bad_line, static_cast<std::uint64_t>(players));
    MachineOptions first = player_for(1, 600);
    first.recording.seed = 99;
    party.host(first, players);
    party.join({.match = {.spectate = true}});
    for (int guest = 1; guest < players; ++guest) {
        MachineOptions options = player_for(static_cast<std::uint64_t>(guest) + 1);
        options.match.delay = guest - 1;
        party.join(options);
    }
    check_all_agree(party, 600);
    for (int player = 0; player < players; ++player) CHECK(changes_of(party.machines.front(), player, 0) > 50);
}

TEST_CASE("whoever drops out returns to the same seat by replay, and so does the host") {
    const auto [leaver, silently] = GENERATE(table<int, bool>({{2, false}, {2, true}, {0, false}, {0, true}}));
    INFO("machine " << leaver << (silently ? ", silently" : ""));
    Party party(set_up_dots, bad_line, 5);
    party.host(player_for(1, 1500), 3);
    party.join(player_for(2));
    party.advance(1);
    party.join(player_for(3));
    party.advance(4);
    SimulatedNetwork::Socket& socket = std::next(party.machines.begin(), leaver)->socket();
    silently ? void(socket.cut = true) : party.network.break_connection(socket);
    check_all_agree(party, 1500);
    for (int player = 0; player < 3; ++player) CHECK(changes_of(party.machines.front(), player, 1200) > 20);
    CHECK(party.machines.back().scene().services().local_player() == 2);
}

TEST_CASE("a seat that is left holds nothing, the others play on, and a latecomer takes it") {
    Party party(set_up_dots, bad_line);
    Machine& host = party.host(player_for(1, 1200));
    party.join({.recording = Recording::parse("0 press right\n9000 end", ""), .match = {.frames = 100}});
    party.advance(8);
    CHECK_THAT(host.match->notice(), mentions("Player 2 is away"));
    CHECK_THAT(host.timeline.recording_text(), mentions("100 p2 release right"));
    party.machines.pop_back();
    party.join(player_for(2));
    party.join(player_for(3)); // There is no seat for this one.
    check_all_agree(party, 1200);
    CHECK(changes_of(host, 1, 700) > 20);
    CHECK_FALSE(party.machines.back().scene().services().local_player());
}

TEST_CASE("local input is seen at once or after the delay, and never more than eight frames are guessed") {
    const int delay = GENERATE(0, 3);
    Party party(set_up_dots);
    Machine& host = party.host({.match = {.delay = delay}});
    Machine& guest = party.join();
    party.advance(1);
    const std::uint64_t pressed_on = host.timeline.frame();
    host.match->local_input().feed(device::KeyChanged{Key::right, true}); // on one keyboard, the second player's key
    party.advance(0.5);
    CHECK_THAT(host.timeline.recording_text(), mentions(std::to_string(pressed_on + delay) + " press right"));

    guest.socket().cut = true;
    const std::uint64_t heard_of = guest.timeline.frame();
    party.advance(2);
    CHECK(host.timeline.frame() <= heard_of + 8);
    CHECK(host.timeline.frame() >= heard_of + 6);
    CHECK(host.match->notice() == "Waiting for player 2...");
}

TEST_CASE("clocks that differ stay together, and a player with two sticks in motion sends under 4 KB a second") {
    Party party(set_up_dots, {.delay = 0.02});
    MachineOptions busy{.recording = {.frames = 3600}, .clock_speed = 1.02};
    for (std::uint64_t frame = 0; frame < 3600; ++frame) {
        for (const char* axis : {"move", "aim"})
            busy.recording.changes.push_back({frame, InputChange::Kind::axis, 0, axis, {std::sin(frame), 0.5F}});
    }
    Machine& host = party.host({});
    Machine& guest = party.join(busy);
    party.advance(30);
    CHECK(guest.timeline.frame() > 1750);
    CHECK(std::abs(static_cast<double>(guest.timeline.frame()) - static_cast<double>(host.timeline.frame())) <= 2);
    CHECK(guest.socket().bytes_sent / 30 < 4000);
}

TEST_CASE("everyone starts from the host's saves, and only the host's folder changes") {
    const TempFolder hosts;
    const TempFolder guests;
    hosts.write("note", std::string(100'000, 'x'));
    guests.write("note", "mine");
    Party party(set_up_dots, bad_line);
    MachineOptions first = player_for(1, 300);
    MachineOptions second = player_for(2);
    first.save_folder = hosts.path();
    second.save_folder = guests.path();
    party.host(first);
    const Machine& guest = party.join(second);
    check_all_agree(party, 300);
    CHECK(guest.scene().session<Flags>().get("note").as_integer() == 100'000);
    CHECK(hosts.read("last") == guest.scene().services().saves->read("last"));
    CHECK(DiskFilesystem({guests.path()}).list(".") == std::vector<std::string>{"note"});
    CHECK(guests.read("note") == "mine");
}

TEST_CASE("online, each pane is a whole screen") {
    Party party(set_up_dots);
    const Machine& host = party.host({});
    party.join();
    party.advance(1);
    REQUIRE(split_panes(host.scene()).size() == 2);
    for (const Viewport& pane : split_panes(host.scene()))
        CHECK(pane.area == IntRect{{}, host.scene().singleton<Screen>().size});
    CHECK_THAT(error_of([&] { local_player(host.scene()); }), mentions("only in the Render pass"));
}

TEST_CASE("a difference in checksums stops both machines, and names the frame") {
    int setups = 0;
    Party party(
        [&](Scene& scene) {
            set_up_dots(scene);
            scene.add_system("Fault", Pass::animate, [machine = ++setups](Scene& in) {
                if (in.frame() == 122) in.spawn({machine, 0, 0});
            });
        },
        bad_line);
    party.host(player_for(1));
    party.join(player_for(2));
    REQUIRE(party.play_to_the_end());
    for (const Machine& machine : party.machines) {
        CHECK_THAT(machine.error, mentions("differ on frame 123"));
        CHECK(Recording::parse(machine.timeline.recording_text(), "").frames >= 123);
    }
}

TEST_CASE("a step that fails or ends the game on a wrong guess is taken back, and on certain input it counts") {
    const bool fails = GENERATE(true, false);
    Party party(
        [fails](Scene& scene) {
            scene.add_system("Rule", Pass::controller, [fails](Scene& in) {
                if (in.frame() % 50 != 0 || in.frame() == 0 || in.input().held("jump", 1)) return;
                if (fails) throw Error("the rule is broken");
                in.states().quit();
            });
        },
        {.delay = 0.04});
    party.host({});
    party.join({.recording = Recording::parse("49 press jump\n52 release jump", "")});
    REQUIRE(party.play_to_the_end());
    for (const Machine& machine : party.machines) {
        CHECK(machine.error == (fails ? "the rule is broken" : ""));
        CHECK(machine.timeline.frame() == 101);
    }
}

TEST_CASE("another game, version, set of assets or path is refused by name, and the room stays open") {
    const TempFolder same;
    same.write("maps/cave.tmx", "a");
    same.write("cave.tmx~", "an editor's leftover");
    const TempFolder other;
    int lives = 3;
    std::string map;
    const MachineOptions usual{
        .app = {.title = "Dots", .arguments = {{"--lives", &lives}, {"MAP", &map}}, .version = "1.0"},
        .assets = same.path(),
        .recording = {.flags = {{"MAP", {"a.tmx"}}}}};
    Party party(set_up_dots);
    MachineOptions hosts = usual;
    hosts.recording.flags["--lives"] = {"9"};
    const Machine& host = party.host(hosts);
    const auto refusal = [&](auto change) {
        MachineOptions options = usual;
        change(options);
        const Machine& guest = party.join(options);
        party.advance(1);
        return guest.error;
    };
    const auto other_assets = [&](MachineOptions& options) { options.assets = other.path(); };
    CHECK_THAT(refusal([](auto& options) { options.app.title = "Spots"; }),
               mentions(R"(another game: "Dots", not "Spots")"));
    CHECK_THAT(refusal([](auto& options) { options.app.version = "1.1"; }), mentions("another version: 1.0 on Septet"));
    CHECK_THAT(refusal([](auto& options) { options.recording.flags["MAP"] = {"b.tmx"}; }), mentions("another MAP"));
    CHECK_THAT(refusal(other_assets), mentions("this game lacks 1 of them"));
    other.write("maps/cave.tmx", "b");
    CHECK_THAT(refusal(other_assets), mentions("maps/cave.tmx differs"));
    CHECK_FALSE(host.match->started());
    other.write("maps/cave.tmx", "a");
    CHECK(refusal(other_assets).empty());
    CHECK(host.match->started());
    CHECK(lives == 9);
}

TEST_CASE("a guest who sends nonsense or the host's kind of input is dropped, and the others play on") {
    Party party(set_up_dots);
    const Machine& host = party.host(player_for(1, 400), 3);
    party.join(player_for(2));
    Machine& rogue = party.join();
    party.advance(1);
    const auto inputs = [&](InputChange change, std::uint64_t gap = 0) {
        const auto frame = static_cast<std::uint32_t>(rogue.timeline.frame() + gap);
        return net::encode_peer_message(net::peer::Inputs{.first_frame = frame, .frames = 1, .changes = {{0, change}}});
    };
    using Kind = InputChange::Kind;
    const std::array<std::pair<std::string, std::string>, 5> offences{
        {{"\xff\xff", "it ends too soon"},
         {inputs({.kind = Kind::pointer}), "only the host gives"},
         {inputs({.kind = Kind::axis, .name = "move", .value = {NAN, 0}}), "out of range"},
         {inputs({.name = "jump"}, 50), "has a gap"},
         {net::encode_peer_message(net::peer::End{5}), "out of turn"}}};
    const auto& [payload, cause] = offences[GENERATE(0U, 1U, 2U, 3U, 4U)];
    send_as(rogue, std::nullopt, payload);
    party.advance(1);
    CHECK_THAT(rogue.error, mentions("the host has dropped this machine") && mentions(cause));
    CHECK_THAT(host.printed, mentions(cause));
    party.machines.pop_back();
    check_all_agree(party, 400);
}

TEST_CASE("a spectator's input counts for nobody") {
    Party party(set_up_dots);
    const Machine& host = party.host({.match = {.frames = 200}});
    party.join();
    Machine& watcher = party.join({.match = {.spectate = true}});
    party.advance(1);
    const auto frame = static_cast<std::uint32_t>(host.timeline.frame());
    send_as(watcher, std::nullopt,
            net::encode_peer_message(
                net::peer::Inputs{.first_frame = frame, .frames = 9, .changes = {{5, {.name = "jump"}}}}));
    check_all_agree(party, 200);
    CHECK_THAT(host.timeline.recording_text(), !mentions("jump"));
}

TEST_CASE("an input file for online play has only one player") {
    SimulatedNetwork network;
    const Recording two = Recording::parse("1 press jump\n2 p2 press jump", "both.input");
    CHECK_THAT(error_of([&] { Machine(network, set_up_dots, {.recording = two}); }), mentions("both.input:2: online"));
}

} // namespace septet::test

#include "screens.hpp"
#include "simulated_network.hpp"

#include <support/eventually.hpp>
#include <support/process.hpp>
#include <support/test.hpp>

#include <sstream>

namespace septet::test {

TEST_CASE("two processes play hopper through a relay, each with its own input, and end with equal dumps") {
    const TempFolder folder;
    const bool own_relay = GENERATE(true, false);
    std::optional<Process> relay;
    std::vector<std::string> where{"--listen", ":0"};
    if (!own_relay) {
        relay.emplace(std::vector<std::string>{built("septet"), "relay", "--listen", ":0"});
        REQUIRE(eventually([&] { return relay->out().ends_with('\n'); }));
        where = {"--relay", relay->out().substr(relay->out().find("ws:"))};
    }
    const auto hopper = [&](const std::string& name, std::uint64_t seed, std::vector<std::string> flags) {
        flags.insert(flags.begin(), {built("septet-hopper"), "--headless", "--dump", folder / (name + ".json"),
                                     "--record", folder / (name + ".input"), "--input",
                                     folder.write(name + ".keys", random_player(seed, 600).to_text())});
        return flags;
    };
    where.emplace_back("--host");
    Process host(hopper("host", 1, where));
    REQUIRE(eventually([&] { return host.out().find("--relay") != std::string::npos && host.out().ends_with('\n'); }));
    std::istringstream invitation(host.out().substr(host.out().find("--join")));
    std::vector<std::string> flags(4);
    for (std::string& word : flags) invitation >> word;

    const Outcome guest = run_program(hopper("guest", 2, flags));
    CHECK(guest.err.empty());
    CHECK(guest.status == 0);
    CHECK(host.wait().status == 0);
    CHECK((folder.read("host.json") == folder.read("guest.json")));
    CHECK_THAT(folder.read("guest.input"), mentions("p2 press jump") && mentions("600 end"));

    run_program(
        {built("septet-hopper"), "--headless", "--input", folder / "guest.input", "--dump", folder / "again.json"});
    CHECK((folder.read("again.json") == folder.read("host.json")));
}

TEST_CASE("hopper ends alike on two machines with 150 ms of delay, jitter, stalls and a reconnection") {
    const std::uint64_t seed = GENERATE(1U, 2U);
    Party party([](Scene& scene) { hopper::play(scene, 2); }, {.delay = 0.075, .jitter = 0.03, .stalls_a_second = 0.1},
                seed);
    const std::string assets = project_file("samples/hopper/assets");
    Machine& host = party.host({.assets = assets, .recording = random_player(seed, 900), .match = {.frames = 900}});
    Machine& guest = party.join({.assets = assets, .recording = random_player(seed + 9, 900)});
    party.advance(6);
    party.network.break_connection((seed == 1 ? guest : host).socket());
    REQUIRE(party.play_to_the_end());
    CHECK(host.error.empty());
    CHECK(guest.error.empty());
    CHECK_THAT(host.printed, mentions("Player 2 has joined"));
    CHECK(guest.timeline.frame() == 900);
    CHECK((guest.state() == host.state()));
}

} // namespace septet::test

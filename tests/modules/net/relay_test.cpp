// `septet relay`, over real sockets on this machine.

#include "network.hpp"
#include "relay_messages.hpp"

#include <support/eventually.hpp>
#include <support/process.hpp>
#include <support/test.hpp>

#include <csignal>

namespace septet::test {
namespace {

struct RunningRelay {
    explicit RunningRelay(std::vector<std::string> flags = {})
        : process((flags.insert(flags.begin(), {built("septet"), "relay", "--listen", ":0"}), flags)) {
        REQUIRE(eventually([&] { return process.out().ends_with('\n'); }));
        address = net::Address::parse(process.out().substr(std::string_view("Listening on ").size()));
    }

    Process process;
    net::Address address;
};

/// Empty if it closes first.
std::optional<net::FromRelay> answer_to(net::ISocket& socket, std::string message) {
    socket.send(std::move(message));
    std::vector<std::string> received;
    REQUIRE(eventually([&] {
        socket.poll(received);
        return !received.empty() || socket.closed();
    }));
    return received.empty() ? std::nullopt : std::optional(net::decode<net::FromRelay>(received.front()));
}

bool opens_a_room(net::ISocket& socket) {
    const auto answer = answer_to(socket, net::encode<net::ToRelay>(net::to_relay::Enter{}));
    return answer && std::holds_alternative<net::from_relay::Entered>(*answer);
}

} // namespace

TEST_CASE("septet relay listens on this machine only, drops a huge message with a reason, and stops at Ctrl+C") {
    RunningRelay relay;
    CHECK(relay.address.host == "127.0.0.1");
    const auto network = net::system_network();
    const auto good = network->connect(relay.address);
    CHECK(opens_a_room(*good));

    const auto answer = answer_to(*network->connect(relay.address), std::string(20'000, 'x'));
    REQUIRE(answer);
    CHECK_THAT(std::get<net::from_relay::Dropped>(*answer).reason, mentions("over 16384 bytes"));
    CHECK(answer_to(*good, net::encode<net::ToRelay>(net::to_relay::Ping{})));

    const Outcome second =
        run_program({built("septet"), "relay", "--listen", ":" + std::to_string(relay.address.port)});
    CHECK(second.status == 1);
    CHECK_THAT(second.err, mentions("cannot listen on " + relay.address.url()));

    relay.process.send_signal(SIGINT);
    const Outcome outcome = relay.process.wait();
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, mentions("dropped 127.0.0.1: a message is over"));
}

TEST_CASE("with a certificate the relay serves wss, to those who trust it") {
    const TempFolder folder;
    const std::string certificate = folder / "certificate.pem";
    REQUIRE(run_program({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                         "-subj", "/CN=relay", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", folder / "key.pem",
                         "-out", certificate})
                .status == 0);
    const RunningRelay relay({"--certificate", certificate, "--key", folder / "key.pem"});
    REQUIRE(relay.address.secure);
    CHECK_FALSE(opens_a_room(*net::system_network()->connect(relay.address)));
    setenv("SSL_CERT_FILE", certificate.c_str(), 1);
    CHECK(opens_a_room(*net::system_network()->connect(relay.address)));
    unsetenv("SSL_CERT_FILE");

    const Outcome no_key =
        run_program({built("septet"), "relay", "--certificate", certificate, "--key", folder / "none"});
    CHECK_THAT(no_key.err, mentions("none: no such file"));
}

} // namespace septet::test

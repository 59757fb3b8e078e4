#include "arguments.hpp"
#include "commands.hpp"

#include <septet/net/relay.hpp>

#include <csignal>
#include <cstdio>

namespace septet::cli {
namespace {

volatile std::sig_atomic_t relay_is_stopped = 0;

void say(std::string_view line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

} // namespace

int relay(int argc, char** argv) {
    net::RelayOptions options{.log = say};
    CLI::App app("Keeps the rooms of online matches, and forwards their players' input. It runs until Ctrl+C.",
                 argv[0]);
    app.add_option("--listen", options.listen, "ADDRESS, ADDRESS:PORT or :PORT; 0.0.0.0 lets other machines in")
        ->default_str(fmt::format("127.0.0.1:{}", net::default_port));
    app.add_option("--certificate", options.certificate, "A PEM file with the chain, to serve wss");
    app.add_option("--key", options.key, "A PEM file with its private key");
    const auto add_limit = [&app](const char* name, std::size_t& limit, const char* help) {
        app.add_option(name, limit, help)->capture_default_str()->check(CLI::Range(1, 1'000'000).description(""));
    };
    add_limit("--rooms", options.limits.rooms, "The most rooms");
    add_limit("--connections", options.limits.connections, "The most connections");
    add_limit("--rooms-per-address", options.limits.rooms_per_address, "The most rooms that one IP address opens");
    add_limit("--connections-per-address", options.limits.connections_per_address, "Likewise for connections");
    if (!parse_arguments(app, argc, argv)) return 0;

    net::Relay server(options);
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { relay_is_stopped = 1; });
    say("Listening on " + server.address());
    while (relay_is_stopped == 0) server.serve();
    return 0;
}

} // namespace septet::cli

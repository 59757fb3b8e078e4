#include "address.hpp"

#include "wire.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/net/relay.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::net {

Address Address::parse(std::string_view text) {
    const auto refuse = [text](const char* cause) {
        return Error(fmt::format("\"{}\" is no address of a relay: {}", printable(text), cause));
    };
    std::string_view rest = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    rest = rest.substr(0, rest.find_last_not_of(" \t\r\n") + 1);
    if (!std::ranges::all_of(rest, [](char each) { return each > ' ' && each <= '~'; }))
        throw refuse("it has a space, or a character that is not ASCII");

    Address address{.port = default_port};
    if (const std::size_t mark = rest.find("://"); mark != std::string_view::npos) {
        const std::string scheme = to_lower(rest.substr(0, mark));
        address.secure = scheme == "wss" || scheme == "https";
        if (!address.secure && scheme != "ws" && scheme != "http") throw refuse("it should start with ws:// or wss://");
        address.port = address.secure ? 443 : 80;
        rest.remove_prefix(mark + 3);
    }
    if (const std::size_t slash = rest.find('/'); slash != std::string_view::npos) {
        address.path = rest.substr(slash);
        rest = rest.substr(0, slash);
    }
    if (const std::size_t colon = rest.rfind(':'); colon != std::string_view::npos && !rest.ends_with(']')) {
        address.port = parse_number<int>(rest.substr(colon + 1)).value_or(-1);
        rest = rest.substr(0, colon);
    }
    const bool bracketed = rest.starts_with('[') && rest.ends_with(']');
    address.host = bracketed ? rest.substr(1, rest.size() - 2) : rest;
    if (address.host.empty()) address.host = "127.0.0.1";
    if (address.host.find_first_of(bracketed ? "[]@?#" : "[]@?#:") != std::string::npos)
        throw refuse("its host is neither a name nor an address; an IPv6 address goes in brackets");
    if (address.port < 0 || address.port > 65535) throw refuse("its port is not a number up to 65535");
    return address;
}

std::string Address::url() const {
    const bool bracketed = host.find(':') != std::string::npos;
    return fmt::format("{}://{}:{}{}", secure ? "wss" : "ws", bracketed ? '[' + host + ']' : host, port,
                       path == "/" ? "" : path);
}

} // namespace septet::net

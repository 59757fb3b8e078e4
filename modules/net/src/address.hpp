#pragma once

#include <string>
#include <string_view>

namespace septet::net {

struct Address {
    bool secure = false;
    std::string host{}; ///< An IPv6 address is without its brackets.
    int port = 0;
    std::string path = "/";

    /// `ws://` or `wss://` and the rest of a URL, or just `HOST`, `HOST:PORT` or `:PORT`, whose defaults are 127.0.0.1
    /// and `default_port`. Throws if it is none of those.
    static Address parse(std::string_view text);
    std::string url() const;
};

} // namespace septet::net

#pragma once

#include <string_view>

namespace septet::fuzz {

/// Gives messages to a relay from four connections. Throws `Error` if it drops one.
void read_relay_messages(std::string_view bytes);
/// Gives other machines' messages to a host if the first byte is `H`, or else to a guest. Throws `Error` if it refuses
/// one.
void read_match_messages(std::string_view bytes);

} // namespace septet::fuzz

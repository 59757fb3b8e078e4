#pragma once

#include <string>
#include <string_view>

namespace septet::net {

/// Ten characters of Crockford's base 32 from the system's entropy, as `K7QM2-X9D4A`: fifty bits.
std::string new_room_code();
/// The host's proof, for coming back.
std::string new_room_key();
/// As `new_room_code` writes it, however it was typed. A link with `join=CODE` will do. Throws if it is no code.
std::string read_room_code(std::string_view typed);

} // namespace septet::net

#pragma once

#include <span>
#include <string_view>

namespace septet::fuzz {

/// Gives some bytes to a parser, and uses what comes of them. It may throw `Error`, and must do nothing else wrong.
struct Target {
    std::string_view name;
    void (*read)(std::string_view bytes);
};

std::span<const Target> targets();

} // namespace septet::fuzz

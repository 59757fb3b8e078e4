#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace septet::cli {

/// The folder's name, as far as CMake allows it for a program.
inline std::string program_name(std::string_view folder) {
    std::string name;
    for (const char letter : folder) {
        const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                           (letter >= '0' && letter <= '9') || letter == '_';
        const bool joins = letter == '-' || letter == '.' || letter == '+';
        if (plain || (joins && !name.empty())) {
            name += letter;
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    while (name.ends_with('-')) name.pop_back();
    constexpr std::array<std::string_view, 9> taken{"all",     "bin",  "clean",   "configured", "help",
                                                    "install", "test", "package", "septet"};
    if (std::ranges::count(taken, name) > 0) name += "-game";
    return name.empty() ? "game" : name;
}

} // namespace septet::cli

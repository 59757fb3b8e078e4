#include "wreck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <random>

namespace septet::detail {
namespace {

std::string for_a_shell(std::string_view word) {
    const auto is_plain = [](char c) {
        const bool letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        return letter || (c >= '0' && c <= '9') || std::string_view("/._-+").find(c) != std::string_view::npos;
    };
    if (std::ranges::all_of(word, is_plain)) return std::string(word);
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

} // namespace

Wreck plan_wreck(std::string_view argv0, const std::string& record) {
    namespace fs = std::filesystem;
    const std::size_t folder_length = argv0.find_last_of("/\\") + 1;
    std::error_code error;
    std::string file = record;
    if (file.empty()) {
        std::string name(argv0.substr(folder_length));
        std::ranges::replace(name, ' ', '-');
        // With no temporary folder the path is empty, which leaves the working one.
        file = (fs::temp_directory_path(error) / fmt::format("{}-{:08x}.input", name, std::random_device()())).string();
    }
    // A name with no folder may be a command of two words, as `septet play` is.
    const std::string program = folder_length == 0 ? std::string(argv0) : for_a_shell(argv0);
    return {file, fmt::format("to replay it: {} --input {}\n", program, for_a_shell(file))};
}

} // namespace septet::detail

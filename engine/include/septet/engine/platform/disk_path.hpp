#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The engine's paths are UTF-8 with `/`. On Windows, `std::filesystem` takes a plain string for another encoding.
namespace septet {

inline std::filesystem::path disk_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace septet

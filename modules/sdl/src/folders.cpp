#include <septet/sdl/folders.hpp>

#include "subsystem.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include <fmt/format.h>

#include <filesystem>

namespace septet::sdl {

std::string save_folder(std::string_view game) {
    std::string name(game.empty() ? "_" : game);
    for (char& letter : name) {
        const bool forbidden = std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos;
        if (forbidden || static_cast<unsigned char>(letter) < ' ') letter = '_';
    }
    // Windows drops these from the end of a name, and `..` is another folder.
    if (name.back() == '.' || name.back() == ' ') name.back() = '_';

    const Owned<char, SDL_free> folder(SDL_GetPrefPath("septet", name.c_str()));
    if (!folder) throw Error(fmt::format("no save folder: {}", SDL_GetError()));
    return normalize_path(folder.get());
}

std::string executable_path(std::string_view argv0) {
    std::error_code error;
    const std::filesystem::path link = std::filesystem::read_symlink("/proc/self/exe", error);
    if (!error) return link.string();

    const Owned<char, SDL_free> folder(SDL_GetBasePath());
    const std::string_view name = argv0.substr(argv0.find_last_of("/\\") + 1);
    return normalize_path(fmt::format("{}{}", folder ? folder.get() : "", name));
}

} // namespace septet::sdl

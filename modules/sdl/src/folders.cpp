#include <septet/sdl/folders.hpp>

#include "subsystem.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/disk_path.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <random>

namespace septet::sdl {
namespace {

namespace fs = std::filesystem;

/// The title, with `replace(byte)` for each byte that a folder's name cannot have there, and for those in `also`.
template <class Replace> std::string folder_name(std::string_view title, std::string_view also, Replace replace) {
    std::string name;
    for (std::size_t i = 0; i < title.size(); ++i) {
        const char letter = title[i];
        // Windows drops a last dot or space, and `..` is another folder.
        const bool dropped = i + 1 == title.size() && (letter == '.' || letter == ' ');
        const bool forbidden = std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos ||
                               also.find(letter) != std::string_view::npos || static_cast<unsigned char>(letter) < ' ';
        name += dropped || forbidden ? replace(static_cast<unsigned char>(letter)) : std::string(1, letter);
    }
    return name;
}

std::string escaped_name(std::string_view title) {
    return folder_name(title, "%", [](unsigned byte) { return fmt::format("%{:02X}", byte); });
}

/// In 0.1.0 several titles could have one name.
std::string first_release_name(std::string_view title) {
    return title.empty() ? "_" : folder_name(title, "", [](unsigned /*byte*/) { return std::string("_"); });
}

/// Beside a folder, this says that 0.1.0 did not make it, so that no other game's saves are in it.
fs::path unshared_mark(const fs::path& folder) {
    return fs::path(folder) += "%own";
}

/// A copy, since another game may need the old folder too. It appears whole or not at all.
void copy_folder(const fs::path& from, const fs::path& to) {
    const fs::path partial = fs::path(to) += fmt::format("%partial{:08x}", std::random_device()());
    std::error_code error;
    fs::copy(from, partial, fs::copy_options::recursive, error);
    if (!error) fs::rename(partial, to, error);
    std::error_code ignored;
    fs::remove_all(partial, ignored);
    if (error && !fs::exists(to, ignored))
        throw Error(fmt::format("no save folder: {} cannot be copied: {}", path_text(from), error.message()));
}

std::string program_name(std::string_view argv0) {
    const fs::path program = disk_path(executable_path(argv0));
    return path_text(program.extension() == ".exe" ? program.stem() : program.filename());
}

} // namespace

std::string save_folder(std::string_view title, std::string_view argv0) {
    const Owned<char, SDL_free> found(SDL_GetPrefPath("", "septet"));
    if (!found) throw Error(fmt::format("no save folder: {}", SDL_GetError()));
    const fs::path all_games = disk_path(normalize_path(found.get()));

    const bool untitled = title.empty() || title == "Septet";
    const std::string name = untitled ? escaped_name(program_name(argv0)) + "%untitled" : escaped_name(title);
    const fs::path folder = all_games / disk_path(name);
    std::error_code error;
    if (fs::is_directory(folder, error)) return path_text(folder);

    const fs::path old = all_games / disk_path(first_release_name(title));
    if (fs::is_directory(old, error) && !fs::exists(unshared_mark(old), error)) copy_folder(old, folder);
    if (name.find_first_of("_%") != std::string::npos) DiskFilesystem().write(path_text(unshared_mark(folder)), "");
    fs::create_directory(folder, error);
    if (error) throw Error(fmt::format("no save folder: {}: {}", path_text(folder), error.message()));
    return path_text(folder);
}

std::string executable_path(std::string_view argv0) {
#ifdef __EMSCRIPTEN__
    return normalize_path(argv0); // which the page, or the launcher for node, makes whole
#else
    std::error_code error;
    const std::filesystem::path link = std::filesystem::read_symlink("/proc/self/exe", error);
    if (!error) return path_text(link);

    const Owned<char, SDL_free> folder(SDL_GetBasePath());
    const std::string_view name = argv0.substr(argv0.find_last_of("/\\") + 1);
    return normalize_path(fmt::format("{}{}", folder ? folder.get() : "", name));
#endif
}

} // namespace septet::sdl

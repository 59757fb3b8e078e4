#include "tools.hpp"

#include "program_name.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/sdl/folders.hpp>

#include <fmt/format.h>

#include <cstdio>
#include <cstring>
#include <filesystem>
#include <unistd.h>

namespace septet::cli {

std::vector<char*> as_argv(std::vector<std::string>& words) {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    return argv;
}

void hand_over_to(std::string_view tool, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), path_beside(sdl::executable_path("septet"), tool));
    std::fflush(stdout);
    ::execv(arguments[0].c_str(), as_argv(arguments).data());
    throw Error(fmt::format("{}: {}; install Septet again", arguments[0], std::strerror(errno)));
}

void hand_over_to_target(const std::string& action, const std::string& target, const std::string& folder,
                         const std::vector<std::string>& more) {
    std::vector<std::string> arguments{action, target, game_name(folder), "--folder", real_path(folder)};
    arguments.insert(arguments.end(), more.begin(), more.end());
    hand_over_to("septet-target", arguments);
}

std::string game_name(const std::string& folder) {
    return program_name(std::filesystem::canonical(folder).filename().string());
}

} // namespace septet::cli

#include "start_place.hpp"

#include "arrival.hpp"

#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

namespace septet::maps {
namespace {

/// People name a map as it lies in the assets or the working directory, or as it lies beside the game's first.
std::string start_file(Scene& scene, const std::string& asked, std::string_view usual) {
    const std::string beside = path_beside(usual, asked);
    for (const std::string& path : {asked, beside, beside + path_extension(usual)}) {
        if (scene.singleton<MapState>().library.exists(scene, path)) return path;
    }
    const std::string name = asked.substr(asked.find_last_of("/\\") + 1);
    throw Error(fmt::format("no map {}{}", in_quotes(asked),
                            did_you_mean(name, scene.assets().files().list(path_beside(usual, ".")))));
}

Destination start_level(Scene& scene, const StartPlace& place, std::string_view usual, std::string_view usual_level) {
    Library& library = scene.singleton<MapState>().library;
    const std::size_t mark = place.map.rfind('#');
    const bool names_level = mark != std::string::npos && path_extension(place.map.substr(mark)).empty();
    const std::string asked = names_level ? place.map.substr(0, mark) : place.map;
    const std::string file = asked.empty() ? std::string(usual) : start_file(scene, asked, usual);
    if (names_level) return library.find(scene, file, place.map.substr(mark + 1));

    Destination first = library.find(scene, file, asked.empty() ? usual_level : "");
    if (place.spawn.empty() || first.level().find_spawn(place.spawn) != nullptr) return first;
    for (const LevelEntry& entry : first.file->levels) {
        Destination other = library.find(scene, file, entry.name);
        if (other.level().find_spawn(place.spawn) != nullptr) return other;
    }
    return first;
}

void require_spawn(const Level& level, const std::string& name) {
    if (level.find_spawn(name) != nullptr) return;
    constexpr std::size_t most_listed = 12;
    std::vector<std::string> names;
    std::string listed;
    for (const Object& object : level.objects) {
        if (object.name.empty()) continue;
        names.push_back(object.name);
        if (names.size() <= most_listed) listed += (listed.empty() ? "; it has " : ", ") + in_quotes(object.name);
    }
    if (names.size() > most_listed) listed += " and more";
    const std::string hint = did_you_mean(name, names);
    throw Error(fmt::format("no spawn {} in {}{}", in_quotes(name), level.name, hint.empty() ? listed : hint));
}

} // namespace

Destination find_start(Scene& scene, const StartPlace& place, std::string_view file, std::string_view level) {
    const char* flag = place.map.empty() ? "--spawn" : "--map";
    try {
        Destination start = start_level(scene, place, file, level);
        const Level& found = start.level();
        if (!place.spawn.empty()) {
            flag = "--spawn";
            require_spawn(found, place.spawn);
        } else if (scene.prefabs().contains("player") && found.first_of_type("player") == nullptr &&
                   found.first_of_type("spawn") == nullptr) {
            throw Error(found.name + " has no `player` or `spawn` object; name another to start on with --spawn");
        }
        return start;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", flag, error.what()));
    }
}

} // namespace septet::maps

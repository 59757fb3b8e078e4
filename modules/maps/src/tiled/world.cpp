#include "tiled/document.hpp"
#include "tiled/tiled.hpp"

#include <septet/engine/base/text.hpp>

#include <fmt/format.h>

#include <regex>

namespace septet::maps::tiled {
namespace {

constexpr std::size_t max_pattern_length = 200;

Level read_map_file(const std::string& path, const Sources& sources) {
    const Value document = read_document(sources.assets.files(), path);
    return read_map(Node(document, path), sources);
}

LevelEntry entry_for(const std::string& name, const std::string& path, const Rect& place, const Sources& sources) {
    LevelEntry entry{.name = name, .file = path, .place = place};
    entry.read = [path](const Sources& from) { return read_map_file(path, from); };
    if (place.empty()) { // older worlds do not say how large their maps are
        entry.level = std::make_shared<const Level>(entry.read(sources));
        entry.place.size = entry.level->bounds.size;
    }
    return entry;
}

/// The files beside the world whose names give their places.
void add_matching(MapFile& world, const Node& pattern, const Sources& sources) {
    const std::string text = pattern.at("regexp").text();
    const glm::vec2 step(pattern.number("multiplierX", 1), pattern.number("multiplierY", 1));
    const glm::vec2 offset(pattern.number("offsetX"), pattern.number("offsetY"));
    const glm::vec2 size(pattern.number("mapWidth", std::abs(step.x)), pattern.number("mapHeight", std::abs(step.y)));
    if (text.size() > max_pattern_length)
        pattern.fail(fmt::format("a pattern may have {} characters", max_pattern_length));
    std::regex expression;
    try {
        expression.assign(text);
    } catch (const std::regex_error&) {
        pattern.fail(fmt::format("the pattern {} is no regular expression", in_quotes(text)));
    }
    if (expression.mark_count() != 2)
        pattern.fail(fmt::format("the pattern {} must capture two numbers", in_quotes(text)));
    for (const std::string& name : sources.assets.files().list(path_beside(world.path, "."))) {
        std::smatch match;
        if (!std::regex_search(name, match, expression)) continue;
        const glm::vec2 cell(parse_number<int>(match.str(1)).value_or(0), parse_number<int>(match.str(2)).value_or(0));
        const glm::vec2 corner = cell * step + offset;
        if (glm::length(corner) > max_coordinate)
            pattern.fail(fmt::format("{} lies past the limit of {} pixels", in_quotes(name), max_coordinate));
        world.levels.push_back(entry_for(name, path_beside(world.path, name), {corner, size}, sources));
    }
}

} // namespace

MapFile read_world(const Node& world, const Sources& sources) {
    MapFile file{.path = world.file()};
    for (const Node& map : world.list("maps")) {
        const Rect place{{map.number("x"), map.number("y")}, {map.number("width"), map.number("height")}};
        const Node name = map.at("fileName");
        file.levels.push_back(entry_for(normalize_path(name.text()), sources.existing(name, "map"), place, sources));
    }
    for (const Node& pattern : world.list("patterns")) add_matching(file, pattern, sources);
    if (file.levels.empty()) world.fail("the world has no maps");
    return file;
}

} // namespace septet::maps::tiled

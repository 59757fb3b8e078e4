#include "ldtk/ldtk.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

namespace septet::maps::ldtk {
namespace {

void check_version(const Node& document) {
    if (!document.has("defs")) document.fail("this is not an LDtk project");
    const std::string version = document.text("jsonVersion", "1");
    const auto parts = split(version, ".");
    const auto part = [&](std::size_t i) { return i < parts.size() ? parse_number<int>(parts[i]).value_or(0) : 0; };
    if (part(0) > 1 || (part(0) == 0 && part(1) < 8)) {
        document.at("jsonVersion")
            .fail(fmt::format("LDtk {} is not supported; save it with 0.9 to 1.5", in_quotes(version)));
    }
}

} // namespace

MapFile read_project(const Node& document, const Sources& sources) {
    check_version(document);
    const auto project = std::make_shared<Project>(Project{
        .path = document.file(),
        .definitions = document.at("defs").value(),
        .grid_size = static_cast<float>(document.integer("defaultGridSize", 16, 1, Image::max_side)),
        .exports_background = document.flag("exportLevelBg", true),
    });

    for (const std::string_view list : {"tilesets", "layers", "entities"}) {
        for (const Node& entry : Node(project->definitions, project->path).list(list))
            project->by_uid.emplace(std::pair(list, entry.at("uid").integer(INT32_MIN, INT32_MAX)), &entry.value());
    }

    MapFile file{.path = document.file()};
    std::vector<Node> nodes;
    std::vector<Node> worlds = document.list("worlds");
    if (worlds.empty()) worlds.push_back(document);
    for (const Node& world : worlds) {
        const bool in_a_row = world.text("worldLayout").starts_with("Linear"); // such levels have no places
        for (const Node& level : world.list("levels")) {
            LevelEntry& entry = file.levels.emplace_back();
            entry.world = world.text("identifier");
            entry.name = (worlds.size() > 1 ? entry.world + "/" : "") + level.at("identifier").text();
            entry.depth = level.integer("worldDepth", 0);
            if (!in_a_row) {
                entry.place = {{level.number("worldX"), level.number("worldY")},
                               {level.number("pxWid"), level.number("pxHei")}};
            }
            project->level_names.emplace(level.text("iid"), entry.name);
            nodes.push_back(level);
        }
    }
    if (nodes.empty()) document.fail("the project has no levels");

    for (std::size_t i = 0; i < nodes.size(); ++i) {
        LevelEntry& entry = file.levels[i];
        if (nodes[i].has("layerInstances") || !nodes[i].has("externalRelPath")) {
            entry.level = std::make_shared<const Level>(read_level(*project, entry.name, nodes[i], sources));
            continue;
        }
        entry.file =
            sources.existing(nodes[i].in("level " + in_quotes(entry.name)).at("externalRelPath"), "level file");
        entry.read = [project, name = entry.name, path = entry.file](const Sources& from) {
            const Value level = parse_json(from.assets.files().read(path), path);
            return read_level(*project, name, Node(level, path), from);
        };
    }
    return file;
}

} // namespace septet::maps::ldtk

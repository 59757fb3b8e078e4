#pragma once

#include "reading/sources.hpp"

// The reader of LDtk's files.
namespace septet::maps::ldtk {

/// What the levels of a project share.
struct Project {
    std::string path{};
    Value definitions{}; ///< Its `defs`.
    float grid_size = 16;
    bool exports_background = true;
    std::map<std::string, std::string> level_names{}; ///< By `iid`.
};

MapFile read_project(const Node& document, const Sources& sources);
/// `level` may be from a file of its own; its paths are the project's all the same.
Level read_level(const Project& project, const std::string& name, const Node& level, const Sources& sources);

/// What the values of fields are relative to.
struct FieldContext {
    const Project& project;
    const std::string& level_name;
    float grid_size;
    glm::vec2 offset;
};

/// The fields of an entity or a level as an object, in the forms that `MapObject::args` describes.
Value read_fields(const Node& owner, const FieldContext& context);
/// The properties that a tile's custom data stands for: a JSON object, or lines of `name`, `name=value` or `name:
/// value`.
Value read_custom_data(const Node& data);
std::optional<Color> color_at(const Node& node, std::string_view key);

} // namespace septet::maps::ldtk

#pragma once

#include "reading/sources.hpp"

#include <set>

// The custom types of a `.tiled-project`.
namespace septet::maps::tiled {

/// How a property, an item of a list or a member of a class is declared.
struct PropertyType {
    std::string kind = "string"; ///< One of Tiled's own: `int`, `color`, `class`, `list`.
    std::string name{};          ///< Of the class or the enum, if it is one.

    static PropertyType of(const Node& declaration);
};

struct ClassType {
    std::map<std::string, PropertyType, std::less<>> members{};
    Value defaults = Value::Object{}; ///< Of every member, in the forms that `MapObject::args` describes.
    std::size_t bytes = 0;            ///< Of `defaults`.
    /// What it may be the class of: `object`, `tile`, `layer`, `map`. Anything, if the project does not say.
    std::optional<std::set<std::string, std::less<>>> uses{};
};

struct EnumType {
    std::vector<std::string> values{};
    bool as_number = false;
    bool as_flags = false;
};

struct Project {
    std::string path{}; ///< Empty if there is no project file.
    std::map<std::string, ClassType, std::less<>> classes{};
    std::map<std::string, EnumType, std::less<>> enums{};
};

/// From a whole document.
Project read_project(const Node& document, const Sources& sources);

/// The project in the file's folder, or else in the nearest folder above. Of several in one folder, the first whose
/// `folders` hold the file. It lives as long as `sources.tiled_projects`.
const Project& project_for(const std::string& file, const Sources& sources);

} // namespace septet::maps::tiled

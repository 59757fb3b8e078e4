#pragma once

#include "tiled/project.hpp"

namespace septet::maps::tiled {

/// Reads custom properties as objects, in the forms that `MapObject::args` describes.
///
/// XML gives the type of each member of a class, and JSON does not; neither holds the members that were left alone.
/// The project supplies both.
class PropertyReader {
public:
    /// The level takes the warnings, and counts the memory.
    PropertyReader(const Project& project, Level& level) : project_(project), level_(level) {}
    /// With the project of the level's file, or of `file` if a tileset or a template is read alone.
    PropertyReader(Level& level, const Sources& sources, const std::string& file);

    /// Those that the element itself has.
    Value read(const Node& owner) const;
    /// From a list of properties, or from Tiled 1.0's object of values and its object of types, which may be null.
    Value read(const Node& properties, const Value* types) const;
    Value read_list(std::span<const Node> properties) const;

    /// The members of a class, if it may be that of a `use` such as "tile", with `own` in place of their defaults.
    Value with_defaults(std::string_view class_name, std::string_view use, Value own, const Node& place) const;

private:
    Value entry_value(const Node& entry) const;
    Value typed_value(const Node& value, const PropertyType& type) const;
    Value class_value(const Node& value, const std::string& class_name) const;
    Value list_value(const Node& list) const;
    Value untyped_value(const Node& value, std::string_view unknown_class) const;

    const Project& project_;
    Level& level_;
};

/// Roughly the memory that it takes.
std::size_t bytes_in(const Value& value);

} // namespace septet::maps::tiled

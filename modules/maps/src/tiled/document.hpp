#pragma once

#include "reading/node.hpp"

#include <septet/engine/math/color.hpp>
#include <septet/engine/platform/filesystem.hpp>

// Tiled's files as values. XML is given the shape of Tiled's JSON, so that one reader serves both.
namespace septet::maps::tiled {

/// XML or JSON, by what the file holds. Throws `file:line: cause`.
Value read_document(const IFilesystem& files, const std::string& path);
Value parse_xml(std::string_view text, const std::string& file);

/// "map", "tileset", "template" or "world"; empty if it is none of Tiled's.
std::string kind_of(const Value& document);
void require_kind(const Node& document, std::string_view kind);

/// From `#AARRGGBB` or `#RRGGBB`. Empty if it is absent or an empty text.
std::optional<Color> read_color(const Node& node, std::string_view key);
/// What Tiled 1.9 calls `class`, and the others `type`.
std::string read_class(const Node& node);

/// An element's properties as an object, in the forms that `MapObject::args` describes.
Value read_properties(const Node& owner);
/// From a list of properties, or from Tiled 1.0's object of values and its object of types, which may be null.
Value read_properties(const Node& properties, const Value* types);
/// Members of `over` replace those of `base`, and those that are classes are merged.
void lay_over(Value& base, const Value& over);

} // namespace septet::maps::tiled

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
std::optional<Color> color_of(const Node& node);
std::optional<Color> read_color(const Node& node, std::string_view key);
/// What Tiled 1.9 calls `class`, and the others `type`.
std::string read_class(const Node& node);

} // namespace septet::maps::tiled

#include "tiled/document.hpp"

#include "reading/sources.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

namespace septet::maps::tiled {

std::optional<Color> color_of(const Node& node) {
    const std::string text = node.text();
    std::string digits(trimmed(text));
    if (digits.empty()) return std::nullopt;
    if (digits.front() == '#') digits.erase(0, 1);
    if (digits.size() == 8) digits = digits.substr(2) + digits.substr(0, 2);
    const auto color = Color::parse("#" + digits);
    if (!color) node.fail(fmt::format("{} is no colour; write #RRGGBB or #AARRGGBB", in_quotes(text)));
    return color;
}

Value read_document(const IFilesystem& files, const std::string& path) {
    return reading_file(path, [&] {
        const std::string text = decode_text(files.read(path), path);
        const std::string extension = path_extension(path);
        const bool named_xml = extension == ".tmx" || extension == ".tsx" || extension == ".tx";
        const std::string_view start = trimmed(text);
        return start.starts_with('<') || (named_xml && !start.starts_with('{')) ? parse_xml(text, path)
                                                                                : parse_json(text, path);
    });
}

std::string kind_of(const Value& document) {
    const auto has = [&](std::string_view key) { return document.find(key) != nullptr; };
    if (const Value* type = document.find("type"); type != nullptr && type->is_string()) {
        const std::string& name = type->as_string();
        return name == "map" || name == "tileset" || name == "template" || name == "world" ? name : "";
    }
    if (has("tilewidth") && has("layers")) return "map";
    return has("tilewidth") && (has("image") || has("tiles")) ? "tileset" : "";
}

void require_kind(const Node& document, std::string_view kind) {
    const std::string found = kind_of(document.value());
    if (found == kind) return;
    document.fail(found.empty() ? fmt::format("this is not a Tiled {}", kind)
                                : fmt::format("this is a Tiled {}, not a {}", found, kind));
}

std::optional<Color> read_color(const Node& node, std::string_view key) {
    return node.has(key) ? color_of(node.at(key)) : std::nullopt;
}

std::string read_class(const Node& node) {
    const std::string type = node.text("type");
    return type.empty() ? node.text("class") : type;
}

} // namespace septet::maps::tiled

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
    std::map<std::string, std::string> level_names{};                  ///< By `iid`.
    std::map<std::pair<std::string_view, int>, const Value*> by_uid{}; ///< The `definitions`, by their list and `uid`.
};

MapFile read_project(const Node& document, const Sources& sources);
/// `level` may be from a file of its own; its paths are the project's all the same.
Level read_level(const Project& project, const std::string& name, const Node& level, const Sources& sources);

/// The tile that stands for an entity in the editor.
struct EntityTile {
    Node atlas_path;
    Asset<Texture> atlas;
    IntRect source;
    Rect box; ///< The entity's.
    glm::vec2 pivot;
};

/// Fits tiles to their entities as the editor does. One that repeats, covers or is nine-sliced gets a picture of its
/// own.
class EntityTiles {
public:
    EntityTiles(Level& level, const Sources& sources) : level_(level), sources_(sources) {}

    LooseTile fit(const EntityTile& tile, const std::optional<Node>& definition, const Node& entity);

private:
    TileFrame filled(const EntityTile& tile, std::string_view mode, const Node& definition, const Node& entity);

    Level& level_;
    const Sources& sources_;
    std::map<std::string, Asset<Texture>> made_;
    std::int64_t pixels_ = 0;
};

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

#pragma once

#include "reading/sources.hpp"

// The reader of Tiled's files.
namespace septet::maps::tiled {

/// These take a whole document.
Level read_map(const Node& map, const Sources& sources);
MapFile read_world(const Node& world, const Sources& sources);

/// Adds a tileset to the level, from its definition or the file that is its `source`. Gives its index there.
std::size_t add_tileset(Level& level, const Node& entry, const Sources& sources);

/// The picture of a tileset, a tile or an image layer. None if it has none.
Asset<Texture> read_image(const Node& owner, const Sources& sources);

/// The global tile ids of one file, which each map and each template gives out for itself.
class GlobalIds {
public:
    /// Adds the tilesets to the level.
    GlobalIds(Level& level, std::span<const Node> entries, const Sources& sources);

    /// The level's tile, with the same flags. `Tile{}` if the id is out of range.
    Tile resolve(Tile id) const;
    /// Why it is out of range.
    std::string complaint(Tile id) const;

private:
    struct Range {
        std::uint32_t first_id;
        std::size_t tileset;
    };
    const Range* range_of(Tile id) const;

    const Level* level_;
    std::vector<Range> ranges_;
};

/// An object as written, with what it inherits from its template.
struct ObjectDraft {
    std::string name{};
    std::string type{};
    std::string shape = "rectangle";
    glm::vec2 position{};
    glm::vec2 size{};
    float rotation = 0; ///< In radians.
    float opacity = 1;
    bool visible = true;
    Outline points{};
    std::string text{};
    Tile tile{};
    Value properties = Value::Object{};

    /// Lays what the element says over this, but for its tile and its template.
    void read(const Node& object);
    /// Its polygon, its line or its box, turned, in the coordinates of its position.
    Outline outline() const;
    /// The walls that its shape stands for.
    std::vector<Rect> boxes() const;
};

/// Reads objects into a level. It keeps the templates that it has read.
class ObjectReader {
public:
    ObjectReader(Level& level, const Sources& sources) : level_(level), sources_(sources) {}

    /// Into the level's last layer.
    void read_group(const Node& group, const GlobalIds& ids);
    ObjectDraft read_template(const Node& document);

private:
    ObjectDraft draft_of(const Node& object, const GlobalIds& ids);
    const ObjectDraft& template_at(const Node& reference);
    glm::vec2 to_world(glm::vec2 point) const;
    LooseTile tile_of(const ObjectDraft& draft) const;
    Object object_of(ObjectDraft draft) const;

    Level& level_;
    const Sources& sources_;
    std::map<std::string, ObjectDraft> templates_;
    std::vector<std::string> open_templates_;
    std::size_t object_bytes_ = 0;
};

} // namespace septet::maps::tiled

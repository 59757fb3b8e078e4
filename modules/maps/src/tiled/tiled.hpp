#pragma once

#include "reading/sources.hpp"
#include "tiled/properties.hpp"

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

    /// The level's tile, with the same flags. One that its tileset no longer has is a warning, as in the editor, and
    /// gives `Level::missing_tile`. Throws if no tileset is meant. `place` is for those messages.
    Tile resolve(Tile id, FunctionRef<Node()> place) const;
    /// The index in the level of the tileset of an id that `resolve` has taken.
    std::size_t tileset_of(Tile id) const { return range_of(id)->tileset; }

private:
    struct Range {
        std::uint32_t first_id;
        std::size_t tileset;
    };
    const Range* range_of(Tile id) const;

    Level* level_;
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
    Value text_style{}; ///< The fields of its `ui::TextStyle`, but for the width.
    glm::vec2 text_pivot{};
    bool wraps = false;
    Tile tile{};
    std::size_t tileset = 0; ///< Of `tile`, in the level.
    Value properties = Value::Object{};

    /// Lays what the element says over this, but for its tile, its template and its properties.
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
    ObjectDraft draft_of(const Node& object, const GlobalIds& ids, const PropertyReader& properties);
    const ObjectDraft& template_at(const Node& reference);
    glm::vec2 to_world(glm::vec2 point) const;
    LooseTile tile_of(const ObjectDraft& draft) const;
    Object object_of(ObjectDraft draft) const;
    void add_properties(Object& object, const ObjectDraft& draft, const PropertyReader& properties,
                        const Node& place) const;

    Level& level_;
    const Sources& sources_;
    std::map<std::string, ObjectDraft> templates_;
    std::vector<std::string> open_templates_;
};

} // namespace septet::maps::tiled

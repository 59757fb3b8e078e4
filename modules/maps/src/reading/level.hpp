#pragma once

#include "reading/tile_kind.hpp"

#include <septet/maps/formats.hpp>
#include <septet/tiles/tilemap.hpp>

#include <map>

// What both editors' files are read into. Once read, none of it changes.
namespace septet::maps {

inline constexpr int max_layer_side = 1 << 16;
inline constexpr std::int64_t max_layer_cells = std::int64_t{1} << 24;
inline constexpr std::int64_t max_level_cells = std::int64_t{1} << 26;
inline constexpr int max_tile_kinds = 1 << 20;
inline constexpr std::size_t max_layers = 900;

/// A run of `Tilemap::art`.
struct Tileset {
    std::string name{};
    std::uint32_t first = 0;
    int count = 0;
    std::vector<bool> gaps{}; ///< In a collection of images, the numbers that no tile has.

    // How Tiled places it as an object.
    glm::vec2 tile_size{};
    glm::vec2 offset{};
    std::optional<glm::vec2> alignment{};
    bool keep_aspect = false;

    /// `Tile{}` if there is no such tile.
    Tile tile(std::int64_t id) const {
        if (id < 0 || id >= count || (!gaps.empty() && gaps[static_cast<std::size_t>(id)])) return {};
        return {first + static_cast<std::uint32_t>(id)};
    }
};

/// A Tiled terrain set's first terrain, by the sum of neighbours that `Autotile` describes for 47 tiles.
struct TerrainSet {
    std::string name{};
    std::string type{};
    std::map<unsigned, Tile> tiles{};
};

/// What a layer is for.
struct LayerRole {
    enum class Kind : std::uint8_t { tiles, values, objects, image };

    Kind kind = Kind::tiles;
    bool walls = false;
    std::optional<bool> solid{}; ///< If it is said, it decides `walls`, whatever the layer's name.
    bool above = false;
    std::optional<bool> y_sort{};
    bool unlit = false; ///< By its name.
};

struct Object {
    /// What its shape is to the `TileGrid`: nothing, what its class or properties say, or a wall by its layer alone.
    enum class Footprint : std::uint8_t { none, stated, wall };

    std::string id{};    ///< Unique in its level, and the same after the level is edited.
    std::string place{}; ///< The start of a message about it.
    std::string name{};
    std::string type{};
    glm::vec2 position{};
    Value args = Value::Object{};
    std::size_t layer = 0;
    std::optional<LooseTile> tile{}; ///< Without the layer's offset.
    bool visible = true;
    float order = 0;      ///< Within its layer, lower is drawn first.
    bool scenery = false; ///< It is a tile and nothing else, and gets no entity.
    Footprint footprint = Footprint::none;
    Value label{}; ///< Of a text that is to be drawn, the fields of its `ui::Label`. Otherwise null.

    // As in `PlacedObject`.
    float z = 0;
    std::function<void(Entity&)> dress{};
    std::function<void(Entity&)> receive{};
};

struct Level {
    std::string name{};  ///< As in `LoadedMap`.
    std::string file{};  ///< Paths in it are relative to this.
    std::string place{}; ///< The start of a message about it.
    Value properties = Value::Object{};
    std::optional<Color> background{};
    Rect bounds{};
    TileLayout layout{}; ///< Of the `TileGrid`.
    IntRect cells{};

    /// Its layers hold no objects yet, and all lie at `layers::ground`.
    Tilemap tilemap{};
    std::vector<LayerRole> roles{}; ///< One for each layer.
    std::vector<std::shared_ptr<const TileKind>> kinds =
        decltype(kinds)(1, nullptr); ///< One for each art; may be null.
    std::vector<Tileset> tilesets{};
    std::map<std::string, std::size_t> tilesets_by_file{};
    std::vector<TerrainSet> terrain_sets{};
    std::vector<Object> objects{};
    LooseTiles walls{};  ///< Drawn as shapes, in world pixels. A tile gives only a kind, and none is a plain wall.
    Tile missing_tile{}; ///< Stands for the tiles that their tilesets no longer have, once there is any.
    std::map<std::string, std::string> doubts{}; ///< Warnings, one for each subject.

    IntRect picture{}; ///< What the editor's export shows.
    bool picture_has_background = false;
    bool picture_has_objects = true;
    bool names_are_identifiers = false; ///< The editor allows no dot in a field's name.
    bool has_tiles = true;              ///< False for a `PlacedLevel`.
    std::vector<std::string> swept{};   ///< As in that.

    /// Adds blank art for `count` tiles, and gives the index of the first. These four throw past the limits.
    std::uint32_t add_art(std::int64_t count, const Node& place_in_file);
    /// It has the role that its name gives it, beside `role`.
    TileLayer& add_layer(std::string layer_name, LayerRole role, const Node& place_in_file);
    /// Checks that a layer of that size may be added. It takes no memory.
    void claim_cells(glm::ivec2 size, const Node& place_in_file);
    /// Counts what objects and classes copy: a small file can ask for any amount.
    void claim_bytes(std::size_t bytes, const Node& place_in_file);
    /// A tile that shows a whole texture, or a part of it.
    Tile add_picture(const Asset<Texture>& texture, const IntRect& source, const Node& place_in_file);
    void set_kind(Tile tile, TileKind kind);
    /// Gives `missing_tile`, which draws nothing and is a wall among walls. Warns once of each tileset that lacks one.
    Tile stand_in_for_tile_of(const Tileset& set, FunctionRef<std::string()> message, const Node& place_in_file);
    /// Makes terrain of an object's shape, if the object lies on a layer of walls.
    void add_footprint(Object& object, FunctionRef<std::vector<Rect>()> boxes, const Node& place_in_file);
    /// Keeps the warning unless there is one on that subject.
    void doubt(const std::string& subject, FunctionRef<std::string()> message);
    /// Works out each layer's overhang, which objects are scenery, and the indices of objects.
    void finish();

    /// The object that players start on: by name, a `spawn` before any other, or else by id. Null if there is none.
    const Object* find_spawn(std::string_view spawn) const;
    /// `type` is in snake case.
    const Object* first_of_type(std::string_view type) const;

    std::int64_t claimed_cells = 0;
    std::size_t claimed_bytes = 0;
    // Indices into `objects`.
    std::map<std::string, std::size_t, std::less<>> spawns{};
    std::map<std::string, std::size_t, std::less<>> firsts_by_type{};
};

Level level_of(PlacedLevel placed, const std::string& path);

/// The warning for a level that players can start on and that has no walls.
std::optional<std::string> doubt_about_walls(const Level& level);

/// Gives a role what a name says: one of the usual names for walls, or the words `above`, `y_sort` and `unlit`.
void add_named_role(std::string_view name, LayerRole& role);

/// How far that art sticks out of a cell, however it is flipped or turned.
float overhang_of(const TileArt& art, const TileLayout& layout);

/// Until objects have entities, a reference to one is `{"@map": level, "@object": id}`. An empty level is its own.
Value reference_to(std::string level, std::string object);
/// Calls `fn` with each reference in a value.
void each_reference(Value& value, FunctionRef<void(Value&)> fn);

Value pair_value(glm::vec2 pair);

} // namespace septet::maps

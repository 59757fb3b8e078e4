#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/draw/shading.hpp>
#include <septet/engine/levels/tile_layout.hpp>

// What a map looks like, as plain data. Maps write it, pixel draws it, and a game may do either. Lengths are in pixels.
namespace septet {

/// What a cell shows: an entry of `Tilemap::art`, and how it is turned. `Tile{}` is nothing.
struct Tile {
    static constexpr std::uint32_t flip_x = 1U << 31U;
    static constexpr std::uint32_t flip_y = 1U << 30U;
    /// Swaps x and y, before the other two. In a hexagonal layer it turns by 60 degrees instead.
    static constexpr std::uint32_t flip_diagonal = 1U << 29U;
    /// Only in a hexagonal layer.
    static constexpr std::uint32_t turn_120 = 1U << 28U;

    /// The index, joined by `|` with any of the flags above.
    std::uint32_t bits = 0;

    std::uint32_t index() const { return bits & (turn_120 - 1); }
    bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
    explicit operator bool() const { return index() != 0; }
    bool operator==(const Tile&) const = default;
};

/// A part of a texture, and in an animation how long it shows.
struct TileFrame {
    Asset<Texture> texture{}; ///< None is plain colour.
    IntRect source{};
    std::uint32_t milliseconds = 0;
};

/// One kind of tile.
struct TileArt {
    TileFrame picture{};
    std::vector<TileFrame> animation{}; ///< If there is any, it loops in place of `picture`.
    glm::vec2 size{};                   ///< As drawn in a cell. Zero draws nothing.
    glm::vec2 offset{};                 ///< From the cell's bottom left corner to the picture's.
    Color color{};
    float depth_offset = 0; ///< In a y-sorted layer, how far below the cell's bottom edge its feet are.

    /// Where it is drawn for a cell with that box. `swapped` is whether x and y are.
    Rect rect_in(const Rect& cell, bool swapped) const {
        const glm::vec2 drawn = swapped ? glm::vec2(size.y, size.x) : size;
        return {glm::vec2(cell.left(), cell.bottom() - drawn.y) + offset, drawn};
    }
    /// What shows at that time of the scene.
    const TileFrame& frame_at(double seconds) const;
};

/// A tile that belongs to no cell: a tile object, a picture, or one stacked on another.
struct LooseTile {
    Tile tile{};
    Rect rect{};        ///< Before it turns.
    float rotation = 0; ///< About the middle of `rect`, in radians, clockwise.
    float opacity = 1;

    /// The box round it as drawn.
    Rect bounds() const;
};

/// Loose tiles in the order of drawing, indexed so that those in view are found without looking at the rest.
class LooseTiles {
public:
    void add(const LooseTile& tile);
    /// Takes time in proportion to their number.
    void remove_if(FunctionRef<bool(const LooseTile&)> unwanted);
    std::span<const LooseTile> all() const { return tiles_; }
    /// Those whose bounds overlap `area`, in order.
    void each_in(const Rect& area, FunctionRef<void(const LooseTile&)> fn) const;

private:
    void search(std::size_t level, std::size_t node, const Rect& area, FunctionRef<void(const LooseTile&)> fn) const;

    std::vector<LooseTile> tiles_;
    std::vector<std::vector<Rect>> boxes_; ///< Round each run of tiles, then round each run of those, and so on.
};

/// How a layer is drawn as a whole.
struct LayerStyle {
    bool visible = true;
    int layer = layers::ground; ///< Of `DrawOrder`. Tile layers that share one are drawn in their order.
    bool y_sorted = false;      ///< Each tile takes the y of its feet as its depth, as actors do.
    glm::vec2 offset{};
    /// How much it moves with the camera: 1 as the world does, 0 not at all.
    glm::vec2 parallax{1};
    Color tint{}; ///< Its alpha is the layer's opacity.
    Blend blend = Blend::alpha;
    /// How large it is drawn, about `Tilemap::parallax_origin`, with its offset. It must be positive.
    float scale = 1;
    Shading shading{};
};

/// A grid of tiles, and loose tiles over it. Either may be empty.
struct TileLayer {
    std::string name{};
    LayerStyle style{};
    TileLayout layout{};
    IntRect cells{};           ///< It may start below zero.
    std::vector<Tile> tiles{}; ///< One for each of `cells`, by rows from the top.
    /// How far a picture may stick out of its cell. One that goes further vanishes early at the screen's edge.
    float overhang = 0;
    LooseTiles loose{};
    glm::vec2 repeat{}; ///< On each axis where it is positive, the loose tiles repeat for ever at that distance.

    /// Outside `cells` there is nothing.
    Tile at(glm::ivec2 cell) const { return cells.contains(cell) ? tiles[offset_of(cell)] : Tile{}; }
    /// Throws outside `cells`.
    void set(glm::ivec2 cell, Tile tile);
    /// The place in `tiles` of one of `cells`.
    std::size_t offset_of(glm::ivec2 cell) const {
        const glm::ivec2 local = cell - cells.position;
        return static_cast<std::size_t>(local.y) * static_cast<std::size_t>(cells.size.x) +
               static_cast<std::size_t>(local.x);
    }
};

/// Scene component: the layers of a map, from back to front. It is not saved.
struct Tilemap {
    std::vector<TileArt> art = std::vector<TileArt>(1); ///< The first entry stands for no tile.
    std::vector<TileLayer> layers{};
    /// With the middle of the screen on this world point, parallax shifts no layer.
    glm::vec2 parallax_origin{};
    Color background = colors::transparent; ///< Fills the screen behind everything.

    /// The first of that name, or null.
    TileLayer* find(std::string_view name);
    const TileLayer* find(std::string_view name) const { return const_cast<Tilemap*>(this)->find(name); }
};

/// A tile that goes where its entity goes: the look that an object has in the map editor. It is not saved, and an
/// entity that owns a sprite does not show it.
struct TileSprite {
    TileArt art{};
    LooseTile placed{}; ///< From the entity's position. Of its tile only the flags count.
    LayerStyle style{};
};

} // namespace septet

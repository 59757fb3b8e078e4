#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/draw/shading.hpp>
#include <septet/engine/levels/tile_layout.hpp>

// What a map looks like, as plain data. maps writes it, pixel draws it, and a game may do either. Lengths are pixels.
namespace septet {

/// What a cell shows: an index into `Tilemap::art`, and flags that flip or turn the picture. `Tile{}` is an empty cell.
struct Tile {
    static constexpr std::uint32_t flip_x = 1U << 31U;
    static constexpr std::uint32_t flip_y = 1U << 30U;
    /// Swaps x and y, before `flip_x` and `flip_y` apply. In a hexagonal layer it turns the tile by 60 degrees instead.
    static constexpr std::uint32_t flip_diagonal = 1U << 29U;
    /// Turns the tile by 120 degrees, in a hexagonal layer only.
    static constexpr std::uint32_t turn_120 = 1U << 28U;

    /// The index, joined by `|` with any of the flags above.
    std::uint32_t bits = 0;

    std::uint32_t index() const { return bits & (turn_120 - 1); }
    bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
    explicit operator bool() const { return index() != 0; }
    bool operator==(const Tile&) const = default;
};

/// A tile's picture: a rectangle of a texture.
struct TileFrame {
    Asset<Texture> texture{}; ///< With no texture, the tile is plain colour.
    IntRect source{};
    std::uint32_t milliseconds = 0; ///< How long the frame shows in an animation.
};

/// How one kind of tile looks.
struct TileArt {
    TileFrame picture{};
    std::vector<TileFrame> animation{}; ///< If not empty, these frames loop in place of `picture`.
    glm::vec2 size{};                   ///< The size at which it is drawn in a cell. Zero draws nothing.
    glm::vec2 offset{};                 ///< From the cell's bottom left corner to the picture's.
    Color color{};
    /// In a y-sorted layer, the tile sorts as if it stood this far below its cell's bottom edge.
    float depth_offset = 0;

    /// Where the picture is drawn for a cell with that box. `swapped` says whether the tile has `flip_diagonal`.
    Rect rect_in(const Rect& cell, bool swapped) const {
        const glm::vec2 drawn = swapped ? glm::vec2(size.y, size.x) : size;
        return {glm::vec2(cell.left(), cell.bottom() - drawn.y) + offset, drawn};
    }
    /// The frame that shows at that time of the scene.
    const TileFrame& frame_at(double seconds) const;
};

/// A tile that is not in a cell of the grid: a tile object, an image layer's picture, or a tile stacked on another.
struct LooseTile {
    Tile tile{};
    Rect rect{};        ///< Where it is drawn, before `rotation`.
    float rotation = 0; ///< About the middle of `rect`, in radians, clockwise.
    float opacity = 1;

    /// The bounding box of the tile as it is drawn.
    Rect bounds() const;
};

/// Loose tiles in the order of drawing, indexed so that those in view are found without looking at the rest.
class LooseTiles {
public:
    void add(const LooseTile& tile);
    /// Takes time in proportion to the number of tiles.
    void remove_if(FunctionRef<bool(const LooseTile&)> unwanted);
    std::span<const LooseTile> all() const { return tiles_; }
    /// Calls `fn` for each tile whose bounds overlap `area`, in the order of drawing.
    void each_in(const Rect& area, FunctionRef<void(const LooseTile&)> fn) const;

private:
    void search(std::size_t level, std::size_t node, const Rect& area, FunctionRef<void(const LooseTile&)> fn) const;

    std::vector<LooseTile> tiles_;
    /// A tree of bounding boxes: round each run of tiles, then round each run of those boxes, and so on.
    std::vector<std::vector<Rect>> boxes_;
};

/// How a whole tile layer is drawn.
struct LayerStyle {
    bool visible = true;
    int layer = layers::ground; ///< The draw layer. Tile layers on one draw layer keep their order.
    bool y_sorted = false;      ///< Whether each tile is sorted among the actors by its bottom edge.
    glm::vec2 offset{};
    /// At 1 the layer moves with the world, and at 0 it is fixed to the screen.
    glm::vec2 parallax{1};
    Color tint{}; ///< Multiplies the colours. Its alpha is the layer's opacity.
    Blend blend = Blend::alpha;
    /// Enlarges the layer and its offset about `Tilemap::parallax_origin`. It must be positive.
    float scale = 1;
    Shading shading{};
};

/// A grid of tiles, and loose tiles over it. Either may be empty.
struct TileLayer {
    std::string name{};
    LayerStyle style{};
    TileLayout layout{};
    IntRect cells{};           ///< Which cells the grid has. They may start below zero.
    std::vector<Tile> tiles{}; ///< One for each of `cells`, by rows from the top.
    /// How far a tile's picture may stick out of its cell. A picture that sticks out further vanishes too early at the
    /// edge of the screen.
    float overhang = 0;
    LooseTiles loose{};
    glm::vec2 repeat{}; ///< On each axis where it is positive, the loose tiles repeat for ever at that distance.

    /// The tile in a cell. A cell outside `cells` is empty.
    Tile at(glm::ivec2 cell) const { return cells.contains(cell) ? tiles[offset_of(cell)] : Tile{}; }
    /// Throws outside `cells`.
    void set(glm::ivec2 cell, Tile tile);
    /// The index in `tiles` of a cell, which must be inside `cells`.
    std::size_t offset_of(glm::ivec2 cell) const {
        const glm::ivec2 local = cell - cells.position;
        return static_cast<std::size_t>(local.y) * static_cast<std::size_t>(cells.size.x) +
               static_cast<std::size_t>(local.x);
    }
};

/// Scene component: the tile layers to draw. Loading a map writes it, and a game may also fill it by hand.
struct Tilemap {
    /// The kinds of tile, which each `Tile` indexes. The first entry stands for no tile.
    std::vector<TileArt> art = std::vector<TileArt>(1);
    std::vector<TileLayer> layers{}; ///< From back to front.
    /// While the middle of the screen is on this world point, parallax shifts no layer.
    glm::vec2 parallax_origin{};
    Color background = colors::transparent; ///< Fills the screen behind everything.

    /// The first layer of that name, or null.
    TileLayer* find(std::string_view name);
    const TileLayer* find(std::string_view name) const { return const_cast<Tilemap*>(this)->find(name); }
};

/// Draws a tile at the entity, which gives an object the look that it has in the map editor. It is not drawn if the
/// entity owns a `Sprite`.
struct TileSprite {
    TileArt art{};      ///< The tile's picture or animation.
    LooseTile placed{}; ///< Where it is drawn, from the entity's position. Only the flags of `placed.tile` count.
    LayerStyle style{}; ///< The draw layer, tint, blend mode and shading.
};

} // namespace septet

#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/maps/tiles.hpp>

#include <functional>

namespace septet::maps {

struct Level;

/// Makes a map in code, as an editor would. Cells count from (0, 0). A mistake throws, with the map's name.
class MapBuilder {
public:
    explicit MapBuilder(Level& level) : level_(level) {}

    const IntRect& cells() const;
    /// The middle of a cell's bottom edge, which is the position of an object that fills the cell.
    glm::vec2 feet_of(glm::ivec2 cell) const;

    /// Cuts a picture into tiles of the cells' size, and gives the tiles by rows from the top. `find_tile` finds the
    /// tileset by `name`.
    std::vector<Tile> add_tileset(std::string name, const Asset<Texture>& picture);
    /// Adds a tile with no picture. It is drawn with the built-in art that suits its properties.
    Tile add_tile(Value::Object properties = {});
    /// Gives a tile the properties that an editor would: `{{"ladder", true}}`.
    void set_properties(Tile tile, Value::Object properties);

    /// A layer is added when it is first named, on top of the earlier layers. Its name means what it would in an
    /// editor, so the tiles of `walls` are walls.
    void set_tile(std::string_view layer, glm::ivec2 cell, Tile tile);
    /// A cell outside the map is empty.
    Tile tile_at(std::string_view layer, glm::ivec2 cell);
    /// As `maps::paint` and `maps::erase`.
    void paint(std::string_view layer, glm::ivec2 cell, const Autotile& material);
    void erase(std::string_view layer, glm::ivec2 cell, const Autotile& material);
    /// The reference is valid until the next layer is added.
    LayerStyle& style(std::string_view layer);

    /// Places an object of the class `type`. Saves know the object by its name, or else by its number among the
    /// objects.
    void place(std::string type, glm::vec2 position, Value::Object properties = {}, std::string name = {});
    /// Sets a property of the map itself.
    void set_property(std::string_view name, Value value);

private:
    TileLayer& layer_named(std::string_view name);
    TileLayer& layer_with(std::string_view name, glm::ivec2 cell, std::span<const Tile> tiles);

    Level& level_;
};

/// Defines a map that is made in code. `name` then works in this scene wherever a map's file name does: in `load`,
/// exits, `travel` and saves. `build` is called once, when the map is first needed. To get the same map after
/// `load_game`, take its random numbers from a seed in the session. Defining a name again makes the map anew for the
/// next visit.
///
///     maps::define(scene, "cave", {64, 40}, {16, 16}, [](maps::MapBuilder& map) { ... });
///     maps::load(scene, "cave");
void define(Scene& scene, std::string_view name, glm::ivec2 cells, glm::ivec2 cell_size,
            std::function<void(MapBuilder&)> build);

} // namespace septet::maps

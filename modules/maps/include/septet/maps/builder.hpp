#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/maps/tiles.hpp>

#include <functional>

namespace septet::maps {

struct Level;

/// Makes a map in code, as an editor would. Cells count from (0, 0). What is wrong throws, with the map's name.
class MapBuilder {
public:
    explicit MapBuilder(Level& level) : level_(level) {}

    const IntRect& cells() const;
    /// The middle of a cell's bottom edge, where an object that fills it stands.
    glm::vec2 feet_of(glm::ivec2 cell) const;

    /// Cuts a picture into tiles of the cells' size, and gives them by rows from the top. `find_tile` knows the name.
    std::vector<Tile> add_tileset(std::string name, const Asset<Texture>& picture);
    /// A tile with no picture, which is drawn with the built-in art for what it is.
    Tile add_tile(Value::Object properties = {});
    /// Gives a tile what an editor's properties would: `{{"ladder", true}}`.
    void set_properties(Tile tile, Value::Object properties);

    /// A layer is added when it is first named, over those before it. Its name says what it is for: `walls` stop
    /// things.
    void set_tile(std::string_view layer, glm::ivec2 cell, Tile tile);
    /// Nothing outside the map.
    Tile tile_at(std::string_view layer, glm::ivec2 cell);
    /// As `maps::paint` and `maps::erase`.
    void paint(std::string_view layer, glm::ivec2 cell, const Autotile& material);
    void erase(std::string_view layer, glm::ivec2 cell, const Autotile& material);
    /// The reference holds until the next layer is added.
    LayerStyle& style(std::string_view layer);

    /// An object of that class. Its id, by which saves know it, is its name, or else its number among the objects.
    void place(std::string type, glm::vec2 position, Value::Object properties = {}, std::string name = {});
    /// Of the map itself.
    void set_property(std::string_view name, Value value);

private:
    TileLayer& layer_named(std::string_view name);
    TileLayer& layer_with(std::string_view name, glm::ivec2 cell, std::span<const Tile> tiles);

    Level& level_;
};

/// From now on `name` is a map of the scene, wherever a file's name would do: for `load`, exits, `travel` and saves.
/// `build` is called once, when the map is first wanted. To get the same map after `load_game`, have it take its chance
/// from a seed in the session. Defining a name again makes the map anew for the next visit.
///
///     maps::define(scene, "cave", {64, 40}, {16, 16}, [](maps::MapBuilder& map) { ... });
///     maps::load(scene, "cave");
void define(Scene& scene, std::string_view name, glm::ivec2 cells, glm::ivec2 cell_size,
            std::function<void(MapBuilder&)> build);

} // namespace septet::maps

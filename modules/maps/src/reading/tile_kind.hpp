#pragma once

#include "reading/node.hpp"
#include "reading/outline.hpp"

namespace septet::maps {

/// What the editor says of a tile besides its picture.
struct TileKind {
    std::string type{};
    Value properties = Value::Object{};
    Value own_properties = Value::Object{}; ///< In Tiled, those that are not its class's defaults.

    std::optional<bool> solid{}; ///< If it is not said, the layer decides.
    bool one_way = false;
    bool ladder = false;
    std::optional<Slope> slope{};
    std::optional<Surface> surface{};
    float damage = 0;
    float sort_offset = 0;
    std::vector<Rect> boxes{};         ///< Its collision shapes, in a tile of size 1.
    std::vector<std::string> doubts{}; ///< Warnings of properties that could not be understood.

    /// Whether it is something else than a wall even on a layer of walls.
    bool passable() const {
        return one_way || ladder || slope || damage > 0 || surface == Surface::water || surface == Surface::pit;
    }
    /// Whether it stops anything on a layer that is not one of walls.
    bool blocks() const { return solid.value_or(!boxes.empty()) || one_way || slope; }
};

/// Whether a property is true. In Tiled a new one is an empty text, and to add one is to mean it.
bool is_marked(const Node& property);

/// Fills in the fields that properties stand for. `place` is for messages.
TileKind kind_from(Value properties, const Node& place);

/// Adds the properties that a name stands for, in an editor that has only names: `ladder`, `Ice`, `slope_0_50`.
void add_named_properties(std::string_view name, Value& properties);

/// `OneWay`, `one way` and `One_way` as `one_way`.
std::string snake_case(std::string_view name);
/// An object's class as the built-in ones are spelt: `Player` and `platformer/player` as `player`.
std::string plain_class(std::string_view type);

} // namespace septet::maps

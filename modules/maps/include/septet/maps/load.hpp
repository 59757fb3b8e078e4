#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/math/color.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>

#include <map>

namespace septet {
class Scene;
}

namespace septet::maps {

/// The level of a map file to load, and where in that level the players start.
struct Entrance {
    /// In an LDtk project, `Level` or `World/Level`. In a Tiled world, a map's file name, with or without its
    /// extension. If empty, it is the first level that has a `player`, or else the first level.
    std::string level{};
    /// The name of the object that players start on. If empty, they start on the map's `player` objects.
    std::string spawn{};
};

/// Session data: the map and the spawn point at which the players last arrived. `maps::load` writes it, saves hold it,
/// and `maps::resume` goes back there.
struct Whereabouts {
    std::string file{};  ///< The map's file. Empty before any map is loaded.
    std::string level{}; ///< The level within that file, if the file has levels.
    std::string spawn{}; ///< The name of the object that the players arrived on.
    /// Where the players stood, if they walked in over the edge from a neighbouring level.
    std::optional<glm::vec2> position{};
    float z = 0; ///< The z of `position`, in a 3D level.

    void visit(IVisitor& v);
};

/// An object of the loaded map.
struct MapObject {
    /// The entity may be gone: declined by its prefab, removed in an earlier visit, or terminated since.
    EntityId entity{};
    std::string id{}; ///< The editor's id for the object, as in `Origin::object`.
    std::string name{};
    std::string type{}; ///< Its class: the prefab's name, or the class as written if there is no such prefab.
    /// What its prefab was given: its properties, and beside them
    ///
    /// - `shape`: "point", "rectangle", "ellipse", "capsule", "polygon", "polyline", "text" or "tile";
    /// - `size`, a `glm::vec2` in pixels, unless it is a point: the box round it, which stands on its position;
    /// - `points`, a list of `glm::vec2` in world pixels, for a polygon or a polyline;
    /// - `rotation` in radians, `flip_x`, `flip_y` and `text`, where it has them.
    ///
    /// A reference to an object reads as an `EntityId`, a file as a path for `Assets`, and a colour as a `Color`.
    Value args{};
};

/// A level that touches the loaded one, in an LDtk project or a Tiled world.
struct Neighbour {
    std::string level{}; ///< Its name, as for `Entrance::level`.
    Rect bounds{};       ///< In the loaded level's pixels.
};

/// Scene component: describes the map that is loaded. It is in place before any of the map's prefabs runs.
struct LoadedMap {
    /// The map's file, or `project.ldtk#Level`, as in `Origin::map`. Empty if no map is loaded.
    std::string name{};
    Value properties = Value::Object{}; ///< The map's own properties, or an LDtk level's fields.
    std::optional<Color> background{};  ///< The map's background colour, if it has one.
    /// The map's objects, in the file's order, without the tile objects that are only scenery.
    std::vector<MapObject> objects{};
    std::vector<Neighbour> neighbours{}; ///< The levels that touch this one.
    /// Indices into `objects` by name, for `find`.
    std::map<std::string, std::size_t, std::less<>> by_name{};
    std::map<EntityId, std::size_t> by_entity{}; ///< Indices into `objects` by entity, for `find`.

    /// The first object of that name, or null.
    const MapObject* find(std::string_view object_name) const;
    const MapObject* find(EntityId entity) const;
};

/// Event: a map has been loaded, by any means. It comes in the next Gather pass, when queries see the map's entities.
struct MapLoaded {
    std::string name; ///< The map's file, or `project.ldtk#Level`.

    void visit(IVisitor& v);
};

/// Loads a Tiled map or world, or a level of an LDtk project, from the scene's files, in place of the map before it.
/// It writes `TileGrid`, `Tilemap` and `MapBounds`, and spawns each object from the prefab that its class names. Adds
/// `MapsBundle` if need be.
///
/// Living players are carried over, and the map's `player` objects then only say where they stand. If there is none
/// and `entrance` names a spawn, the prefab `player` is spawned there. A `StartPlace` in the session, from `--map` and
/// `--spawn`, overrides the file and the entrance, once.
///
/// Gives the scene's `LoadedMap`, which the next load overwrites. Throws `file: place: cause`, and changes nothing,
/// if a file is bad, an exit leads nowhere or a prefab throws. An unknown class is a warning.
const LoadedMap& load(Scene& scene, std::string_view file, const Entrance& entrance = {});

/// Loads the map of the session's `Whereabouts`. Use it to continue after `load_game`, or to start again after
/// terminating the players. Gives false and does nothing if the session has not been in a map. If that map no longer
/// exists, it warns and gives false. If only the spawn is gone, it warns and uses the map's own start. Throws as `load`
/// does.
bool resume(Scene& scene);

} // namespace septet::maps

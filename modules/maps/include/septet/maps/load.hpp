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

/// Where in a file to start.
struct Entrance {
    /// Of an LDtk project, `Level` or `World/Level`; of a Tiled world, a map's file name, with or without its
    /// extension. By default the first that has a `player`, or else the first.
    std::string level{};
    /// The name of the object that players start on. By default where the map has its `player` objects.
    std::string spawn{};
};

/// Session data: where the players last came in. `load` writes it and saves hold it; see `resume`.
struct Whereabouts {
    std::string file{}; ///< Empty before any map is loaded.
    std::string level{};
    std::string spawn{};
    /// Where they stood, if they walked in over the edge from a neighbouring level.
    std::optional<glm::vec2> position{};
    float z = 0; ///< Of that position, in a 3D level.

    void visit(IVisitor& v);
};

/// An object of the loaded map.
struct MapObject {
    EntityId entity{}; ///< It may be gone: declined by its prefab, removed in an earlier visit, or terminated since.
    std::string id{};  ///< The editor's, as in `Origin::object`.
    std::string name{};
    std::string type{}; ///< Its class: the prefab's name, or as written if there is no such prefab.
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
    std::string level{}; ///< As in `Entrance`.
    Rect bounds{};       ///< In the loaded level's pixels.
};

/// Scene component: the map that is loaded. It is in place before any of the map's prefabs runs.
struct LoadedMap {
    /// As in `Origin::map`: the map's file, or `project.ldtk#Level`. Empty if none is loaded.
    std::string name{};
    Value properties = Value::Object{}; ///< The map's own, or the level's fields.
    std::optional<Color> background{};
    std::vector<MapObject> objects{}; ///< In the file's order. Tile objects that are only scenery are not among them.
    std::vector<Neighbour> neighbours{};
    /// Indices into `objects`, for `find`.
    std::map<std::string, std::size_t, std::less<>> by_name{};
    std::map<EntityId, std::size_t> by_entity{};

    /// The first object of that name, or null.
    const MapObject* find(std::string_view object_name) const;
    const MapObject* find(EntityId entity) const;
};

/// Event: a map was loaded, in whatever way. It comes in the next Gather pass, when queries see the map's entities.
struct MapLoaded {
    std::string name;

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

/// Loads the map of the session's `Whereabouts`: to continue after `load_game`, or to start again after terminating
/// the players. False, with nothing done, if the session has been in no map. If that map is gone it warns and gives
/// false too; if only the spawn is, it warns and takes the map's own start. Throws as `load` does.
bool resume(Scene& scene);

} // namespace septet::maps

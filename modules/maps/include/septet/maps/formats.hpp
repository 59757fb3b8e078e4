#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/math/vectors.hpp>

#include <functional>
#include <map>

namespace septet {
class Assets;
class Entity;
} // namespace septet

// Levels from other editors, which have objects and no tiles. They work as maps do: prefabs by class, exits, saves,
// `--map` and live reload.
namespace septet::maps {

/// An object of a level, as a reader in `MapFormats` gives it.
struct PlacedObject {
    std::string id{};    ///< Unique in its level, and unchanged when the level is edited.
    std::string place{}; ///< Where the object is in the file, to start a message about it.
    std::string name{};
    std::string type{}; ///< Its class, which names its prefab.
    glm::vec3 position{};
    Value args = Value::Object{}; ///< Its prefab's arguments.
    /// Called with the object's entity, before the prefab runs.
    std::function<void(Entity&)> dress{};
    /// Called with each player who arrives on the object.
    std::function<void(Entity&)> receive{};
};

/// A level, as a reader in `MapFormats` gives it.
struct PlacedLevel {
    /// As a map's properties, so `Sun.intensity` sets that field while the level is loaded.
    Value properties = Value::Object{};
    std::vector<PlacedObject> objects{};
    std::vector<std::string> warnings{};
    /// Names of registered components. When this level loads, each entity with such a component is terminated, unless
    /// it came from a level or travels with the players.
    std::vector<std::string> swept{};
};

/// Scene component: readers for more map formats, whose levels have objects and no tiles.
struct MapFormats {
    /// Keyed by the extension in lower case, such as `.glb`. A reader throws `file: cause`.
    std::map<std::string, std::function<PlacedLevel(Assets&, const std::string& path)>> readers{};
};

} // namespace septet::maps

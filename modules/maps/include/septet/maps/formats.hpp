#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/math/vectors.hpp>

#include <functional>
#include <map>

namespace septet {
class Assets;
class Entity;
} // namespace septet

// Levels of other editors, which are objects and no tiles. They get all that maps have: prefabs by class, exits, saves,
// `--map` and live reload.
namespace septet::maps {

struct PlacedObject {
    std::string id{};    ///< Unique in its level, and the same after the level is edited.
    std::string place{}; ///< The start of a message about it.
    std::string name{};
    std::string type{};
    glm::vec3 position{};
    Value args = Value::Object{};
    std::function<void(Entity&)> dress{};   ///< Gets its entity before the prefab does.
    std::function<void(Entity&)> receive{}; ///< Gets each player who has been put on it.
};

struct PlacedLevel {
    Value properties = Value::Object{}; ///< As a map's, so `Sun.intensity` sets that field while it is loaded.
    std::vector<PlacedObject> objects{};
    std::vector<std::string> warnings{};
    /// Registered components. What has one, came from no level and does not travel is terminated as this one loads.
    std::vector<std::string> swept{};
};

/// Scene component.
struct MapFormats {
    /// By extension, in lower case: `.glb`. A reader throws `file: cause`.
    std::map<std::string, std::function<PlacedLevel(Assets&, const std::string& path)>> readers{};
};

} // namespace septet::maps

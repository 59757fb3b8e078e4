#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::combat {

/// Spawns a prefab again and again, such as enemies from a nest.
struct Spawner {
    std::string prefab{};      ///< The prefab to spawn.
    Value arguments{};         ///< The prefab's arguments: an object, or null for none.
    float interval = 2;        ///< Seconds between spawns.
    int max_alive = 3;         ///< The spawner pauses while this many of the entities that it spawned exist.
    std::optional<int> left{}; ///< How many more entities to spawn. The system counts it down. None means no end.
    Rect area{};    ///< The area in which entities appear at random, from the spawner's position. In 3D it is x and z.
    float wait = 0; ///< The seconds until the next spawn. The system counts them down; set it to delay the first spawn.
    std::vector<EntityId> alive{}; ///< Set by the system: the spawned entities that still exist.

    void visit(IVisitor& v);
};

/// Event: a `Spawner` has spawned an entity.
struct Spawned {
    EntityId spawner;
    EntityId entity;
};
/// Event: a `Spawner` has nothing left to spawn, and the last entity that it spawned is gone.
struct SpawnerCleared {
    EntityId spawner;
};

/// Runs spawners.
/// Lifespan: writes Spawner, spawns prefabs, and emits Spawned and SpawnerCleared.
class SpawnerSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

} // namespace septet::combat

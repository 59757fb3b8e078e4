#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::combat {

/// Spawns a prefab again and again.
struct Spawner {
    std::string prefab{};
    Value arguments{};         ///< An object, or null for none.
    float interval = 2;        ///< Seconds between spawns.
    int max_alive = 3;         ///< It waits while so many of its own are left.
    std::optional<int> left{}; ///< How many more it will spawn. None is no end.
    Rect area{};               ///< Where they appear, from the entity's position. In 3D it is x and z.
    float wait = 0;            ///< Seconds until the next.
    std::vector<EntityId> alive{};

    void visit(IVisitor& v);
};

/// Event.
struct Spawned {
    EntityId spawner;
    EntityId entity;
};
/// Event: a spawner has none left, and the last that it spawned is gone.
struct SpawnerCleared {
    EntityId spawner;
};

/// Lifespan: reads and writes Spawner, and spawns.
class SpawnerSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

} // namespace septet::combat

#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::topdown {

/// Swings when the entity's `Intent` presses `attack`.
struct Sword {
    float damage = 1;
    float seconds = 0.24F;        ///< How long a swing takes.
    float reach = 22;             ///< Pixels ahead of the swinger's middle.
    float width = 24;             ///< Pixels across.
    std::string prefab = "sword"; ///< The blade, whose `Hitbox` gets the damage and the area.
    std::string item{};           ///< If not empty, it swings only while its inventory has this item.
    bool queued = false;          ///< A press late in a swing starts the next.

    void visit(IVisitor& v);
};

/// Event.
struct Swung {
    EntityId entity;
    EntityId blade;
};

/// Controller: reads Sword, Intent and Facing, spawns a blade, and writes Occupied.
class SwordSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::topdown

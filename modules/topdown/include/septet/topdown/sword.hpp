#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::topdown {

/// A melee attack. The entity swings a sword when its `Intent` presses `attack`.
struct Sword {
    float damage = 1;             ///< In points of health. One point is one heart.
    float seconds = 0.24F;        ///< How long a swing takes.
    float reach = 22;             ///< The hitbox's length, in pixels from the middle of the swinger.
    float width = 24;             ///< The hitbox's width, in pixels.
    std::string prefab = "sword"; ///< The blade to spawn. Its `Hitbox` is given the damage and the area.
    std::string item{};           ///< If not empty, the entity can swing only while its inventory has this item.
    bool queued = false;          ///< State: `attack` was pressed in the second half of a swing, so another follows.

    void visit(IVisitor& v);
};

/// Event: an entity has begun to swing its `Sword`.
struct Swung {
    EntityId entity;
    EntityId blade; ///< The entity that was spawned for the swing.
};

/// Controller: reads Sword, Intent and Facing, spawns the blade, writes Occupied, and emits Swung.
class SwordSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::topdown

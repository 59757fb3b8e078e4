#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// Keeps the entity inside the room that it starts in. While no player is in that room the entity sleeps: its `Intent`,
/// `Aggro` and `Spawner` are disabled. An entity that starts outside every room is always awake.
struct Resident {
    /// State: the room's area, found in the first step. The area is empty if there is no room.
    std::optional<Rect> room{};
    bool awake = true; ///< State: false while the entity sleeps.

    void visit(IVisitor& v);
};

/// Hides the entity while a condition on flags is false: the components that let it be seen, touched or used are
/// disabled. The prefab argument `when` adds it.
struct Appears {
    std::string when{}; ///< The condition, as for `props::holds`: `left right !flooded`.
    /// State: whether the entity is there. It is first set in the entity's first step, with no `Appeared` event.
    std::optional<bool> present{};

    void visit(IVisitor& v);
};

/// Event: the condition of an `Appears` has become true, and the entity is now there.
struct Appeared {
    EntityId entity;
};

/// Sets a flag when an area is clear of enemies. A spawner with a limit (`Spawner::left`) counts as an enemy until it
/// has spawned its last entity and all its entities are gone.
struct Arena {
    Rect area{};        ///< Relative to the entity's position.
    std::string flag{}; ///< The flag to set. With none, the arena does nothing.

    void visit(IVisitor& v);
};

/// Event: an `Arena` is clear of enemies, and has set its flag.
struct ArenaCleared {
    EntityId arena;
};

/// Gather: reads Appears and Flags, hides and shows entities, and emits Appeared.
class AppearSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Gather: reads Room and Player, and puts each Resident to sleep or wakes it.
/// Physics, after bodies have moved: keeps each Resident inside its room.
class ResidentSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
    void physics(Scene& scene) override;
};

/// Interact: reads Arena, Team and Spawner, writes Flags, and emits ArenaCleared.
class ArenaSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::topdown

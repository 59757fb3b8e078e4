#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// The entity stays in the room that it starts in, and sleeps while no player is there: its `Intent`, `Aggro` and
/// `Spawner` are disabled. Outside any room it is always awake.
struct Resident {
    std::optional<Rect> room{}; ///< Found in its first step. Empty if there is none.
    bool awake = true;

    void visit(IVisitor& v);
};

/// The entity is absent while a condition does not hold: all that lets it be seen, touched or heard of is disabled.
struct Appears {
    std::string when{};            ///< As for `props::holds`.
    std::optional<bool> present{}; ///< Unknown until its first step, in which it takes its place silently.

    void visit(IVisitor& v);
};

/// Event.
struct Appeared {
    EntityId entity;
};

/// Sets a flag when no enemy, and no spawner with some `left`, is in its area.
struct Arena {
    Rect area{}; ///< From the entity's position.
    std::string flag{};

    void visit(IVisitor& v);
};

/// Event.
struct ArenaCleared {
    EntityId arena;
};

/// Gather: reads Appears and Flags, and enables and disables components.
class AppearSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Gather: reads Room and Player, writes Resident, and enables and disables components. Physics, after bodies have
/// moved: keeps each in its room.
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

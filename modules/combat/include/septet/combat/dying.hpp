#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

#include <vector>

namespace septet {
class IVisitor;
class PrefabArgs;
} // namespace septet

namespace septet::combat {

enum class AfterDeath : std::uint8_t {
    remove,  ///< The entity is terminated.
    respawn, ///< The entity is revived at `Mortal::respawn_at`.
    remain,  ///< The entity stays `Dying` until the game revives or terminates it.
};

/// Says what happens when the entity's `Health` runs out. An entity with no `Mortal` is removed at once.
struct Mortal {
    float seconds = 0.3F; ///< How long the entity is `Dying`, as for a death animation.
    /// What follows: `remove` terminates the entity, `respawn` revives it at `respawn_at`, and `remain` leaves it
    /// `Dying` until the game revives or terminates it.
    AfterDeath then = AfterDeath::remove;
    glm::vec3 respawn_at{}; ///< The position in the world at which the entity respawns.
    std::string flag{};     ///< A flag to set in `Flags` when the dying ends.

    void visit(IVisitor& v);
};

/// Marks an entity whose health has run out. The entity cannot act, hit or be hit. `DyingSystem` adds it.
struct Dying {
    float seconds = 0; ///< Set by the system: the time left until the dying ends.
    bool over = false; ///< Set by the system: the dying has ended, and the entity remains.

    void visit(IVisitor& v);
};

/// Event: an entity's health has run out, and it has begun to die. The entity can still be found.
struct Died {
    EntityId entity;

    void visit(IVisitor& v);
};
/// Event: an entity has finished dying, and its drops have been spawned. The entity can still be found.
struct DeathEnded {
    EntityId entity;
};

/// Event: an entity was brought back to life, by `revive` or by a respawn.
struct Revived {
    EntityId entity;
};

/// Gives the entity full health, ends its dying, its statuses and its knockback, and emits `Revived`.
void revive(Entity& entity);

/// One entry of a loot table.
struct Drop {
    std::string prefab{}; ///< The prefab to spawn.
    float chance = 1;     ///< The probability that this entry drops.
    int count = 1;        ///< How many are spawned if the entry drops.

    void visit(IVisitor& v);
};

/// A loot table: what the entity leaves when its dying ends.
struct Drops {
    static constexpr DefaultMeasure usual_scatter{4, 0.5F};

    std::vector<Drop> entries{}; ///< Each entry's chance is rolled separately.
    /// The greatest distance from the entity at which a drop lands on the ground. In 3D the default is 0.5.
    float scatter = usual_scatter.unset();

    void visit(IVisitor& v);
};

/// For a prefab: adds `Drops` from the argument `drops`, or from `usual` if there is no such argument. The text lists
/// prefabs with optional chances, as in `key heart:0.2`. Throws for an unknown prefab or a bad chance.
void add_drops(Entity& entity, const PrefabArgs& args, std::string_view usual = {});

/// Event: a piece of loot was spawned from an entity's `Drops`.
struct Dropped {
    EntityId from; ///< The entity that left the loot.
    EntityId drop; ///< The loot.
};

/// Spawns the entity's `Drops` now, if it has any.
void drop_loot(Entity& entity);

/// Starts and ends the dying of entities that have no health left, and spawns their loot.
/// Lifespan: reads Health, Mortal and Drops, writes Dying, and emits Died, Dropped, DeathEnded and Revived.
class DyingSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

} // namespace septet::combat

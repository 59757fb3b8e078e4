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
    remove,  ///< It is terminated.
    respawn, ///< It is revived at `Mortal::respawn_at`.
    remain,  ///< It stays `Dying` until the game revives or terminates it.
};

/// What happens when `Health` runs out. An entity without one is removed at once.
struct Mortal {
    float seconds = 0.3F; ///< How long the dying phase lasts.
    AfterDeath then = AfterDeath::remove;
    glm::vec3 respawn_at{};
    std::string flag{}; ///< Set in `Flags` when the phase ends.

    void visit(IVisitor& v);
};

/// Its health has run out: it cannot act, hit or be hit.
struct Dying {
    float seconds = 0; ///< Left of the dying phase.
    bool over = false;

    void visit(IVisitor& v);
};

/// Event: the dying phase begins.
struct Died {
    EntityId entity;

    void visit(IVisitor& v);
};
/// Event: the dying phase is over. The entity can still be found.
struct DeathEnded {
    EntityId entity;
};

/// Event: from `revive`, which a respawn calls.
struct Revived {
    EntityId entity;
};

/// Gives it full health, ends its dying, its statuses and its knockback, and emits `Revived`.
void revive(Entity& entity);

struct Drop {
    std::string prefab{};
    float chance = 1; ///< From 0 to 1.
    int count = 1;

    void visit(IVisitor& v);
};

/// What an entity leaves when its dying ends. Each entry has its own throw of the dice.
struct Drops {
    static constexpr DefaultMeasure usual_scatter{4, 0.5F};

    std::vector<Drop> entries{};
    float scatter = usual_scatter.unset(); ///< From the entity, at most. They land on the ground.

    void visit(IVisitor& v);
};

/// For a prefab: adds the `Drops` that the argument `drops` lists, or else `usual`, as in `key heart:0.2`. Throws for
/// an unknown prefab or a bad chance.
void add_drops(Entity& entity, const PrefabArgs& args, std::string_view usual = {});

/// Event: something was spawned from `Drops`.
struct Dropped {
    EntityId from;
    EntityId drop;
};

/// Spawns the entity's `Drops` now, if it has any.
void drop_loot(Entity& entity);

/// Lifespan: reads Health, Mortal and Drops, writes Dying, and emits Died and DeathEnded.
class DyingSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

} // namespace septet::combat

#pragma once

#include <septet/combat/damage.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::flow {

/// Marks a `Player` as a hero. A hero's `Health` is kept in the session's `Progress`, for saves and for other scenes,
/// and the game is over when every hero is dead. A new hero takes its health from `Progress` in its first step.
struct Hero {
    /// State: whether the hero has had its first step, and so has taken its health from `Progress`.
    bool restored = false;
    /// State: the position in the hero's first step. In a scene with no map, the hero restarts there.
    std::optional<glm::vec3> start{};

    void visit(IVisitor& v);
};

/// Session data: each hero's health and tool, and the dropped pickups that have not been collected.
struct Progress {
    /// What the session keeps of one hero.
    struct Record {
        combat::Health health{}; ///< A hero who is dead is recorded with full health.
        std::string tool{};      ///< The selected tool. A genre that has tools keeps it up to date.

        void visit(IVisitor& v);
    };
    /// A pickup that was dropped by an enemy that stays dead. It is spawned with its map until it is collected.
    struct Loot {
        std::string map{};    ///< The name of the map that the pickup is in.
        std::string prefab{}; ///< The pickup's prefab.
        glm::vec3 position{};

        bool operator==(const Loot&) const = default;
        void visit(IVisitor& v);
    };
    std::vector<std::optional<Record>> heroes{}; ///< By `Player::index`.
    std::vector<Loot> loot{};

    void visit(IVisitor& v);
};

/// The record of a `Hero` in `Progress`. Null for any other entity, and until the first step of a new game has ended.
Progress::Record* record_of(Entity& hero);

/// Gather: gives a Hero the health in Progress, if the hero is new or another scene has changed that health. Lifespan:
/// writes each hero's health to Progress. When a map loads, revives dead heroes and spawns the map's uncollected loot.
class ProgressSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Hears ItemGained, and applies the item's `heals` and `extra_health` to the entity that gained it, or with no such
/// entity, to all players.
class ItemEffectSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Puts the scene's AI and spawner systems in the group `enemies`, and its physics, lifetime, combat and props systems
/// in the group `player`, so that dialogue pauses them. A system that already has a group keeps it.
void add_pause_groups(Scene& scene);

/// Puts the shared systems in the groups `enemies` and `player`, which dialogue pauses. It does so when it is added,
/// and again in its first Gather, for the bundles that were added later.
class PauseGroupSystem final : public ISystem {
public:
    void init(Scene& scene) override { add_pause_groups(scene); }
    void gather(Scene& scene) override;

private:
    bool joined_ = false;
};

/// Keeps heroes in the session, applies items to their health and sets up the groups that dialogue pauses. It has no
/// screens, so a genre's mechanics can add it. It adds `props::ItemsBundle`.
class HeroBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow

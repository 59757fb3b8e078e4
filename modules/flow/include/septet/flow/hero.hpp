#pragma once

#include <septet/combat/damage.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::flow {

/// A `Player` whose `Health` is kept in the session, for saves and for other scenes, and whose death can end the game.
/// It takes up what is kept in its first step.
struct Hero {
    bool restored = false;
    std::optional<glm::vec3> start{}; ///< Where it was in its first step.

    void visit(IVisitor& v);
};

/// Session data: each hero's health and tool, by `Player::index`, and the loot that is left.
struct Progress {
    struct Record {
        combat::Health health{};
        std::string tool{}; ///< The selected one. A genre that has tools keeps it up to date.

        void visit(IVisitor& v);
    };
    /// A pickup that was dropped by an enemy that stays dead. It lies there until it is taken.
    struct Loot {
        std::string map{};
        std::string prefab{};
        glm::vec3 position{};

        bool operator==(const Loot&) const = default;
        void visit(IVisitor& v);
    };
    std::vector<std::optional<Record>> heroes{};
    std::vector<Loot> loot{};

    void visit(IVisitor& v);
};

/// What is kept of a `Hero`. Null for anyone else, and until the first step of a new game has ended.
Progress::Record* record_of(Entity& hero);

/// Gather: gives a Hero the health in Progress, if the hero is new or another scene has changed that. Lifespan: writes
/// Progress. A change of map revives the fallen, and puts back the map's loot.
class ProgressSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Hears ItemGained, and applies the item's `heals` and `extra_health` to whoever gains it, or else to all players.
class ItemEffectSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Puts the scene's AI and spawners in the group `enemies`, and its bodies, lifetimes, fights and props in `player`, so
/// that dialogue stops them. A system that has a group keeps it.
void add_pause_groups(Scene& scene);

/// Calls `add_pause_groups` when it is added, and again in its first Gather for the bundles that came after it.
class PauseGroupSystem final : public ISystem {
public:
    void init(Scene& scene) override { add_pause_groups(scene); }
    void gather(Scene& scene) override;

private:
    bool joined_ = false;
};

/// What keeps heroes and makes items act on them, with no screens: for a genre's mechanics. It adds
/// `props::ItemsBundle`.
class HeroBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow

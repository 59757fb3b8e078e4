#pragma once

#include <septet/combat/damage.hpp>

namespace septet::topdown {

/// Session data: each player's health and tool, by `Player::index`, and the loot that is left, for saves and for other
/// scenes.
struct Progress {
    struct Record {
        combat::Health health{};
        std::string tool{};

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

/// A `Player` who is kept in `Progress`, and who takes up what is there in the first step.
struct Hero {
    bool restored = false;

    void visit(IVisitor& v);
};

/// When it is `Used`, it heals every player, becomes the place to continue from, and saves if there is a save slot.
struct SavePoint {
    bool lit = false;

    void visit(IVisitor& v);
};

/// Event.
struct Rested {
    EntityId user;
    EntityId save_point;
};

/// Loads the map where the session's players last were, as after `load_game`, or if there is none, `first_map`.
void start_or_continue(Scene& scene, std::string_view first_map);

/// Revives the players, and loads the map anew with them where they came in or last rested.
void restart(Scene& scene);

/// Gather: restores each new Hero. Lifespan: writes Progress. A change of map revives the fallen, and puts back
/// its loot.
class ProgressSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Hears Used, writes Whereabouts, and emits Heal and Rested. Interact: asks for the clip `on` or `off`.
class SavePointSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::topdown

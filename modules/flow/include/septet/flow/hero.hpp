#pragma once

#include <septet/combat/damage.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::flow {

/// A `Player` whose `Health` is kept in the session, for saves and for other scenes, and whose death can end the game.
/// It takes up what is kept in its first step.
struct Hero {
    bool restored = false;

    void visit(IVisitor& v);
};

/// Hears ItemGained, and applies the item's `heals` and `extra_health` to whoever gains it, or else to all players.
class ItemEffectSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// What keeps heroes and makes items act on them, with no screens: for a genre's mechanics.
class HeroBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// The AI of a horde enemy. It steers towards the nearest living `Player` or `Survivor` by writing the entity's
/// `Intent`, hurts them on touch, and leaves loot. A `Player`, `Chase`, `Wander` or `Patrol` on the same entity takes
/// over the steering. An entity with no `Intent` is given an `Intent` and a `Mover`.
struct Hunter {
    float damage = 8;   ///< The damage of its touch.
    int experience = 1; ///< The worth of the gem that it leaves.
    float food = 0;     ///< The chance that it leaves `food`, from 0 to 1.
    /// Above zero, the hunter comes no nearer than so many pixels. It circles at that distance, and turns back at
    /// walls.
    float keep_away = 0;
    bool clockwise = false; ///< The way that it circles. A wall reverses this.
    float detour = 0; ///< State: for how many more pixels it follows the flow field before it goes straight again.

    void visit(IVisitor& v);
};

/// Marks an enemy whose health bar the HUD shows.
struct Boss {};

/// Controller: reads Hunter and the flow field, and writes Intent, on all threads.
/// Interact: builds the one flow field that all hunters use to find their path, at most a few times a second.
class HuntSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
    void interact(Scene& scene) override;
};

/// Contact damage. Interact: emits Damage for each Player and Survivor, from the most harmful Hunter that touches it.
class BiteSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

/// Animate: saves time by disabling the Animator of each Hunter that is well off screen, until the hunter comes near.
class OffstageSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::survivors

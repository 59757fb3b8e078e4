#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// One of the horde. It steers for the nearest living `Player` or `Survivor` through its `Intent`, unless a player or
/// combat's AI drives it, and hurts those that it touches. An entity with no `Intent` is given one, and a `Mover`.
struct Hunter {
    float damage = 8;
    int experience = 1; ///< In the gem that it leaves.
    float food = 0;     ///< The chance that it leaves `food`, from 0 to 1.
    /// Above zero, it comes no nearer than so many pixels, and circles there, turning back at walls.
    float keep_away = 0;
    bool clockwise = false;
    float detour = 0; ///< Pixels for which it will still follow the flow field, and not go straight.

    void visit(IVisitor& v);
};

/// The HUD shows its health.
struct Boss {};

/// Controller: reads Hunter and the flow field, writes Intent, on all threads.
/// Interact: builds the one flow field that all hunters share, a few times a second at most.
class HuntSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
    void interact(Scene& scene) override;
};

/// Interact: emits Damage for each Player and Survivor, from the worst of the hunters that touch it.
class BiteSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

/// Animate: disables the Animator of each Hunter that is well out of view, and enables the others.
class OffstageSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::survivors

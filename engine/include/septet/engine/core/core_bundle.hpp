#pragma once

#include <septet/engine/core/hierarchy.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {

class IVisitor;

/// Terminates the entity after a time.
struct Lifetime {
    /// The time left, which `LifetimeSystem` counts down. A million frames or more, about four and a half hours, means
    /// for ever.
    float seconds = 1;

    void visit(IVisitor& v);
};

/// Fills the `Intent` of each entity that has a `Player` from that player's input.
/// Gather: reads Player and the input, writes Intent.
class PlayerInputSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Resumes routines, in the order in which they were started.
/// Controller: runs whatever the routines do.
class RoutineSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Terminates an entity when its `Lifetime` is over.
/// Lifespan: counts Lifetime down.
class LifetimeSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

/// What nearly every scene wants: player input, routines, tweens, hierarchy, lifetimes, and the engine's components.
class CoreBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet

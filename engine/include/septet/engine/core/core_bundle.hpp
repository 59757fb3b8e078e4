#pragma once

#include <septet/engine/core/hierarchy.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {

class IVisitor;

/// The entity is terminated when this has counted down. Above a million frames, four and a half hours, it never does.
struct Lifetime {
    float seconds = 1;

    void visit(IVisitor& v);
};

/// Gather: reads Player and the input, writes Intent.
class PlayerInputSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Controller: resumes routines, in the order in which they were started.
class RoutineSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

/// Lifespan: counts Lifetime down, and terminates.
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

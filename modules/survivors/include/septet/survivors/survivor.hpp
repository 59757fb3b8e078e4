#pragma once

#include <septet/engine/scene/system.hpp>

#include <cstdint>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// One whose death can lose the run. Hunters chase it, also if it is no `Player`.
struct Survivor {
    float recovery = 0; ///< Health a second.

    void visit(IVisitor& v);
};

/// Controller: reads Survivor, writes Health. It disables the Collector of a Survivor that is dying.
class SurvivorSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void controller(Scene& scene) override;
};

enum class RunOutcome : std::uint8_t { open, won, lost };

/// Scene component: how the run stands.
struct Run {
    std::uint64_t steps = 0; ///< That it has lasted. Its seconds are these times `Services::dt`.
    int kills = 0;
    RunOutcome outcome = RunOutcome::open;
    // Under a `TimeScale` a frame is no whole step.
    std::uint64_t new_steps = 1; ///< How many of `steps` the last frame added.
    double part_step = 0;        ///< Towards the next.

    void visit(IVisitor& v);
};

/// Event: the time is up, or the last survivor has died.
struct RunEnded {
    bool won = false;

    void visit(IVisitor& v);
};

/// Lifespan: counts the Run's steps and kills, and ends it. Winning kills every hunter and sets the flag `won`.
/// In a scene with a `flow::Hero` a run is never lost: flow's GameOver clears the field and begins it again.
class RunOutcomeSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Begins a new run: removes the survivors, hunters, shots and gems, and loads the map again.
void restart(Scene& scene);

} // namespace septet::survivors

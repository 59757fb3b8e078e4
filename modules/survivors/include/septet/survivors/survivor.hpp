#pragma once

#include <septet/engine/scene/system.hpp>

#include <cstdint>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// Marks a hero whose death can lose the run. The HUD shows its health bar, and hunters chase it even if it is not a
/// `Player`.
struct Survivor {
    float recovery = 0; ///< Health regained each second.

    void visit(IVisitor& v);
};

/// Controller: heals each Survivor by its `recovery`. It also disables the Collector of a Survivor that is dying.
class SurvivorSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void controller(Scene& scene) override;
};

enum class RunOutcome : std::uint8_t { open, won, lost };

/// Scene component: the clock, the kill count and the outcome of the current run. `RunOutcomeSystem` writes it.
struct Run {
    std::uint64_t steps = 0; ///< How many steps the run has lasted. Multiply by `Services::dt` for seconds.
    int kills = 0;           ///< How many hunters have died.
    RunOutcome outcome = RunOutcome::open; ///< `open` while the run goes on.
    std::uint64_t new_steps = 1;           ///< How many `steps` the last frame added. A `TimeScale` changes it from 1.
    double part_step = 0;                  ///< The fraction of a step that a `TimeScale` has left over.

    void visit(IVisitor& v);
};

/// Event: the run is over, because the time is up or the last survivor has died.
struct RunEnded {
    bool won = false;

    void visit(IVisitor& v);
};

/// Lifespan: counts the Run's steps and kills, ends the run, and emits RunEnded. Winning kills every hunter and sets
/// the flag `won`. In a scene with a `flow::Hero` a run is never lost: flow's GameOver removes the hunters, gems and
/// shots, and restarts the clock.
class RunOutcomeSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Begins a new run: removes the survivors, hunters, shots and gems, and loads the map again.
void restart(Scene& scene);

} // namespace septet::survivors

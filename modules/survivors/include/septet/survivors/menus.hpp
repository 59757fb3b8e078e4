#pragma once

#include <septet/engine/scene/system.hpp>

// Each menu is a state over the scene, which stands still meanwhile. None opens over another, or over flow's screens.
namespace septet::survivors {

/// Gather: for each of a Learner's choices, shows the offered upgrades as cards and gives the one that is picked.
/// In a scene that no `StateStack` runs, it gives the first.
class UpgradeMenuSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Gather: soon after the Run has ended, tells how it went, and offers to play again or quit.
class EndMenuSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet::survivors

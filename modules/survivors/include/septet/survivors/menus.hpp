#pragma once

#include <septet/engine/scene/system.hpp>

// Each menu is a state over the scene, which is paused meanwhile. No menu opens over another, or over flow's screens.
namespace septet::survivors {

/// The level-up menu. Gather: for each choice that a Learner has earned, shows the offered upgrades as cards, and gives
/// the upgrade that the player picks. In a scene that no `StateStack` runs, it gives the first upgrade offered.
class UpgradeMenuSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Gather: soon after the Run has ended, shows the result in a menu that offers to play again or quit.
class EndMenuSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet::survivors

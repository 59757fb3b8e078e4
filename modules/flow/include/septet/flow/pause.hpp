#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/flow/screens.hpp>

namespace septet::flow {

/// Scene component: the menu that the action `pause` opens.
struct PauseMenu {
    std::string title = "Paused";
    /// The menu's lines. Insert an entry to add a screen of your own, such as a map.
    std::vector<Entry> entries{resume_entry(), save_entry(), options_entry(), quit_entry()};
    /// Decides whether the game can be paused now. By default it can be paused while no `ui::menu` is open.
    std::function<bool(const Scene& game)> allowed{};
};

/// Gather: shows the PauseMenu when any player presses `pause`. The menu does not open during dialogue, another screen
/// or a change of map, or in a scene that no `StateStack` runs.
class PauseSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet::flow

#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/flow/screens.hpp>

namespace septet::flow {

/// Scene component. Insert an entry to add to it, as for a map or an equipment screen.
struct PauseMenu {
    std::string title = "Paused";
    std::vector<Entry> entries{resume_entry(), save_entry(), options_entry(), quit_entry()};
    /// Whether the game can be paused now. By default it can while no `ui::menu` is open.
    std::function<bool(const Scene& game)> allowed{};
};

/// Gather: on anyone's `pause`, shows the PauseMenu. A scene that no `StateStack` runs cannot be paused, nor can one
/// during a dialogue, another screen or a change of map.
class PauseSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet::flow

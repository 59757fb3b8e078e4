#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::topdown {

/// Scene component.
struct MenuSettings {
    std::string save_slot{};      ///< If not empty, the pause menu and checkpoints save to it.
    bool ask_to_continue = false; ///< After a game over, a menu offers to continue or quit. Otherwise it restarts.
    float game_over_seconds = 1;  ///< How long "Game over" stands before either.

    void visit(IVisitor& v);
};

/// Gather: on anyone's `pause`, pushes a menu to resume, save, change options or quit, which pops the scene.
/// A scene that no `StateStack` runs cannot be paused.
class PauseSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Event: every player has died.
struct GameOver {};

/// Lifespan: when the last Hero's dying is over, emits GameOver, darkens the screen, and restarts. Render: draws that.
class GameOverSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::topdown

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::flow {

/// Event: every `Hero` has died, and none will respawn.
struct GameOver {};

/// Revives the heroes and reloads the map. The heroes start where they entered the map or last rested. In a scene with
/// no map, the heroes go back to where they began, and nothing else changes.
void restart(Scene& scene);

/// Lifespan: when the last Hero has finished dying, emits GameOver, and then restarts or shows a menu, as MenuSettings
/// says. Render: darkens the screen and draws "Game over". Gather: in a scene with no map, keeps dead heroes from being
/// removed, since nothing could spawn them again.
class GameOverSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void lifespan(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::flow

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::flow {

/// Event: every `Hero` has died, and none will respawn.
struct GameOver {};

/// Revives the heroes, and loads the map anew with them where they came in or last rested. In a scene with no map they
/// are back where they began.
void restart(Scene& scene);

/// Lifespan: when the last Hero's dying is over, emits GameOver, darkens the screen, and restarts or asks, as
/// MenuSettings says. Render: draws that. Gather: in a scene with no map, has heroes remain when they die, since
/// nothing could spawn them anew.
class GameOverSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void lifespan(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::flow

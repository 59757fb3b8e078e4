#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::pixel {

/// Event: shakes the screen, dying away. It replaces a shake that is by now weaker: `scene.emit(Shake{.pixels = 4})`.
struct Shake {
    float pixels = 3;
    float seconds = 0.25F;

    void visit(IVisitor& v);
};

/// Scene component: the settings of shaking, and what is left of the present shake.
struct ScreenShake {
    float scale = 1;      ///< Multiplies every shake. Zero is for players who want none.
    float frequency = 30; ///< Jolts a second.
    float pixels = 0;
    float seconds = 0;

    void visit(IVisitor& v);
};

/// Hears Shake. Animate: counts ScreenShake down, and while it lasts writes Camera2D's offset.
class ScreenShakeSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::pixel

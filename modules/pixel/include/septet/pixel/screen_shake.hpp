#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::pixel {

/// Event: emit it to shake the screen, as in `scene.emit(Shake{.pixels = 4})`. The shake dies away over its time. It is
/// ignored while a stronger shake is under way.
struct Shake {
    float pixels = 3;      ///< How far the screen moves at first.
    float seconds = 0.25F; ///< How long the shake lasts.

    void visit(IVisitor& v);
};

/// Scene component: the settings of screen shake, and the state of the current shake. Emit `Shake` to start a shake.
struct ScreenShake {
    float scale = 1;      ///< Multiplies every shake. Zero turns shaking off.
    float frequency = 30; ///< How many times a second the shake changes direction.
    float pixels = 0;     ///< State that the system writes: the current strength.
    float seconds = 0;    ///< State that the system writes: the time left.

    void visit(IVisitor& v);
};

/// Shakes the screen when it hears Shake. Animate: counts ScreenShake down, and meanwhile writes Camera2D's offset.
class ScreenShakeSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::pixel

#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::feedback {

/// Turns the events of combat and props into cues, blinking, gamepad rumble, rings and lightning.
class FeedbackSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Cues, a map's music, art by name, `SoundBundle` and the command `cue`. It adds no game rules, and works in 2D and 3D
/// scenes. In 3D, and in a scene with no `pixel::PixelBundle`, cues have no particles or pictures.
class FeedbackBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::feedback

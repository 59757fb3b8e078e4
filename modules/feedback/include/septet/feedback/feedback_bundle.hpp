#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::feedback {

/// Hears the events of combat and props, and answers with PlayCue, Blink, rings, lightning and rumble.
class FeedbackSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Cues, a map's music, art by name, `SoundBundle` and the command `cue`. It adds no rules, and serves 2D and 3D
/// scenes: particles and pictures are left out in 3D, and where the scene has no `pixel::PixelBundle`.
class FeedbackBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::feedback

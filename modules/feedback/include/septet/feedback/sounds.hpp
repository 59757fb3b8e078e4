#pragma once

#include <septet/engine/platform/audio.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet::feedback {

/// A sound that comes from its entity, in 2D or 3D, and is heard from the camera. Its fields may change as it plays.
/// It stops when it is removed or disabled.
struct SoundEmitter {
    Asset<Sound> sound{};
    float volume = 1;
    float pitch = 1;
    /// Pixels or metres at which it has faded to silence. 0 is the view's width in 2D, and 40 metres in 3D.
    float range = 0;
    /// Without it the sound plays once, when the emitter is added or enabled, or its `sound` changes.
    bool loop = true;
    std::string bus{}; ///< By default `sounds`.

    void visit(IVisitor& v);
};

/// Animate: reads SoundEmitter and the camera, and plays the emitters. A loop that is out of range takes no voice.
/// Throws, naming the entity, on a pitch or range that is negative or not finite.
class SoundEmitterSystem final : public ISystem {
public:
    void shutdown(Scene& scene) override;
    void animate(Scene& scene) override;

private:
    struct Playing {
        EntityId entity;
        SoundRequest request;
        SoundId id = SoundId::none;
        bool wanted = true;
    };

    std::vector<Playing> playing_; ///< In the order of the entities' bits.
};

/// Sound emitters, and the commands `play-sound`, `stop-sound`, `set-pitch`, `play-music` and `set-bus`.
/// It needs no other bundle.
class SoundBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::feedback

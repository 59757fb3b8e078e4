#pragma once

#include <septet/engine/platform/audio.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet::feedback {

/// A positional sound, in 2D or 3D, which comes from its entity and is heard from the camera. Its fields may change
/// while it plays. It stops when the component is removed or disabled.
struct SoundEmitter {
    Asset<Sound> sound{};
    float volume = 1; ///< The volume at no distance, from 0 to 1.
    float pitch = 1;  ///< The playback speed: 2 is an octave up.
    /// The distance at which the sound has faded to silence. At half that distance it has a quarter of its volume. 0
    /// means the view's width in 2D, and 40 metres in 3D.
    float range = 0;
    /// If false, the sound plays once: when the emitter is added or enabled, or its `sound` changes.
    bool loop = true;
    std::string bus{}; ///< The bus that the sound plays on. Empty means `sounds`.

    void visit(IVisitor& v);
};

/// Plays positional sounds. Animate: reads SoundEmitter and the camera. A loop that is out of range uses no voice.
/// Throws, naming the entity, if a pitch or a range is negative or not finite.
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

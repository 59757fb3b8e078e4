#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/sound.hpp>

#include <cstdint>

namespace septet {

class IVisitor;

/// A sound and how to play it.
struct SoundRequest {
    Asset<Sound> sound{}; ///< None plays nothing.
    float volume = 1;     ///< From 0 to 1.
    float pan = 0;        ///< From -1, left, to 1, right.
    bool loop = false;

    void visit(IVisitor& v);
};

struct MusicRequest {
    Asset<Sound> sound{}; ///< None is silence.
    float volume = 1;
    float fade_seconds = 0; ///< For the old music to fade out, and again for the new to fade in.
    bool loop = true;
    float start_seconds = 0; ///< How far into it to begin. Past its end a loop wraps round, and other music is over.

    void visit(IVisitor& v);
};

/// One playing of a sound. Once that has ended, its id does nothing.
enum class SoundId : std::uint64_t { none }; // NOLINT(performance-enum-size): its values are a count

/// From 0 to 1. `master` scales the other two.
struct Volumes {
    float master = 1;
    float sounds = 1;
    float music = 1;

    void visit(IVisitor& v);
};

/// Plays sounds. It does not tell whether one is still playing, because a game that asked could not be replayed.
class IAudio {
public:
    virtual ~IAudio() = default;

    /// Ids count up from 1 with each call, whether or not anything is heard. Throws if the sound cannot be decoded.
    virtual SoundId play(const SoundRequest& request) = 0;
    virtual void adjust(SoundId id, float volume, float pan) = 0;
    virtual void stop(SoundId id) = 0;
    /// Replaces the music. Asking for what is already playing only changes its volume.
    virtual void play_music(const MusicRequest& request) = 0;
    virtual Volumes volumes() const = 0;
    virtual void set_volumes(const Volumes& volumes) = 0;
    /// Called by the app once for each picture, to carry fades on.
    virtual void update() {}
};

} // namespace septet

#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/sound.hpp>

#include <cstdint>
#include <string_view>

namespace septet {

class IVisitor;

/// A sound and how to play it.
struct SoundRequest {
    Asset<Sound> sound{}; ///< None plays nothing.
    float volume = 1;     ///< From 0 to 1.
    float pan = 0;        ///< From -1, left, to 1, right.
    bool loop = false;
    float pitch = 1;   ///< Its speed: 2 is an octave up. It is held between 1/16 and 16.
    std::string bus{}; ///< By default `sounds`.

    /// Throws if the pitch is negative or not finite.
    void check() const;
    void visit(IVisitor& v);
};

struct MusicRequest {
    Asset<Sound> sound{}; ///< None is silence.
    float volume = 1;
    float fade_seconds = 0; ///< For the old music to fade out while the new fades in.
    bool loop = true;
    float start_seconds = 0; ///< How far into it to begin. Past its end a loop wraps round, and other music is over.
    /// A loop goes back to this, so what comes before it is an introduction.
    double loop_start_seconds = 0;
    double loop_end_seconds = 0; ///< Where it goes back. 0 is the end.
    float pitch = 1;

    /// Throws if the pitch is negative or not finite, or there is no music between the loop points.
    void check() const;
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

/// What is done to a group of sounds. Music is on the bus `music`, and everything goes through `master`.
struct Bus {
    float volume = 1;   ///< From 0 to 1, on top of the player's `Volumes`.
    float low_pass = 0; ///< Hertz above which it is muffled. 0 is no filter.
    /// Another bus. While a sound plays there, this one is turned down to `ducked_volume` of its volume.
    std::string ducked_by{};
    float ducked_volume = 0.3F;
    float duck_seconds = 0.2F; ///< To go down, and again to come back.

    /// Throws if a number is negative or not finite.
    void check(std::string_view name) const;
    void visit(IVisitor& v);
};

/// Throws if the pitch is negative or not finite. The message begins with `owner`, unless that is empty.
void check_pitch(float pitch, std::string_view owner = {});

/// Plays sounds. It does not tell whether one is still playing, because a game that asked could not be replayed.
class IAudio {
public:
    virtual ~IAudio() = default;

    /// Ids count up from 1 with each call, whether or not anything is heard. Throws if the sound cannot be decoded,
    /// or the request fails its `check`.
    virtual SoundId play(const SoundRequest& request) = 0;
    virtual void adjust(SoundId id, float volume, float pan) = 0;
    virtual void set_pitch(SoundId /*id*/, float /*pitch*/) {}
    /// A paused sound keeps its place.
    virtual void set_paused(SoundId /*id*/, bool /*paused*/) {}
    virtual void stop(SoundId id) = 0;
    /// Replaces the music. Asking for what is already playing only changes its volume and pitch.
    virtual void play_music(const MusicRequest& request) = 0;
    virtual Volumes volumes() const = 0;
    virtual void set_volumes(const Volumes& volumes) = 0;
    /// A bus needs no setting up: any name is one. Its settings last until they are set again, whatever the scene.
    virtual void set_bus(std::string_view /*name*/, const Bus& /*bus*/) {}
    /// Called by the app once for each picture.
    virtual void update() {}
};

} // namespace septet

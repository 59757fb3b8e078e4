#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/sound.hpp>

#include <cstdint>
#include <string_view>

namespace septet {

class IVisitor;

/// A sound and how to play it.
struct SoundRequest {
    Asset<Sound> sound{}; ///< With no sound, nothing is played.
    float volume = 1;     ///< From 0 to 1.
    float pan = 0;        ///< From -1, left, to 1, right. It turns the far side down and leaves the near side alone.
    bool loop = false;    ///< Whether the sound repeats until it is stopped.
    float pitch = 1;      ///< The playback speed: 2 is an octave up. It is clamped between 1/16 and 16.
    std::string bus{};    ///< The bus that the sound plays on. Empty means `sounds`.

    /// Throws if the pitch is negative or not finite.
    void check() const;
    void visit(IVisitor& v);
};

/// A piece of music and how to play it.
struct MusicRequest {
    Asset<Sound> sound{}; ///< With no sound, the music stops.
    float volume = 1;
    float fade_seconds = 0; ///< The length of the crossfade from the old music to the new.
    bool loop = true;
    /// How far into the music to begin. Past the end, looping music wraps round, and other music does not play.
    float start_seconds = 0;
    /// The loop jumps back to here, so what comes before is an intro that plays once.
    double loop_start_seconds = 0;
    double loop_end_seconds = 0; ///< Where the loop jumps back from. 0 means the end of the file.
    float pitch = 1;

    /// Throws if the pitch is negative or not finite, or there is no music between the loop points.
    void check() const;
    void visit(IVisitor& v);
};

/// Identifies one playing of a sound. Once the sound has ended, calls with its id do nothing.
enum class SoundId : std::uint64_t { none }; // NOLINT(performance-enum-size): its values are a count

/// The player's volume settings, from 0 to 1. `master` scales the other two.
struct Volumes {
    float master = 1;
    float sounds = 1;
    float music = 1;

    void visit(IVisitor& v);
};

/// The settings of an audio bus, which is a named group of sounds. Music is on the bus `music`, and every bus goes
/// through `master`.
struct Bus {
    float volume = 1;   ///< From 0 to 1, on top of the player's `Volumes`.
    float low_pass = 0; ///< The cutoff of a low-pass filter in hertz, which muffles the bus. 0 means no filter.
    /// Another bus. While a sound plays on that bus, this bus is turned down to `ducked_volume` of its volume.
    std::string ducked_by{};
    float ducked_volume = 0.3F;
    float duck_seconds = 0.2F; ///< How long ducking takes to go down, and again to come back.

    /// Throws if a number is negative or not finite.
    void check(std::string_view name) const;
    void visit(IVisitor& v);
};

/// Throws if the pitch is negative or not finite. The message begins with `owner`, unless that is empty.
void check_pitch(float pitch, std::string_view owner = {});

/// Plays sounds and music. It cannot tell whether a sound is still playing, because a game that asked could not be
/// replayed.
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
    /// Replaces a bus's settings, which last until they are set again, whatever the scene. A bus needs no setting up:
    /// any name can be used.
    virtual void set_bus(std::string_view /*name*/, const Bus& /*bus*/) {}
    /// The app calls this once for each frame that it draws.
    virtual void update() {}
};

} // namespace septet

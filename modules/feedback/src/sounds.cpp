#include <septet/feedback/sounds.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/engine/space/space.hpp>

#include "listener.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace septet::feedback {
namespace {

void check_emitter(const Entity& entity, const SoundEmitter& emitter) {
    for (const auto& [field, number] : {std::pair("pitch", emitter.pitch), std::pair("range", emitter.range)}) {
        if (number < 0 || !std::isfinite(number))
            refuse_entity(entity, fmt::format("its SoundEmitter's {} cannot be {}", field, number));
    }
}

} // namespace

void SoundEmitter::visit(IVisitor& v) {
    v.field("sound", sound);
    v.field("volume", volume, {.min = 0, .max = 1});
    v.field("pitch", pitch, {.min = 0, .max = 16});
    v.field("range", range, {.min = 0, .tooltip = "Where it is silent. 0 is the view's width, or 40 metres."});
    v.field("loop", loop);
    v.field("bus", bus);
}

void SoundEmitterSystem::shutdown(Scene& scene) {
    for (const Playing& playing : playing_) scene.audio().stop(playing.id);
}

void SoundEmitterSystem::animate(Scene& scene) {
    if (playing_.empty() && scene.first<const SoundEmitter>() == nullptr) return;
    IAudio& audio = scene.audio();
    for (Playing& playing : playing_) playing.wanted = false;

    scene.each<const SoundEmitter>([&](const Entity& entity, const SoundEmitter& emitter) {
        check_emitter(entity, emitter);
        const Listener listener(scene, entity.position);
        const float volume = emitter.volume * listener.gain_within(emitter.range);
        if (!emitter.sound || (emitter.loop && !(volume > 0))) return;
        const auto bits_of = [](const Playing& playing) { return playing.entity.bits(); };
        auto playing = std::ranges::lower_bound(playing_, entity.id().bits(), {}, bits_of);
        if (playing == playing_.end() || playing->entity != entity.id())
            playing = playing_.insert(playing, {entity.id(), {}});
        playing->wanted = true;

        SoundRequest& request = playing->request;
        const float pan = listener.pan();
        if (request.sound != emitter.sound || request.loop != emitter.loop || request.bus != emitter.bus) {
            audio.stop(playing->id);
            request = {emitter.sound, volume, pan, emitter.loop, emitter.pitch, emitter.bus};
            playing->id = audio.play(request);
        }
        if (request.volume != volume || request.pan != pan) audio.adjust(playing->id, volume, pan);
        if (request.pitch != emitter.pitch) audio.set_pitch(playing->id, emitter.pitch);
        request.volume = volume;
        request.pan = pan;
        request.pitch = emitter.pitch;
    });

    for (const Playing& playing : playing_) {
        if (!playing.wanted) audio.stop(playing.id);
    }
    std::erase_if(playing_, [](const Playing& playing) { return !playing.wanted; });
}

void SoundBundle::register_components(Scene& scene) {
    scene.register_component<SoundEmitter>("SoundEmitter");
    auto& commands = scene.singleton<Commands>();
    /// (play-sound REQUEST): Plays a sound, and gives its id. REQUEST is a table with a `sound`, and optionally
    /// `volume`, `pan`, `loop`, `pitch` and `bus`.
    commands.add("play-sound", [](Scene& caller, const SoundRequest& request) {
        return static_cast<std::uint64_t>(caller.audio().play(request));
    });
    /// (stop-sound ID): Stops a sound, by the id that `play-sound` gave.
    commands.add("stop-sound", [](Scene& caller, std::uint64_t id) { caller.audio().stop(SoundId{id}); });
    /// (set-pitch ID PITCH): Changes the pitch of a sound that is playing. 2 is an octave up.
    commands.add("set-pitch",
                 [](Scene& caller, std::uint64_t id, float pitch) { caller.audio().set_pitch(SoundId{id}, pitch); });
    /// (play-music REQUEST): Replaces the music. REQUEST is a table that may give a `sound`, `volume`, `pitch`,
    /// `fade_seconds`, `loop`, `start_seconds`, `loop_start_seconds` and `loop_end_seconds`. With no `sound` the music
    /// stops.
    commands.add("play-music", [](Scene& caller, const MusicRequest& request) { caller.audio().play_music(request); });
    /// (set-bus NAME SETTINGS): Replaces the settings of an audio bus. SETTINGS is a table that may give a `volume`,
    /// `low_pass`, `ducked_by`, `ducked_volume` and `duck_seconds`.
    commands.add("set-bus",
                 [](Scene& caller, const std::string& name, const Bus& bus) { caller.audio().set_bus(name, bus); });
}

void SoundBundle::add_systems(Scene& scene) {
    scene.add_system<SoundEmitterSystem>();
    scene.schedule<SoundEmitterSystem>().unscaled();
}

} // namespace septet::feedback

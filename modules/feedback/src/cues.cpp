#include <septet/feedback/cues.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/pixel/effects.hpp>
#include <septet/pixel/screen_shake.hpp>

#include "drawing.hpp"
#include "listener.hpp"
#include "placeholders/placeholders.hpp"

#include <fmt/format.h>

namespace septet::feedback {
namespace {

/// An asset: what a cue's name finds.
struct CueFiles {
    Asset<Sound> sound;
    Picture effect;
};

/// What is looked up for a cue once in a step, however often it plays.
struct CueState {
    std::optional<std::uint64_t> frame;
    CueFiles files;
    bool visible = false;
    double rests_until = 0; ///< In unscaled seconds.
    float last_gain = 0;    ///< What its distance left of the sound that began the rest.
};

/// Scene component.
struct CueStates {
    std::map<std::string, CueState, std::less<>> by_name;
    Random pitches; ///< Not the scene's, since nothing that is heard may feed the simulation.
};

CueState& state_of(Scene& scene, std::string_view name) {
    auto& states = scene.singleton<CueStates>().by_name;
    auto found = states.find(name);
    if (found == states.end()) found = states.emplace(name, CueState{}).first;
    CueState& state = found->second;
    if (state.frame == scene.frame()) return state;
    state.files = *scene.assets().make<CueFiles>(name, [&] {
        const bool could_be_path = !path_extension(name).empty();
        return CueFiles{find_sound(scene, name),
                        could_be_path ? Picture{} : find_own_picture(scene, fmt::format("effects/{}", name))};
    });
    state.visible = draws_pixels(scene);
    state.frame = scene.frame();
    return state;
}

void warn_of_unknown_cue(const Scene& scene, std::string_view name) {
    std::vector<std::string> known = scene.singleton<Cues>().names();
    for (std::string& sound : placeholder_sound_names()) known.push_back(std::move(sound));
    for (const char* folder : {"sounds", "sprites/effects"}) {
        for (const std::string& file : scene.assets().files().list(folder))
            known.push_back(file.substr(0, file.rfind('.')));
    }
    const std::string hint = did_you_mean(name, known);
    const std::string remedy = fmt::format("; add it to cues.json, or add sounds/{}.wav", name);
    scene.warn_once(fmt::format("no cue \"{}\"{}", name, hint.empty() ? remedy : hint));
}

std::string_view name_after_overrides(const Scene& scene, const PlayCue& request) {
    const auto* overrides = scene.find<CueOverrides>(request.entity);
    if (overrides == nullptr) return request.name;
    const auto found = overrides->cues.find(request.name);
    return found != overrides->cues.end() ? found->second : request.name;
}

void show_cue(Scene& scene, const Cue& cue, const Picture& named_effect, const PlayCue& request) {
    if (const auto& effect = cue.effect ? cue.effect : named_effect.sheet) {
        pixel::play_effect(scene, request.position, {.sheet = effect, .layer = layers::effects},
                           cue.effect ? std::string_view() : named_effect.clip);
    }
    if (cue.count > 0) pixel::burst(scene, request.position + glm::vec3(0, 0, cue.height), cue.count, cue.particles);
    if (cue.shake > 0) scene.emit(pixel::Shake{cue.shake, cue.shake_seconds});
    if (Entity* entity = cue.flash ? scene.find(request.entity) : nullptr)
        entity->set<pixel::Flash>({*cue.flash, cue.flash_seconds});
}

void sound_cue(Scene& scene, const Cue& cue, CueState& state, const PlayCue& request) {
    const auto& sound = cue.sound ? cue.sound : state.files.sound;
    if (!sound || !(cue.volume > 0)) return;
    float gain = 1;
    float pan = 0;
    if (cue.placed && (request.entity != EntityId{} || request.position != glm::vec3(0))) {
        const Listener listener(scene, request.position);
        gain = listener.gain_beyond_view();
        pan = listener.pan();
    }
    // A sound from afar must not keep the same one from being heard close by.
    if (scene.unscaled_time() < state.rests_until && gain < 2 * state.last_gain) return;
    state.rests_until = scene.unscaled_time() + static_cast<double>(cue.rest);
    state.last_gain = gain;
    const float pitch = cue.pitch * (1 + cue.pitch_spread * scene.singleton<CueStates>().pitches.real(-1, 1));
    scene.audio().play({.sound = sound, .volume = cue.volume * gain, .pan = pan, .pitch = pitch, .bus = cue.bus});
}

void play_request(Scene& scene, const PlayCue& request, const Cue& plain) {
    const std::string_view name = name_after_overrides(scene, request);
    if (name.empty()) return;
    const Cue* defined = scene.singleton<Cues>().find(name);
    CueState& state = state_of(scene, name);
    if (defined == nullptr && !state.files.sound && !state.files.effect) {
        warn_of_unknown_cue(scene, name);
        return;
    }

    const Cue& cue = defined != nullptr ? *defined : plain;
    sound_cue(scene, cue, state, request);
    if (state.visible) show_cue(scene, cue, state.files.effect, request);
}

} // namespace

void Cue::visit(IVisitor& v) {
    v.field("sound", sound);
    v.field("volume", volume, {.min = 0, .max = 1});
    v.field("rest", rest, {.min = 0});
    v.field("effect", effect);
    v.field("count", count, {.min = 0, .max = 10000});
    v.field("particles", particles);
    v.field("height", height);
    v.field("shake", shake, {.min = 0});
    v.field("shake_seconds", shake_seconds, {.min = 0});
    v.field("flash", flash);
    v.field("flash_seconds", flash_seconds, {.min = 0});
    v.field("ring", ring);
    v.field("arc", arc);
    v.field("pitch", pitch, {.min = 0, .max = 16});
    v.field("pitch_spread", pitch_spread, {.min = 0, .max = 1});
    v.field("placed", placed);
    v.field("bus", bus);
}

void CueOverrides::visit(IVisitor& v) {
    v.field("cues", cues);
}

void preload_cue(Scene& scene, std::string_view name) {
    if (!name.empty()) state_of(scene, name).frame.reset(); // the scene may get its PixelBundle later in this frame
}

void play_cue(Scene& scene, std::string_view name, EntityId entity) {
    if (const Entity* found = scene.find(entity)) scene.emit(PlayCue{std::string(name), found->position, entity});
}

void CueSystem::init(Scene& scene) {
    scene.on<PlayCue>([&scene, plain = Cue{}](const PlayCue& request) { play_request(scene, request, plain); });
}

} // namespace septet::feedback

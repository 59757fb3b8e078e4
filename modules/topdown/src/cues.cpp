#include <septet/topdown/feedback.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/pixel/effects.hpp>
#include <septet/pixel/screen_shake.hpp>
#include <septet/topdown/skin.hpp>

#include "built_in.hpp"

#include <fmt/format.h>

namespace septet::topdown {
namespace {

constexpr std::string_view cues_file = "cues.json";

Cue sparks(std::uint32_t color, int count, float speed, float seconds, float shake = 0) {
    return {.count = count,
            .particles = {.color = Color::rgb(color), .end_scale = 0.3F, .seconds = seconds, .speed = speed, .drag = 4},
            .shake = shake};
}

void warn_of_unknown_cue(const Scene& scene, const std::string& name) {
    std::vector<std::string> known = built_in_sound_names();
    for (const auto& cue : scene.singleton<Cues>().named) known.push_back(cue.first);
    for (const char* folder : {"sounds", "sprites/effects"}) {
        for (const std::string& file : scene.assets().files().list(folder))
            known.push_back(file.substr(0, file.rfind('.')));
    }
    const std::string hint = did_you_mean(name, known);
    const std::string remedy = fmt::format("; add it to {}, or add sounds/{}.wav", cues_file, name);
    scene.warn_once(fmt::format("no cue \"{}\"{}", name, hint.empty() ? remedy : hint));
}

void play_cue(Scene& scene, const PlayCue& request) {
    const auto& named = scene.singleton<Cues>().named;
    const auto found = named.find(request.name);
    const Cue plain;
    const Cue& cue = found != named.end() ? found->second : plain;
    const auto sound = cue.sound ? cue.sound : find_sound(scene, request.name);
    const auto effect = cue.effect ? cue.effect : find_sheet(scene, "effects/" + request.name);
    if (found == named.end() && !sound && !effect) {
        warn_of_unknown_cue(scene, request.name);
        return;
    }

    if (sound && cue.volume > 0) scene.audio().play({.sound = sound, .volume = cue.volume});
    if (effect) pixel::play_effect(scene, request.position, {.sheet = effect, .layer = layers::effects});
    if (cue.count > 0) pixel::burst(scene, request.position + glm::vec3(0, 0, 6), cue.count, cue.particles);
    if (cue.shake > 0) scene.emit(pixel::Shake{.pixels = cue.shake});
}

void load_cues(Scene& scene) {
    const ReloadOnChange live(scene, cues_file, load_cues);
    if (!scene.assets().files().exists(cues_file)) return;
    const Value file = parse_json(scene.assets().files().read(cues_file), cues_file);
    if (!file.is_object())
        throw Error(fmt::format("{}: expected an object of cues, not {}", cues_file, file.describe()));
    auto named = scene.singleton<Cues>().named;
    for (const auto& [name, fields] : file.as_object()) {
        read_value(fields, named[name], {.file = cues_file, .name = name, .assets = &scene.assets()});
    }
    scene.singleton<Cues>().named = std::move(named);
}

} // namespace

void Cues::visit(IVisitor& v) {
    if (v.reading()) {
        Value given;
        v.value(given);
        for (const auto& member : given.as_object()) named.try_emplace(member.first);
    }
    for (auto& [name, cue] : named) v.field(name, cue);
}

void Cue::visit(IVisitor& v) {
    v.field("sound", sound);
    v.field("volume", volume, {.min = 0, .max = 1});
    v.field("effect", effect);
    v.field("count", count, {.min = 0, .max = 10000});
    v.field("particles", particles);
    v.field("shake", shake, {.min = 0});
}

void define_cues(Scene& scene) {
    auto& named = scene.singleton<Cues>().named;
    named.insert({{"hit", sparks(0xfff4d6, 6, 90, 0.25F, 1)},
                  {"hurt", sparks(0xe8455a, 8, 80, 0.35F, 3)},
                  {"block", sparks(0xc9d6e8, 4, 70, 0.2F)},
                  {"defeat", sparks(0xe9e4f5, 14, 80, 0.45F)},
                  {"death", sparks(0xe8455a, 20, 90, 0.7F, 4)},
                  {"pickup", sparks(0xffcf5c, 5, 45, 0.3F)},
                  {"item", sparks(0xffcf5c, 12, 60, 0.6F)},
                  {"heal", sparks(0xff9aa8, 6, 40, 0.5F)},
                  {"door", {.shake = 1.5F}},
                  {"break", sparks(0xc8a078, 10, 80, 0.35F)},
                  {"splash", sparks(0xbfe6ff, 10, 55, 0.4F)},
                  {"explosion", sparks(0xffa040, 40, 150, 0.5F, 5)},
                  {"latch", sparks(0xfff4d6, 4, 60, 0.2F)},
                  {"checkpoint", sparks(0xffcf5c, 16, 50, 0.8F)},
                  {"appear", sparks(0xe9e4f5, 14, 60, 0.5F)}});
    load_cues(scene);
}

void CueSystem::init(Scene& scene) {
    scene.on<PlayCue>([&scene](const PlayCue& request) { play_cue(scene, request); });
}

} // namespace septet::topdown

#include <septet/survivors/feedback.hpp>

#include "parts.hpp"

#include <septet/combat/damage.hpp>
#include <septet/engine/assets/assets.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/pixel/particles.hpp>
#include <septet/pixel/screen_shake.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>

#include <fmt/format.h>

namespace septet::survivors {
namespace {

/// A hundred of one sound in a step would only be louder, and would crowd out all others.
constexpr double seconds_between_repeats = 0.07;

/// Scene component: each sound that has been asked for, and when it may next play.
struct SoundBoard {
    std::map<std::string, std::pair<Asset<Sound>, double>, std::less<>> sounds;
};

std::pair<Asset<Sound>, double>& sound_named(Scene& scene, std::string_view name) {
    auto& sounds = scene.singleton<SoundBoard>().sounds;
    if (const auto found = sounds.find(name); found != sounds.end()) return found->second;
    Asset<Sound> sound;
    for (const char* extension : {".wav", ".ogg"}) {
        const std::string path = fmt::format("sounds/{}{}", name, extension);
        if (!sound && scene.assets().files().exists(path)) sound = scene.assets().load<Sound>(path);
    }
    return sounds.emplace(name, std::pair(sound, 0.0)).first->second;
}

void play_sound(Scene& scene, std::string_view name) {
    auto& [sound, free_at] = sound_named(scene, name);
    if (!sound || scene.time() < free_at) return;
    free_at = scene.time() + seconds_between_repeats;
    scene.audio().play({.sound = sound});
}

void throw_sparks(Entity& from, int count, std::uint32_t color, float speed) {
    pixel::burst(
        from.scene(), {motion::center_of(from), 2}, count,
        {.end_color = Color::rgb(color), .size = 3, .end_scale = 0.2F, .seconds = 0.45F, .speed = speed, .drag = 5});
}

void show_hit(Scene& scene, const combat::Damaged& hit) {
    Entity* target = scene.find(hit.damage.target);
    if (target == nullptr) return;
    if (target->has<Survivor>()) {
        target->set<pixel::Flash>({.color = Color::rgb(0xff4050, 220), .seconds = 0.15F});
        throw_sparks(*target, 6, 0xe8455a, 80);
        scene.emit(pixel::Shake{.pixels = 2, .seconds = 0.15F});
        play_sound(scene, "hurt");
    } else if (!hit.fatal) {
        // A boss is hit all the time, and would never be seen.
        target->set<pixel::Flash>({.color = colors::white.faded(target->has<Boss>() ? 0.4F : 1), .seconds = 0.06F});
        play_sound(scene, "hit");
    }
}

void show_death(Scene& scene, const combat::Died& died) {
    Entity* fallen = scene.find(died.entity);
    if (fallen == nullptr) return;
    const bool great = fallen->has<Survivor>() || fallen->has<Boss>();
    throw_sparks(*fallen, great ? 48 : 6, great ? 0xe8455a : 0xa862b8, great ? 170 : 70);
    if (great) scene.emit(pixel::Shake{.pixels = 4, .seconds = 0.4F});
    play_sound(scene, fallen->has<Survivor>() ? "death" : "defeat");
}

} // namespace

void JuiceSystem::init(Scene& scene) {
    for (const char* name : {"hit", "hurt", "defeat", "death", "gem", "heal", "level", "win"}) sound_named(scene, name);
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) { show_hit(scene, hit); });
    scene.on<combat::Died>([&scene](const combat::Died& died) { show_death(scene, died); });
    scene.on<WeaponFired>([&scene](const WeaponFired& fired) { play_sound(scene, fired.weapon); });
    scene.on<GemTaken>([&scene](const GemTaken& taken) { play_sound(scene, taken.health > 0 ? "heal" : "gem"); });
    scene.on<LevelReached>([&scene](const LevelReached& reached) {
        if (Entity* survivor = scene.find(reached.survivor)) throw_sparks(*survivor, 24, 0xffcf5c, 130);
        play_sound(scene, "level");
    });
    scene.on<RunEnded>([&scene](const RunEnded& ended) {
        if (ended.won) play_sound(scene, "win");
    });
}

} // namespace septet::survivors

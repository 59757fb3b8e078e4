#include "parts.hpp"

#include <septet/combat/projectile.hpp>
#include <septet/engine/space/dimensions.hpp>
#include <septet/feedback/cues.hpp>
#include <septet/feedback/marks.hpp>
#include <septet/survivors/experience.hpp>
#include <septet/survivors/weapons.hpp>

namespace septet::survivors {
namespace {

constexpr glm::vec2 to_the_sky{-24, -140}; ///< Pixels from a strike to where its lightning starts.

pixel::ParticleStyle sparks(std::uint32_t color, float speed) {
    return {.end_color = Color::rgb(color), .size = 3, .end_scale = 0.2F, .seconds = 0.45F, .speed = speed, .drag = 5};
}

/// A weapon's cue has its name, which is the kind of its damage, and so gives its colour to its rings and arcs.
void cue_weapon(Scene& scene, const WeaponFired& fired) {
    const Weapon& weapon = weapon_named(scene, fired.weapon);
    auto& cues = scene.singleton<feedback::Cues>();
    if (const auto* known = cues.find(fired.weapon); known == nullptr || known->ring != weapon.color) {
        feedback::Cue cue = known != nullptr ? *known : feedback::Cue{};
        cue.ring = cue.arc = weapon.color;
        cues.define(fired.weapon, std::move(cue));
    }
    if (!is_blast(weapon)) feedback::play_cue(scene, fired.weapon, fired.carrier); // an explosion plays its own
}

void show_strike(Scene& scene, const combat::Exploded& exploded) {
    const auto* blast = scene.find<combat::Explosion>(exploded.explosion);
    if (blast == nullptr || dimensions_of(scene) == Dimensions::three) return;
    const auto& weapons = scene.singleton<Rules>().weapons;
    if (const auto found = weapons.find(blast->kind);
        found != weapons.end() && found->second.form == WeaponForm::strike) {
        feedback::show_lightning(scene, glm::vec2(exploded.position) + to_the_sky, exploded.position,
                                 found->second.color);
    }
}

} // namespace

void add_mechanics_cues(Scene& scene) {
    auto& cues = scene.singleton<feedback::Cues>();
    cues.define("gem", {}, DefinedBy::module);
    cues.define("level", {.count = 24, .particles = sparks(0xffcf5c, 130)}, DefinedBy::module);
    feedback::cue_on(scene, &GemTaken::survivor, "gem");
    feedback::cue_on(scene, &LevelReached::survivor, "level");
    scene.on<WeaponFired>([&scene](const WeaponFired& fired) { cue_weapon(scene, fired); });
    scene.on<combat::Exploded>([&scene](const combat::Exploded& exploded) { show_strike(scene, exploded); });
}

void add_preset_cues(Scene& scene) {
    const auto define = [&](std::string_view name, feedback::Cue cue) {
        scene.singleton<feedback::Cues>().define(name, std::move(cue), DefinedBy::preset);
        feedback::preload_cue(scene, name);
    };
    const pixel::ParticleStyle blood = sparks(0xe8455a, 170);
    define("hit", {.flash = colors::white, .flash_seconds = 0.06F});
    define("hurt", {.count = 6,
                    .particles = sparks(0xe8455a, 80),
                    .shake = 2,
                    .shake_seconds = 0.15F,
                    .flash = Color::rgb(0xff4050, 220),
                    .flash_seconds = 0.15F});
    define("defeat", {.count = 6, .particles = sparks(0xa862b8, 70)});
    define("death", {.count = 48, .particles = blood, .shake = 4, .shake_seconds = 0.4F});
    // A boss is hit all the time, and would never be seen.
    define("boss_hit",
           {.sound = feedback::find_sound(scene, "hit"), .flash = colors::white.faded(0.4F), .flash_seconds = 0.06F});
    define("boss_defeat",
           {.sound = feedback::find_sound(scene, "defeat"), .count = 48, .particles = blood, .shake = 4});
    define("win", {});
    scene.on<RunEnded>([&scene](const RunEnded& ended) {
        if (ended.won) scene.emit(feedback::PlayCue{"win"});
    });
}

} // namespace septet::survivors

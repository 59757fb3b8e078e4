#include "lookup.hpp"
#include "roster.hpp"

#include <septet/feedback/cues.hpp>
#include <septet/rpg/presentation.hpp>

namespace septet::rpg {
namespace {

void define_battle_cues(Scene& scene) {
    const auto define = [&](std::string_view name, std::string_view spare_sound, feedback::Cue cue = {}) {
        if (!feedback::find_sound(scene, name)) cue.sound = feedback::find_sound(scene, spare_sound);
        scene.singleton<feedback::Cues>().define(name, std::move(cue), DefinedBy::preset);
    };
    define("encounter", "appear");
    define(
        "spell", "appear",
        {.count = 14, .particles = {.color = Color::rgb(0xb9a0ff), .end_scale = 0.3F, .seconds = 0.5F, .speed = 40}});
    define("miss", "throw");
    define("victory", "win");
}

void cue_skill(Scene& scene, const SkillUsed& used) {
    const Skill* skill = find_entry(rules_of(scene).skills, used.skill);
    if (skill == nullptr) return;
    const bool has_own =
        scene.singleton<feedback::Cues>().find(used.skill) != nullptr || feedback::find_sound(scene, used.skill);
    const std::string_view usual = skill->kind == SkillKind::physical ? "sword" : "spell";
    feedback::play_cue(scene, has_own ? std::string_view(used.skill) : usual, used.user);
}

void cue_effect(Scene& scene, const Effect& effect) {
    const auto* target = scene.find<Fighter>(effect.target);
    if (target == nullptr) return;
    if (effect.missed) feedback::play_cue(scene, "miss", effect.target);
    if (effect.health > 0) feedback::play_cue(scene, "heal", effect.target);
    if (effect.health < 0) feedback::play_cue(scene, target->side == Side::party ? "hurt" : "hit", effect.target);
}

} // namespace

void BattleCueSystem::init(Scene& scene) {
    define_battle_cues(scene);
    scene.on<SkillUsed>([&scene](const SkillUsed& used) { cue_skill(scene, used); });
    scene.on<Effect>([&scene](const Effect& effect) { cue_effect(scene, effect); });
    scene.on<Fell>([&scene](const Fell& fell) {
        if (const auto* fighter = scene.find<Fighter>(fell.fighter))
            feedback::play_cue(scene, fighter->side == Side::party ? "death" : "defeat", fell.fighter);
    });
    scene.on<BattleEnded>([&scene](const BattleEnded& ended) {
        if (ended.outcome == Outcome::won) scene.emit(feedback::PlayCue{"victory"});
    });
}

} // namespace septet::rpg

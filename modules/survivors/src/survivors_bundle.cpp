#include <septet/survivors.hpp>

#include "parts.hpp"

namespace septet::survivors {
namespace {

constexpr glm::ivec2 wide_screen{480, 270};

void set_the_stage(Scene& scene) {
    set_default(scene, &motion::MotionSettings::fenced, true);
    set_default(scene, &Screen::size, wide_screen);
}

} // namespace

void SurvivorsBundle::register_components(Scene& scene) {
    scene.register_component<Survivor>("Survivor");
    scene.register_component<Learner>("Learner");
    scene.register_component<Arsenal>("Arsenal");
    scene.register_component<Missile>("Missile");
    scene.register_component<Hunter>("Hunter");
    scene.register_component<Boss>("Boss");
    scene.register_component<Gem>("Gem");
    scene.register_component<Run>("Run");
    scene.register_component<Rules>("Rules");

    auto& commands = scene.singleton<Commands>();
    commands.add("give-upgrade", give_upgrade);
    commands.add("bring-on", bring_on);
    commands.add_event<LevelReached>("level-reached");
    commands.add_event<RunEnded>("run-ended");
}

void SurvivorsBundle::add_systems(Scene& scene) {
    scene.add_bundle<motion::MotionBundle>();
    scene.add_bundle<maps::MapsBundle>();
    scene.add_bundle<combat::CombatBundle>();
    scene.add_bundle<pixel::PixelBundle>();
    scene.add_bundle<ui::UiBundle>();

    // All that asks motion where things are does so in Interact, so that its index is built once a step.
    scene.add_system<SurvivorSystem>();
    scene.add_system<HuntSystem>();
    scene.add_system<BiteSystem>();
    scene.add_system<MissileSystem>();
    scene.add_system<WeaponSystem>();
    scene.add_system<GemSystem>();
    scene.add_system<WaveSystem>();
    scene.add_system<StragglerSystem>();
    scene.schedule<StragglerSystem>().every(0.5F);
    scene.add_system<RunOutcomeSystem>();
    scene.add_system<EndMenuSystem>();
    scene.add_system<PauseMenuSystem>();
    scene.add_system<UpgradeMenuSystem>();
    scene.add_system<OffstageSystem>();
    scene.add_system<JuiceSystem>();
    scene.add_system<BlastSystem>();
    scene.add_system<DamageNumberSystem>();
    scene.add_system<RunHudSystem>();
    scene.schedule<EndMenuSystem>().unscaled();
    scene.schedule<PauseMenuSystem>().unscaled();
    scene.schedule<UpgradeMenuSystem>().unscaled();
}

void SurvivorsBundle::add_prefabs(Scene& scene) {
    add_built_in_art(scene.assets());
    set_the_stage(scene);
    add_survivors_prefabs(scene);
    load_rules(scene);
}

} // namespace septet::survivors

#include <septet/survivors.hpp>

#include "parts.hpp"

namespace septet::survivors {
namespace {

template <class... Systems> void join_group(Scene& scene, std::string_view group) {
    (scene.schedule<Systems>().group(group), ...);
}

} // namespace

void SurvivorsMechanics::register_components(Scene& scene) {
    scene.register_component<Survivor>("Survivor");
    scene.register_component<Mover>("Mover");
    scene.register_component<Learner>("Learner");
    scene.register_component<Arsenal>("Arsenal");
    scene.register_component<Hunter>("Hunter");
    scene.register_component<Boss>("Boss");
    scene.register_component<Gem>("Gem");
    scene.register_component<Run>("Run");
    scene.register_component<Rules>("Rules");
    add_old_names(scene);

    auto& commands = scene.singleton<Commands>();
    /// (give-upgrade WHO NAME): Gives an upgrade from the rules to an entity that has an `Arsenal`.
    commands.add("give-upgrade", give_upgrade);
    /// (bring-on WHO): Teleports an entity to just off screen, where a wave would spawn it. Gives false if there is no
    /// such place.
    commands.add("bring-on", bring_on);
    commands.add_event<LevelReached>("level-reached");
    commands.add_event<RunEnded>("run-ended");
    commands.add_event<GemTaken>("gem-taken", "survivor", "experience");
    commands.add_event<WeaponFired>("weapon-fired", "carrier", "weapon");
}

void SurvivorsMechanics::add_systems(Scene& scene) {
    scene.add_bundle<combat::CombatBundle>();
    scene.add_bundle<props::PropsBundle>();
    scene.add_bundle<pixel::PixelBundle>();
    scene.add_bundle<feedback::FeedbackBundle>();
    scene.add_bundle<flow::HeroBundle>();

    // All that asks motion where things are does so in Interact, so that its index is built once a step.
    scene.add_system<HuntSystem>();
    scene.add_system<MoverSystem>();
    scene.add_system<SurvivorSystem>();
    scene.add_system<BiteSystem>();
    scene.add_system<WeaponSystem>();
    scene.add_system<GemSystem>();
    scene.add_system<OffstageSystem>();
    // First of the AI, so that any other has the last word.
    scene.schedule<HuntSystem>().before<combat::WanderSystem>();
    flow::add_pause_groups(scene);
    join_group<HuntSystem, BiteSystem>(scene, "enemies");
    join_group<MoverSystem, SurvivorSystem, WeaponSystem>(scene, "player");
}

void SurvivorsMechanics::add_prefabs(Scene& scene) {
    scene.singleton<props::Items>().define(health_item, {.limit = 0, .heals = 1}, DefinedBy::module);
    add_mechanics_cues(scene);
    load_rules(scene);
}

void SurvivorsBundle::add_systems(Scene& scene) {
    choose_dimensions(scene, Dimensions::two);
    scene.add_bundle<SurvivorsMechanics>();
    scene.add_bundle<maps::MapsBundle>();
    scene.add_bundle<flow::FlowBundle>();

    scene.add_system<WaveSystem>();
    scene.add_system<StragglerSystem>();
    scene.add_system<RunOutcomeSystem>();
    scene.add_system<EndMenuSystem>();
    scene.add_system<UpgradeMenuSystem>();
    scene.add_system<DamageNumberSystem>();
    scene.add_system<RunHudSystem>();
    join_group<WaveSystem, StragglerSystem, RunOutcomeSystem>(scene, "enemies");
    scene.schedule<StragglerSystem>().every(0.5F);
    scene.schedule<RunHudSystem>().before<flow::HudSystem>(); // the bar of experience has the top of the screen
    scene.schedule<EndMenuSystem>().unscaled();
    scene.schedule<UpgradeMenuSystem>().unscaled();
}

void SurvivorsBundle::add_prefabs(Scene& scene) {
    set_default(scene, &motion::MotionSettings::fenced, true);
    set_default(scene, &Screen::size, {480, 270});
    add_preset_cues(scene);
    add_survivors_prefabs(scene);
    add_enemy_kinds(scene);
}

} // namespace septet::survivors

#include <septet/platformer.hpp>

#include "renames.hpp"

#include <septet/engine/scripting/commands.hpp>

namespace septet::platformer {
namespace {

template <class... Systems> void join_group(Scene& scene, std::string_view group) {
    (scene.schedule<Systems>().group(group), ...);
}

} // namespace

void PlatformerMechanics::register_components(Scene& scene) {
    scene.register_component<Runner>("Runner");
    scene.register_component<Jumper>("Jumper");
    scene.register_component<WallJumper>("WallJumper");
    scene.register_component<Climber>("Climber");
    scene.register_component<Maneuver>("Maneuver");
    scene.register_component<Spring>("Spring");
    scene.register_component<Pacer>("Pacer");
    scene.register_component<Hazard>("Hazard");
    scene.register_component<Stompable>("Stompable");
    scene.register_component<Stomper>("Stomper");
    scene.register_component<Respawn>("Respawn");
    scene.register_component<Checkpoint>("Checkpoint");
    scene.register_component<Goal>("Goal");
    scene.register_component<Tally>("Tally");
    register_renames(scene);

    auto& commands = scene.singleton<Commands>();
    commands.add_event<Stomped>("stomped", "entity", "by", "defeated");
    commands.add_event<Jumped>("jumped", "entity", "in_air");
    commands.add_event<Landed>("landed", "entity", "speed");
    commands.add_event<Sprung>("sprung", "entity", "spring");
    commands.add_event<Killed>("killed", "entity", "by");
    commands.add_event<Respawned>("respawned", "entity");
    commands.add_event<CheckpointReached>("checkpoint-reached", "checkpoint", "player");
    commands.add_event<Collected>("collected", "collectible", "player");
    commands.add_event<GoalReached>("goal-reached", "goal", "player");
}

void PlatformerMechanics::add_systems(Scene& scene) {
    choose_dimensions(scene, Dimensions::two);
    scene.add_bundle<motion::MotionBundle>();
    scene.add_bundle<maps::MapsBundle>();
    scene.add_bundle<pixel::PixelBundle>();
    scene.add_bundle<combat::CombatBundle>();
    scene.add_bundle<props::PropsBundle>();
    scene.add_bundle<flow::HeroBundle>();
    scene.add_system<PaceSystem>();
    scene.add_system<ClimbSystem>();
    scene.add_system<RunSystem>();
    scene.add_system<WallJumpSystem>();
    scene.add_system<JumpSystem>();
    scene.add_system<ManeuverSystem>();
    scene.add_system<HazardSystem>();
    scene.add_system<RewardSystem>();
    scene.add_system<RespawnSystem>();
    scene.schedule<ManeuverSystem>().before<motion::BodySystem>();
    flow::add_pause_groups(scene);
    join_group<PaceSystem>(scene, "enemies");
    join_group<ClimbSystem, RunSystem, WallJumpSystem, JumpSystem, ManeuverSystem, HazardSystem, RespawnSystem>(
        scene, "player");
    scene.singleton<pixel::ClipFallbacks>().clips.insert({{"hang", {"climb"}}, {"wall_slide", {"fall", "jump"}}});
}

void PlatformerBundle::add_systems(Scene& scene) {
    scene.add_bundle<PlatformerMechanics>();
    scene.add_bundle<maps::BorderBundle>();
    scene.add_bundle<feedback::FeedbackBundle>();
    scene.add_bundle<flow::FlowBundle>();
    scene.add_system<AutosaveSystem>();
    scene.add_system<DustSystem>();
    scene.add_system<TallySystem>();

    set_default(scene, &motion::MotionSettings::max_fall_speed, 320);
    set_default(scene, &pixel::CameraFollow::dead_zone, {16, 40});
    set_default(scene, &pixel::CameraFollow::look_ahead, 20);
    set_default(scene, &pixel::CameraFollow::lag_seconds, 0.18F);
}

} // namespace septet::platformer

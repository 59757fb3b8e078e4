#include <septet/topdown.hpp>

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scripting/commands.hpp>

#include "built_in.hpp"

namespace septet::topdown {
namespace {

template <class... Systems> void join_group(Scene& scene, std::string_view group) {
    (scene.schedule<Systems>().group(group), ...);
}

/// Dialogue pauses both groups.
void add_pause_groups(Scene& scene) {
    join_group<combat::AggroSystem, combat::WanderSystem, combat::PatrolSystem, combat::ChaseSystem,
               combat::ShooterSystem, combat::SpawnerSystem>(scene, "enemies");
    join_group<LifetimeSystem, motion::RouteSystem, motion::CrowdSystem, motion::BodySystem, combat::RecoilSystem,
               combat::ProjectileSystem, combat::HitboxSystem, combat::ExplosionSystem, combat::StatusSystem,
               props::UseSystem, props::PickupSystem, props::PushSystem, props::CarrySystem, WalkerSystem,
               OccupiedSystem, TerrainSystem, SwordSystem, ToolSystem, HookshotSystem>(scene, "player");
}

void add_topdown_commands(Commands& commands) {
    commands.add("cue", [](Scene& scene, Self self, const std::string& name, std::optional<glm::vec2> at) {
        const Entity* entity = scene.find(self.id);
        scene.emit(PlayCue{name, at ? glm::vec3(*at, 0) : (entity != nullptr ? entity->position : glm::vec3(0))});
    });
    commands.add("notice", [](Scene& scene, const std::string& text, std::optional<float> seconds) {
        scene.singleton<Hud>().notice = text;
        scene.singleton<Hud>().notice_seconds = seconds.value_or(2);
    });
    commands.add("hero", [](Scene& scene, std::optional<int> index) {
        for (auto [entity, player] : scene.query<Player>()) {
            if (player.index == index.value_or(0)) return entity.id();
        }
        return EntityId{};
    });
    commands.add_event<GameOver>("game-over");
}

/// Teaches pixel what to show for the clips that only this module asks for.
void add_clip_fallbacks(Scene& scene) {
    auto& clips = scene.singleton<pixel::ClipFallbacks>().clips;
    clips.insert({{"carry", {"walk", "run"}}, {"tool", {"attack"}}});
}

} // namespace

void TopDownMechanics::register_components(Scene& scene) {
    scene.register_component<Walker>("Walker");
    scene.register_component<Occupied>("Occupied");
    scene.register_component<Falling>("Falling");
    scene.register_component<Sword>("Sword");
    scene.register_component<ToolSlots>("ToolSlots");
    scene.register_component<Placed>("Placed");
    scene.register_component<Hookshot>("Hookshot");
    scene.register_component<Hookable>("Hookable");
    scene.register_component<Talker>("Talker");
    scene.register_component<Tripwire>("Tripwire");
    scene.register_component<Resident>("Resident");
    scene.register_component<Appears>("Appears");
    scene.register_component<Arena>("Arena");
    scene.register_component<Hero>("Hero");
    scene.register_component<SavePoint>("SavePoint");
    scene.register_component<Progress>("Progress");
}

void TopDownMechanics::add_systems(Scene& scene) {
    scene.add_bundle<motion::MotionBundle>();
    scene.add_bundle<maps::MapsBundle>();
    scene.add_bundle<combat::CombatBundle>();
    scene.add_bundle<props::PropsBundle>();
    scene.add_bundle<pixel::PixelBundle>();
    scene.add_bundle<story::StoryBundle>();

    scene.add_system<ProgressSystem>();
    scene.add_system<AppearSystem>();
    scene.add_system<ResidentSystem>();
    scene.add_system<SwordSystem>();
    scene.add_system<ToolSystem>();
    scene.add_system<HookshotSystem>();
    scene.add_system<WalkerSystem>();
    scene.add_system<OccupiedSystem>();
    scene.add_system<TerrainSystem>();
    scene.add_system<ImpactSystem>();
    scene.add_system<TalkSystem>();
    scene.add_system<ArenaSystem>();
    scene.add_system<SavePointSystem>();
    add_pause_groups(scene);
    add_clip_fallbacks(scene);
}

void TopDownBundle::register_components(Scene& scene) {
    scene.register_component<MenuSettings>("MenuSettings");
    scene.register_component<Hud>("Hud");
    scene.register_component<Cues>("Cues", Storage::transient);
    add_topdown_commands(scene.singleton<Commands>());
}

void TopDownBundle::add_systems(Scene& scene) {
    scene.add_bundle<TopDownMechanics>();
    scene.add_system<BorderSystem>();
    scene.add_system<PauseSystem>();
    scene.add_system<GameOverSystem>();
    scene.add_system<FeedbackSystem>();
    scene.add_system<CueSystem>();
    scene.add_system<MusicSystem>();
    scene.add_system<HudSystem>();
    scene.schedule<PauseSystem>().unscaled();
}

void TopDownBundle::add_prefabs(Scene& scene) {
    add_built_in_assets(scene.assets());
    define_items(scene);
    define_cues(scene);
    add_character_prefabs(scene);
    add_prop_prefabs(scene);
    add_weapon_prefabs(scene);
    motion::set_default_view(scene, motion::View::top_down,
                             {"topdown/player", "topdown/enemy", "topdown/npc", "topdown/platform"});
}

} // namespace septet::topdown

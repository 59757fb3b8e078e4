#include <septet/topdown.hpp>

#include <septet/engine/input/input.hpp>
#include <septet/engine/scripting/commands.hpp>

#include "prefabs/building.hpp"

namespace septet::topdown {
namespace {

template <class... Systems> void stop_for_dialogue(Scene& scene) {
    (scene.schedule<Systems>().group("player"), ...);
}

void define_items(Scene& scene) {
    const auto offer = [&](std::string_view name, props::Item item) {
        scene.singleton<props::Items>().define(name, std::move(item), DefinedBy::preset);
    };
    offer("sword", {.title = "Sword", .limit = 1, .price = 30});
    offer("flippers", {.title = "Flippers", .limit = 1});
    offer("hookshot", {.title = "Hookshot", .limit = 1, .tool = "hookshot"});
    offer("bow", {.title = "Bow", .limit = 1, .tool = "arrow", .ammo = "arrow"});
    offer("bomb", {.title = "Bomb", .limit = 99, .counted = true, .tool = "bomb", .ammo = "bomb"});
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
    scene.register_component<Resident>("Resident");
    scene.register_component<Appears>("Appears");
    scene.register_component<Arena>("Arena");

    auto& commands = scene.singleton<Commands>();
    commands.add_event<HookLanded>("hook-landed", "hook", "holds");
    commands.add_event<Appeared>("appeared", "entity");
    commands.add_event<ArenaCleared>("arena-cleared", "arena");
    commands.add_event<Swung>("swung", "entity", "blade");
    commands.add_event<ToolUsed>("tool-used", "user", "item", "spawned");
    commands.add_event<ToolSelected>("tool-selected", "user", "item");
    commands.add_event<Fell>("fell", "entity", "into");
    commands.add_event<Dived>("dived", "entity");
}

void TopDownMechanics::add_systems(Scene& scene) {
    choose_dimensions(scene, Dimensions::two);
    scene.add_bundle<motion::MotionBundle>();
    scene.add_bundle<maps::MapsBundle>();
    scene.add_bundle<combat::CombatBundle>();
    scene.add_bundle<props::PropsBundle>();
    scene.add_bundle<pixel::PixelBundle>();
    scene.add_bundle<story::StoryBundle>();
    scene.add_bundle<flow::HeroBundle>();

    scene.add_system<AppearSystem>();
    scene.add_system<ResidentSystem>();
    scene.add_system<SwordSystem>();
    scene.add_system<ToolSystem>();
    scene.add_system<HookshotSystem>();
    scene.add_system<WalkerSystem>();
    scene.add_system<OccupiedSystem>();
    scene.add_system<TerrainSystem>();
    scene.add_system<ImpactSystem>();
    scene.add_bundle<flow::TalkBundle>();
    scene.add_system<ArenaSystem>();
    scene.add_bundle<flow::SavePointBundle>();
    stop_for_dialogue<WalkerSystem, OccupiedSystem, TerrainSystem, SwordSystem, ToolSystem, HookshotSystem>(scene);
    add_clip_fallbacks(scene);
}

void TopDownBundle::add_systems(Scene& scene) {
    scene.add_bundle<TopDownMechanics>();
    scene.add_bundle<maps::BorderBundle>();
    scene.add_bundle<feedback::FeedbackBundle>();
    scene.add_bundle<flow::FlowBundle>();
    scene.add_system<TopDownFeedbackSystem>();
    scene.add_system<ToolHudSystem>();
}

void TopDownBundle::add_prefabs(Scene& scene) {
    define_items(scene);
    add_character_prefabs(scene);
    add_prop_prefabs(scene);
    add_weapon_prefabs(scene);
    motion::set_default_view(scene, motion::View::top_down, {"topdown/player", "topdown/enemy", "topdown/platform"});
    if (in_side_view(scene)) flow::separate_interact_from_jump(scene.input());
}

} // namespace septet::topdown

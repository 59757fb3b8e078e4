#include <septet/level3d/bundles.hpp>

#include "collision.hpp"
#include "prefabs.hpp"
#include "reader.hpp"

#include <septet/engine/scene/defaults.hpp>

namespace septet::level3d {
namespace {

/// A game's own binding stays.
void attack_with_mouse(Input& input) {
    const auto& actions = input.bindings().actions;
    const auto bound = actions.find("attack");
    if (bound == actions.end() || bound->second != Bindings::defaults().actions.at("attack")) return;
    ActionBinding attack = bound->second;
    attack.mouse = {MouseButton::left};
    attack.pad.push_back(PadButton::right_trigger);
    input.bind("attack", attack);
}

} // namespace

void LevelBundle::register_components(Scene& scene) {
    scene.register_component<Extent>("Extent");
    scene.register_component<LevelCamera>("LevelCamera");
    scene.register_component<LevelSettings>("LevelSettings");
    for (const char* extension : {".glb", ".gltf"})
        scene.singleton<maps::MapFormats>().readers.emplace(extension, read_level);
    scene.assets().add_maker(geometry_prefix, [](Assets& assets, std::string_view name) {
        read_level(assets, std::string(name.substr(0, name.rfind('#'))));
    });
}

void LevelBundle::add_systems(Scene& scene) {
    scene.add_bundle<navigation::NavigationBundle>();
    scene.add_bundle<polygon::PolygonBundle>();
    scene.add_bundle<maps::MapsBundle>();
    scene.add_system<LevelSystem>();
}

void LevelBundle::add_prefabs(Scene& scene) {
    Prefabs& prefabs = scene.prefabs();
    prefabs.add_fallback(scenery_prefab, [](Entity&) {});
    prefabs.add_fallback(light_prefab, [](Entity&) {});
    for (const char* name : {"area", "exit"}) {
        prefabs.extend(name, [](Entity& entity) {
            if (!entity.has<Extent>() || !entity.has<maps::Area>()) return;
            entity.remove<maps::Area>();
            make_area(entity);
        });
    }
    prefabs.extend("spawn", [](Entity& entity) {
        if (entity.has<Extent>()) entity.remove<polygon::Visual>();
    });
}

void FirstPersonBundle::register_components(Scene& scene) {
    scene.register_component<CameraAim>("CameraAim");
    scene.register_component<Attentive>("Attentive");
    scene.register_component<OpenLook>("OpenLook");
    scene.register_component<Hover>("Hover");
}

void FirstPersonBundle::add_systems(Scene& scene) {
    choose_dimensions(scene, Dimensions::three);
    scene.add_bundle<LevelBundle>();
    scene.add_bundle<combat::CombatRules>();
    scene.add_bundle<props::PropsRules>();
    scene.add_bundle<flow::TalkBundle>();
    scene.add_bundle<flow::SavePointBundle>();
    scene.add_bundle<feedback::FeedbackBundle>();
    scene.add_bundle<flow::FlowBundle>();
    scene.add_system<AimSystem>();
    scene.add_system<LookSystem>();
}

void FirstPersonBundle::add_prefabs(Scene& scene) {
    add_character_prefabs(scene);
    add_prop_prefabs(scene);
    if (dimensions_of(scene) != Dimensions::three) return; // a 2D preset came first
    if (auto& screen = scene.singleton<Screen>(); screen.has_default_shape())
        screen = Screen::smooth().with_background(screen.background);
    set_default(scene, &Camera3D::field_of_view, 1.15F);
    if (auto& picture = scene.singleton<polygon::Picture3D>();
        to_value(picture.effects) == to_value(polygon::Picture3D{}.effects))
        picture.effects.insert(picture.effects.begin(), {.effect = EffectKind::bloom});
    set_default(scene, &polygon::Picture3D::hdr, true);
    flow::separate_interact_from_jump(scene.input());
    attack_with_mouse(scene.input());
}

void ThirdPersonBundle::add_systems(Scene& scene) {
    set_default(scene, &LevelSettings::perspective, Perspective::third_person);
    scene.add_bundle<FirstPersonBundle>();
}

} // namespace septet::level3d

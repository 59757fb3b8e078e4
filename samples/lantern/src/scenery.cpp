#include "lantern.hpp"

#include <septet/topdown.hpp>

namespace lantern {
using namespace septet;
namespace {

void make_glow(Entity& glow) {
    const auto sheet = feedback::require_picture(glow.scene(), "glow").sheet;
    glow.add<pixel::Sprite>({.sheet = sheet, .opacity = 0.5F, .blend = Blend::add, .layer = layers::light});
    glow.add<pixel::Animator>();
    glow.add<pixel::Light>(
        {.color = Color::rgb(0xffc078), .range = 60, .flicker = 0.15F, .shadows = pixel::Shadow::none});
}

/// The Great Lantern ends the night that the maps ask for.
void end_night(Scene& scene) {
    Color& ambient = scene.singleton<pixel::Lighting>().ambient;
    if (scene.session<Flags>().is_set("lantern-lit"))
        ambient = Color::from_floats(approach(ambient.to_floats(), glm::vec4(1), scene.dt()));
    // Lights add to the ambient, and would bleach a place that is not dark.
    const float intensity = 1.2F * (1 - ambient.to_floats().g);
    scene.each<pixel::Light>([&](Entity&, pixel::Light& light) { light.intensity = intensity; });
}

/// A block goes home whenever the hero changes rooms, until its puzzle is solved.
void send_home(Entity& block, const PrefabArgs& args) {
    block.on<maps::RoomEntered>([&block, home = block.position, solved = args.get<std::string>("solves")](auto&) {
        if (block.scene().session<Flags>().is_set(solved)) return;
        block.teleport(home);
        block.set<props::Block>({});
    });
}

/// What the ice rod makes: a slippery platform, put down ahead, that does not last.
void make_floe(Entity& floe) {
    floe.set<motion::Collider>({.size = {32, 32}, .offset = {0, 12}, .layer = motion::layer::areas});
    floe.get<motion::Platform>().surface = Surface::ice;
    floe.add<topdown::Placed>({.distance = 22, .snap = false});
    floe.add<Lifetime>({4});
}

} // namespace

Entity& add_glow(Entity& source, float height, float scale) {
    Entity& glow = *source.scene().spawn_prefab("glow", source.position - glm::vec3(0, height, 0));
    glow.add<Scale>({glm::vec3(scale)});
    glow.get<pixel::Light>().range *= scale;
    glow.set_parent(&source);
    return glow;
}

void add_scenery(Scene& scene) {
    Prefabs& prefabs = scene.prefabs();
    prefabs.add("glow", make_glow);
    prefabs.add("brazier", "sign", [](Entity& brazier) { add_glow(brazier, 10); });
    prefabs.add("lamp_post", "sign", [](Entity& post) {
        post.get<motion::Collider>().size = {6, 5};
        add_glow(post, 14);
    });
    prefabs.add("great_lantern", "sign", [](Entity& lantern) {
        lantern.get<motion::Collider>().size = {44, 16};
        lantern.set<props::Usable>({"Look", {{-22, -16}, {44, 16}}});
    });
    prefabs.add("gate", "door", [](Entity&) {});
    prefabs.add("moth_door", "door", [](Entity&) {}, {{"key", "moth_key"}});
    prefabs.add("floe", "platform", make_floe);
    prefabs.extend("pickup", [](Entity& pickup) { pickup.add<Shading>({.glow = 0.8F}); });
    prefabs.extend("block", send_home);
    scene.add_system("EndNight", Pass::animate, end_night);
}

} // namespace lantern

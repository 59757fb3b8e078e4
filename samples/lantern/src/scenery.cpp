#include "lantern.hpp"

#include <septet/topdown.hpp>

namespace lantern {
using namespace septet;
namespace {

constexpr int night_layer = layers::above + 500;

void make_glow(Entity& glow) {
    const auto sheet = feedback::require_picture(glow.scene(), "glow").sheet;
    glow.add<pixel::Sprite>({.sheet = sheet, .blend = Blend::add, .layer = night_layer + 1});
    glow.add<pixel::Animator>();
}

/// Tints the world by the map's `light`. Glows are drawn over it.
void draw_night(const Scene& scene, RenderContext& context) {
    const Value* light = scene.singleton<maps::LoadedMap>().properties.find_property("light");
    if (light == nullptr || scene.session<Flags>().is_set("lantern-lit")) return;
    context.draw({.size = context.screen().size, .color = from_value<Color>(*light), .blend = Blend::multiply},
                 {.layer = night_layer, .space = Space::screen});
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
    prefabs.extend("block", send_home);
    scene.add_system("Night", Pass::render, draw_night);
}

} // namespace lantern

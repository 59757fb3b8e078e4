// The level, with its doors, turret, lever and crown, is all in vault.glb. This adds fire, guards and two screens.

#include "vault.hpp"

#include <septet/level3d.hpp>

using namespace septet;

namespace vault {
namespace {

/// Makes the entity's `PointLight` waver.
struct Flicker {
    float intensity = 1;
};

/// On a child of a player: it stays at the lower right of the view.
struct Held {};

Asset<polygon::Model> model(const Entity& entity, const std::string& name) {
    return entity.scene().assets().load<polygon::Model>("models/" + name + ".glb");
}

Entity& add_child(Entity& parent) {
    Entity& child = parent.scene().spawn(parent.position);
    child.add<Orientation>();
    child.set_parent(&parent);
    return child;
}

void add_flames(Entity& entity, float size, float rise) {
    entity.add<Flicker>({entity.get<polygon::PointLight>().intensity});
    entity.set<Orientation>({});
    entity.add<polygon::Emitter3D>({.style = {.color = Color::rgb(0xff9a40),
                                              .end_color = Color::rgb(0xc02000, 0),
                                              .size = size,
                                              .end_scale = 0.2F,
                                              .seconds = 0.2F + size,
                                              .speed = 0.25F + 2.6F * size,
                                              .spread = 0.5F,
                                              .area = glm::vec3(size, 0, size) * 0.8F,
                                              .blend = Blend::add},
                                    .rate = 90,
                                    .offset = {0, rise, 0}});
    entity.add<feedback::SoundEmitter>(
        {.sound = entity.scene().assets().load<Sound>("sounds/fire.wav"), .volume = 0.15F + size, .range = 9});
}

void give_torch(Entity& player) {
    Entity& torch = add_child(player);
    torch.add<Held>();
    torch.add<polygon::Visual>({.model = model(player, "torch"), .size = glm::vec3(0.4F), .casts_shadow = false});
    torch.add<polygon::PointLight>(
        {.color = Color::rgb(0xffbe80), .intensity = 1.7F, .range = 13, .offset = {0, 0.06F, 0}, .shadows = true});
    add_flames(torch, 0.006F, 0.02F);
    player.get<polygon::Visual>().casts_shadow = false;
}

void add_prefabs(Scene& scene) {
    Prefabs& prefabs = scene.prefabs();
    prefabs.add("fire", [](Entity& fire) { add_flames(fire, 0.28F, -0.4F); });
    prefabs.add("guard", "enemy",
                [](Entity& guard) {
                    Entity& halberd = add_child(guard);
                    halberd.add<polygon::Visual>({.model = model(guard, "halberd")});
                    halberd.add<polygon::BoneAttachment>({"hand"});
                },
                {{"model", "models/guard.glb"}, {"health", 3}, {"sight", 13}, {"drops", "heart:0.5"}});
    prefabs.redefine("key", "pickup", [](Entity&) {}, {{"item", "key"}, {"model", "models/key.glb"}});
    prefabs.extend("player", give_torch);
    prefabs.extend("bolt", [](Entity& bolt) {
        bolt.get<polygon::Billboard>().color = bolt.get<polygon::PointLight>().color = Color::rgb(0xffb060);
        add_flames(bolt, 0.12F, 0);
    });
}

void move_fire(Scene& scene) {
    const auto time = static_cast<float>(scene.time());
    scene.each<const Flicker, polygon::PointLight>(
        [&](Entity& entity, const Flicker& flicker, polygon::PointLight& light) {
            light.intensity = flicker.intensity * (1 + 0.16F * Noise{.seed = entity.id().slot()}.at(time * 7));
        });
    const auto& camera = scene.singleton<Camera3D>();
    const glm::quat view = Orientation::facing(camera.target - camera.position).rotation;
    scene.each<const Held, Orientation>([&](Entity& torch, const Held&, Orientation& orientation) {
        const float sway = 0.002F * glm::length(torch.parent()->get<bullet::Character>().velocity) * std::sin(time * 9);
        torch.position = camera.position + view * glm::vec3(-0.2F, sway - 0.11F, 0.26F);
        torch.get<polygon::Visual>().size.y = 0.4F + 0.03F * Noise{}.at(time * 14);
        orientation.rotation = view * Orientation::turned(0.3F, {1, 0, 0}).rotation;
    });
}

Routine wait_for_the_crown(Scene& scene) {
    co_await until([&] { return scene.session<Flags>().is_set("won"); });
    co_await delay(0.5F);
    const flow::MenuScreen end{
        .lines = {"The crown is yours."}, .entries = {flow::quit_entry("Back to the title")}, .heading = "You win!"};
    co_await flow::show_screen(scene, end);
}

void play(Scene& scene) {
    scene.add_bundle<level3d::FirstPersonBundle>();
    scene.singleton<Camera3D>().nearest = 0.05F;
    scene.add_system("FireSystem", Pass::animate, move_fire);
    add_prefabs(scene);
    scene.singleton<flow::MenuSettings>().ask_to_continue = true;
    scene.on<combat::Struck>([&scene](const combat::Struck& struck) {
        if (auto* animator = scene.find<polygon::Animator3D>(struck.hitbox)) animator->play_once("attack");
    });
    flow::start_or_continue(scene, "vault.glb");
    scene.start([&scene] { return wait_for_the_crown(scene); });
}

void show_the_porch(Scene& scene) {
    scene.add_bundle<polygon::PolygonBundle>();
    scene.add_system("FireSystem", Pass::animate, move_fire);
    scene.singleton<Screen>() = Screen::smooth();
    scene.singleton<Camera3D>() = {.position = {0.6F, 1.3F, -0.6F}, .target = {-0.2F, 1.4F, -6}};
    scene.singleton<polygon::Sun>().intensity = 0;
    scene.singleton<polygon::Ambient>().intensity = 0.05F;
    scene.spawn().add<polygon::Visual>({.model = scene.assets().load<polygon::Model>("vault.glb")});
    Entity& fire = scene.spawn({-2.3F, 1.55F, -5.2F});
    fire.add<polygon::PointLight>({.color = Color::rgb(0xffb070), .intensity = 1.4F, .range = 8, .shadows = true});
    add_flames(fire, 0.28F, -0.4F);
}

} // namespace

StateSetup game() {
    return [](Scene& scene) {
        show_the_porch(scene);
        flow::show_title(scene, {.name = "Vault",
                                 .game = play,
                                 .save_slots = {"vault"},
                                 .lines = {"Walk with WASD, look with the mouse, and use things with E."}});
    };
}

} // namespace vault

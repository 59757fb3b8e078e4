#include "world.hpp"

#include "dash.hpp"
#include "effects.hpp"
#include "hud.hpp"
#include "palette.hpp"

#include <septet/platformer.hpp>

namespace hopper {
namespace {

using namespace septet;

void add_prefabs(Prefabs& prefabs) {
    prefabs.extend("player", [](Entity& frog) {
        frog.add<Dash>();
        frog.set<pixel::CameraTarget>({.offset = {0, -28}});
    });
    prefabs.extend("coin", [](Entity& coin) { coin.remove<Persistent>(); }); // so that each game has them all
    prefabs.extend("platform", [](Entity& raft) { raft.first_child()->add<pixel::Animator>(); });
    prefabs.add("snail", "enemy", [](Entity& snail) { snail.get<platformer::Runner>().speed = 16; });
    prefabs.add("burr", "enemy", [](Entity& burr) {
        burr.get<platformer::Runner>().speed = 45;
        burr.remove<platformer::Stompable>();
    });
    prefabs.add("bee", "enemy", [](Entity& bee, const PrefabArgs& args) {
        auto points = args.get<std::vector<glm::vec2>>("path");
        points.insert(points.begin(), glm::vec2(bee.position));
        bee.remove<platformer::Pacer>();
        bee.remove<platformer::Runner>();
        bee.set<motion::Body>({.blocked_by = motion::layer::none, .gravity_scale = 0});
        bee.add<motion::Route>({.points = std::move(points), .speed = 34, .wait = 0.3F});
    });
    prefabs.add("hint", [](Entity& hint, const PrefabArgs& args) {
        hint.add<Hint>({args.get<std::string>("text"), args.get<std::string>("action")});
    });
}

void add_sky(Scene& scene) {
    const auto add = [&](const std::string& name, float top, glm::vec2 parallax, float drift = 0) -> pixel::Backdrop& {
        const auto texture = scene.assets().load<Texture>("backdrops/" + name + ".png");
        return scene.spawn({0, top, 0}).add<pixel::Backdrop>({texture, parallax, {drift, 0}});
    };
    add("sky", -55, {0, 0.2F});
    add("clouds", 8, {0.05F, 0.12F}, -3);
    add("mountains", 62, {0.1F, 0.18F});
    add("hills", 104, {0.22F, 0.32F});
    add("forest", 138, {0.4F, 0.5F});
    add("mist", 232, {0.7F, 0.8F}, -4);
    add("mist", 286, {1.2F, 1}, -8).layer = layers::above;
}

/// Flyers look the way that they are going.
void face_along_routes(Scene& scene) {
    scene.each<Facing, const motion::Body, const motion::Route>(
        [](Entity&, Facing& facing, const motion::Body& body, const motion::Route&) {
            if (body.velocity.x != 0) facing.direction = {glm::sign(body.velocity.x), 0};
        });
}

} // namespace

void build_world(Scene& scene, int players) {
    scene.add_bundle<platformer::PlatformerBundle>();
    scene.remove_system<platformer::TallySystem>();
    scene.singleton<flow::Hud>().counters = false;
    scene.register_component<Dash>("Dash");
    scene.register_component<Hint>("Hint");
    scene.register_component<Score>("Score");
    scene.add_system<DashSystem>();
    scene.add_system("FaceAlongRoutes", Pass::interact, face_along_routes);
    scene.add_system<EffectsSystem>();
    add_prefabs(scene.prefabs());

    scene.singleton<pixel::CameraFollow>() = {.dead_zone = {16, 36}, .lag_seconds = 0.14F, .look_ahead = 30};
    scene.singleton<SplitScreen>() = {.enabled = true, .gap_color = palette::ink};
    if (players > 1) scene.singleton<Camera2D>().zoom = 2.0F / 3;
    add_sky(scene);

    const maps::LoadedMap& map = maps::load(scene, "hopper.ldtk");
    for (const maps::MapObject& object : map.objects) {
        if (object.type == "coin") ++scene.singleton<Score>().all_coins;
        if (object.type == "player" && players > 1) {
            const glm::vec3 beside = scene.find(object.entity)->position - glm::vec3(20, 0, 0);
            scene.spawn_prefab("player", beside, {{"index", 1}, {"sprite", "player2"}});
        }
    }
}

} // namespace hopper

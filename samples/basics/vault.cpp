// combat and props in 3D, on Bullet's characters and bodies. Walk with WASD and shoot at the mouse. The guard in gold
// drops the key to the vault; walk into its door, and open the chest with E.

#include <septet/app.hpp>
#include <septet/bullet.hpp>
#include <septet/flow.hpp>
#include <septet/polygon.hpp>

using namespace septet;
using polygon::Shape;
using polygon::Visual;

namespace {

constexpr Color stone = Color::rgb(0xb8b2a7);
constexpr Color gold = Color::rgb(0xf5b942);

Entity& add_block(Scene& scene, glm::vec3 middle, glm::vec3 size, Color color) {
    Entity& block = scene.spawn(middle);
    block.add<Scale>({size});
    block.add<Visual>({.color = color});
    block.add<bullet::Solid>();
    return block;
}

Entity& add_figure(Scene& scene, glm::vec3 feet, int team, float speed, Color color) {
    Entity& figure = scene.spawn(feet);
    figure.add<Intent>();
    figure.add<bullet::Character>({.speed = speed});
    figure.add<Visual>({.shape = Shape::capsule, .size = {0.6F, 1.8F, 0.6F}, .color = color, .offset = {0, 0.9F, 0}});
    figure.add<combat::Health>();
    figure.add<combat::Team>({team});
    figure.add<combat::Hurtbox>();
    return figure;
}

void add_hero(Scene& scene) {
    Entity& hero = add_figure(scene, {0, 0, 7}, combat::teams::players, 5, Color::rgb(0x4aa3df));
    hero.add<Player>();
    hero.add<flow::Hero>();
    hero.add<combat::Defense>({.grace = 1});
    hero.add<combat::Shooter>({.prefab = "bolt", .interval = 0.3F, .muzzle = 0.5F, .aims_at_pointer = true});
    hero.add<props::User>();
    hero.add<props::Pusher>();
    hero.add<props::Collector>();
    hero.add<props::Magnet>();
    hero.add<polygon::FollowCamera>({.from = {0, 12, 9}, .offset = {0, 0, -3}});
}

void add_guard(Scene& scene, glm::vec3 feet, const std::string& loot) {
    Entity& guard = add_figure(scene, feet, combat::teams::enemies, 2.2F, loot == "key" ? gold : Color::rgb(0xe8604c));
    guard.add<combat::Hitbox>({.damage = 0.5F, .repeat = 0.5F});
    guard.add<combat::Wander>({.radius = 1});
    guard.add<combat::Aggro>({.range = 8});
    guard.add<combat::Chase>();
    guard.add<combat::Drops>({.entries = {{loot}}});
}

void add_prefabs(Scene& scene) {
    scene.prefabs().add("bolt", [](Entity& bolt) {
        bolt.add<Visual>({.shape = Shape::sphere, .size = glm::vec3(0.25F), .color = Color::rgb(0x8fd0ff)});
        bolt.add<combat::Projectile>({.speed = 18, .range = 25});
        bolt.add<combat::Hitbox>();
        bolt.add<combat::Bounce>();
    });
    for (const std::string item : {"coin", "key"}) {
        scene.prefabs().add(item, [item](Entity& pickup) {
            const Shape shape = item == "key" ? Shape::cone : Shape::sphere;
            pickup.add<Visual>({.shape = shape, .size = glm::vec3(0.45F), .color = gold, .offset = {0, 0.3F, 0}});
            pickup.add<props::Pickup>({.item = item});
        });
    }
}

void add_vault(Scene& scene) {
    add_block(scene, {0, -0.5F, 0}, {20, 1, 24}, Color::rgb(0x8fb573));
    for (const float side : {-1.0F, 1.0F}) {
        add_block(scene, {side * 10, 1, 0}, {1, 2, 24}, stone);
        add_block(scene, {0, 1, side * 12}, {21, 2, 1}, stone);
        add_block(scene, {side * 5.5F, 1, -5}, {8, 2, 1}, stone);
        add_guard(scene, {side * 5, 0, -1}, "coin");
    }
    add_guard(scene, {0, 0, -3}, "key");

    add_block(scene, {0, 1, -5}, {3, 2, 0.4F}, Color::rgb(0x8a5a3c)).add<props::Door>({.key = "key"});
    scene.on<props::DoorMoved>([&scene](const props::DoorMoved& moved) { scene.find(moved.door)->disable<Visual>(); });
    Entity& chest = add_block(scene, {0, 0.4F, -9}, {1.2F, 0.8F, 0.8F}, gold);
    chest.add<props::Usable>({.prompt = "Open"});
    chest.add<props::Chest>({.item = "coin", .count = 100});
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Vault"}, [](Scene& scene) {
        scene.add_bundle<bullet::BulletBundle>();
        scene.add_bundle<polygon::PolygonBundle>();
        scene.add_bundle<combat::CombatRules>();
        scene.add_bundle<props::PropsRules>();
        scene.add_bundle<feedback::FeedbackBundle>();
        scene.add_bundle<flow::FlowBundle>();
        scene.input().bind("attack", {.mouse = {MouseButton::left}});
        add_prefabs(scene);
        add_vault(scene);
        add_hero(scene);
    });
}

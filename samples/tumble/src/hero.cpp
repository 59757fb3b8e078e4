// The hero: a Character with a camera, and hands.

#include "tumble.hpp"

namespace tumble {
using namespace septet;
namespace {

constexpr float arms_reach = 2.6F;        ///< The metres across which things can be picked up.
constexpr glm::vec3 overhead{0, 2.1F, 0}; ///< From the feet to what is held.
constexpr float throw_speed = 14;         ///< Metres a second forwards...
constexpr float throw_lift = 4;           ///< ...and upwards.

EntityId nearest_liftable(Entity& hero) {
    const glm::vec3 ahead = hero.position + glm::vec3(0, 0.7F, 0) + hero.get<Orientation>().front() * 0.5F;
    EntityId nearest;
    bullet::each_overlapping(hero.scene(), {glm::vec3(arms_reach), bullet::Shape::sphere, ahead},
                             {.mask = bullet::layer::props}, [&](Entity& thing) {
                                 if (!nearest && thing.has<Liftable>()) nearest = thing.id();
                             });
    return nearest;
}

void lift(Entity& hero, Entity& thing) {
    thing.disable<bullet::Collider>();
    hero.get<Carrier>().held = thing.id();
    play_sound(hero.scene(), "lift");
}

void hurl(Entity& hero, Entity& thing) {
    const glm::vec3 front = hero.get<Orientation>().front();
    auto& body = thing.get<bullet::Body>();
    body.velocity = front * throw_speed + glm::vec3(0, throw_lift, 0);
    body.angular_velocity = glm::cross(glm::vec3(0, 1, 0), front) * 5.0F;
    thing.position = hero.position + overhead;
    thing.enable<bullet::Collider>();
    hero.get<Carrier>().held = {};
    hero.get<polygon::Animator3D>().play_once("attack");
    play_sound(hero.scene(), "throw");
}

/// Picks up and throws, and outlines what would be picked up.
/// Controller: reads Intent, writes Carrier. Interact: holds the load over the head.
class CarrySystem final : public ISystem {
public:
    void controller(Scene& scene) override {
        scene.each<Carrier, const Intent>([&](Entity& hero, Carrier& hands, const Intent& intent) {
            if (intent.attack.pressed) {
                if (Entity* held = scene.find(hands.held)) {
                    hurl(hero, *held);
                } else if (Entity* thing = scene.find(hands.in_reach)) {
                    lift(hero, *thing);
                }
            }
            if (Entity* before = scene.find(hands.in_reach)) before->remove<polygon::Outline>();
            hands.in_reach = hands.held ? EntityId{} : nearest_liftable(hero);
            if (Entity* now = scene.find(hands.in_reach)) now->add<polygon::Outline>({.color = colors::white});
        });
    }

    void interact(Scene& scene) override {
        scene.each<const Carrier>([&](Entity& hero, const Carrier& hands) {
            Entity* held = scene.find(hands.held);
            if (held == nullptr) return;
            const glm::vec3 place = hero.position + overhead;
            const float gap = glm::distance(held->position, place);
            gap > 2 * arms_reach ? held->teleport(place) : void(held->position = approach(held->position, place, 0.3F));
        });
    }
};

} // namespace

void Carrier::visit(IVisitor& v) {
    v.field("held", held);
    v.field("in_reach", in_reach);
}

Entity& add_hero(Scene& scene) {
    scene.register_component<Carrier>("Carrier");
    scene.add_system<CarrySystem>();
    scene.on<bullet::Jumped>([&scene](const bullet::Jumped&) { play_sound(scene, "jump"); });
    scene.on<bullet::Landed>([&scene](const bullet::Landed& landed) {
        if (landed.speed > 4) play_sound(scene, "land");
    });

    Entity& hero = scene.spawn({0, 0, 6});
    hero.set_name("hero");
    hero.add(Orientation::facing({0, 0, -1}));
    hero.add<Player>();
    hero.add<Intent>();
    hero.add<Carrier>();
    hero.add<Home>({hero.position});
    hero.add<bullet::Character>({.speed = 5.5F, .jump_height = 1.3F});
    hero.add<bullet::Collider>({.size = {0.6F, 1.5F, 0.6F},
                                .shape = bullet::Shape::capsule,
                                .offset = {0, 0.75F, 0},
                                .layer = bullet::layer::players});
    hero.add<polygon::Visual>({.model = scene.assets().load<polygon::Model>("models/adventurer.glb")});
    hero.add<polygon::Animator3D>({.speed = 1.4F});
    hero.add<AnimationRequest>();
    hero.add<polygon::OrbitCamera>({.distance = 8,
                                    .pitch = 0.36F,
                                    .offset = {0, 1.5F, 0},
                                    .min_pitch = 0.02F,
                                    .max_distance = 20,
                                    .wall_size = 6});
    return hero;
}

} // namespace tumble

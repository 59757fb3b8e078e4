// What happens when things touch: gems, islands, knocks and the sea.

#include "pieces.hpp"

namespace tumble {
using namespace septet;
namespace {

/// Scene component: the last frame in which a blow was heard, so that a falling stack is not a roar.
struct LastKnock {
    std::uint64_t frame = 0;

    void visit(IVisitor& v) { v.field("frame", frame); }
};

/// Quieter with distance from what the camera looks at, and from the side that it is on.
void play_at(Scene& scene, const Asset<Sound>& sound, glm::vec3 at, float volume) {
    const auto& camera = scene.singleton<Camera3D>();
    const float side = direction_of(glm::vec3(camera.view() * glm::vec4(at, 1))).x;
    scene.audio().play({sound, volume / (1 + glm::distance(at, camera.target) / 12), side});
}

void hear_knock(Scene& scene, const bullet::ContactBegan& contact) {
    const auto* noisy = scene.find<Noisy>(contact.entity);
    const auto* body = scene.find<bullet::Body>(contact.entity);
    if (noisy == nullptr || body == nullptr || scene.find<Player>(contact.other) != nullptr) return;
    const float jolt = contact.impulse / body->mass; // in metres a second
    if (jolt < 0.7F || scene.frame() < scene.singleton<LastKnock>().frame + 3) return;
    scene.singleton<LastKnock>().frame = scene.frame();
    play_at(scene, noisy->sound, contact.point, std::min(1.0F, 0.2F + jolt / 8));
}

void enter(Scene& scene, const bullet::TriggerEntered& event) {
    Entity& trigger = *scene.find(event.trigger);
    if (const auto* island = trigger.find<Island>()) {
        scene.find(event.other)->get<Home>().position = island->home;
        scene.singleton<Score>().hint = island->hint;
    } else if (trigger.has<Gem>()) {
        scene.singleton<Score>().gems += 1;
        play_sound(scene, "gem");
        scatter(scene, trigger.position, palette::pink, 10, 4);
        polygon::burst_3d(scene, trigger.position, 24,
                          {.color = palette::cream,
                           .end_color = palette::pink,
                           .size = 0.25F,
                           .end_scale = 0,
                           .seconds = 0.7F,
                           .speed = 4,
                           .drag = 4,
                           .blend = Blend::add});
        trigger.terminate();
    }
}

/// What has sunk comes home, or is lost.
void fish_out(Scene& scene) {
    scene.each<const bullet::Collider, Without<bullet::Solid>>([&](Entity& entity, const bullet::Collider&) {
        if (entity.position.y > sea_level || entity.has<Lifetime>()) return;
        if (entity.previous_position().y > sea_level) {
            play_at(scene, scene.assets().load<Sound>("sounds/splash.wav"), entity.position, 1);
            scatter(scene, entity.position, colors::white, 14, 6);
            polygon::burst_3d(scene, entity.position, 40,
                              {.end_color = colors::white.faded(0),
                               .size = 0.3F,
                               .end_scale = 2,
                               .seconds = 1,
                               .speed = 5,
                               .spread = 1,
                               .gravity = {0, -9, 0}});
        }
        if (entity.position.y > sea_level - 2.5F) return;
        const auto* home = entity.find<Home>();
        if (home == nullptr) return entity.terminate();

        entity.teleport(home->position);
        if (auto* body = entity.find<bullet::Body>()) body->velocity = body->angular_velocity = {};
        if (auto* character = entity.find<bullet::Character>()) {
            character->velocity = {};
            scene.singleton<Score>().dips += 1;
        }
    });
}

void twirl(Scene& scene) {
    scene.each<const Twirl>(
        [&](Entity& entity, const Twirl&) { entity.set(Orientation::turned(static_cast<float>(scene.time()) * 2)); });
}

} // namespace

void Score::visit(IVisitor& v) {
    v.field("gems", gems);
    v.field("all_gems", all_gems);
    v.field("dips", dips);
    v.field("seconds", seconds);
    v.field("hint", hint);
}

void Island::visit(IVisitor& v) {
    v.field("home", home);
    v.field("hint", hint);
}

void play_sound(Scene& scene, std::string_view name) {
    scene.audio().play({scene.assets().load<Sound>("sounds/" + std::string(name) + ".wav")});
}

void scatter(Scene& scene, glm::vec3 at, Color color, int count, float speed) {
    for (int i = 0; i < count; ++i) {
        const glm::vec2 aside = scene.random().direction() * 0.45F;
        const glm::vec3 way = glm::vec3(aside.x, 1, aside.y) * scene.random().real(0.5F, 1);
        Entity& bit = decor(scene, at, {.size = glm::vec3(0.13F), .color = color});
        bit.add<bullet::Collider>({.size = glm::vec3(0.13F), .layer = bullet::layer::custom(0), .bounce = 0.4F});
        bit.add<bullet::Body>(
            {.velocity = way * speed, .angular_velocity = way * 12.0F, .blocked_by = bullet::layer::walls});
        const float seconds = bit.add<Lifetime>({speed / 4}).seconds;
        tween(bit, &polygon::Visual::size, glm::vec3(0.01F), seconds, Ease::in_quad);
    }
}

void add_rules(Scene& scene) {
    scene.register_component<Score>("Score");
    scene.register_component<LastKnock>("LastKnock");
    scene.register_component<Home>("Home");
    scene.register_component<Island>("Island");
    scene.register_component<Noisy>("Noisy");
    scene.register_component<Liftable>("Liftable");
    scene.register_component<Gem>("Gem");
    scene.register_component<Twirl>("Twirl");
    scene.on<bullet::ContactBegan>([&scene](const bullet::ContactBegan& contact) { hear_knock(scene, contact); });
    scene.on<bullet::TriggerEntered>([&scene](const bullet::TriggerEntered& event) { enter(scene, event); });
    scene.add_system("Sea", Pass::interact, fish_out);
    scene.add_system("Twirl", Pass::animate, twirl);
}

} // namespace tumble

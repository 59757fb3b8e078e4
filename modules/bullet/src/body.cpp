#include <septet/bullet/body.hpp>

#include "checks.hpp"
#include "world.hpp"

namespace septet::bullet {

glm::vec3 center_of(const Entity& entity) {
    const auto* collider = entity.find<Collider>();
    if (collider == nullptr) return entity.position;
    const auto* orientation = entity.has<Character>() ? nullptr : entity.find<Orientation>();
    const glm::vec3 center = center_of(*collider);
    return entity.position + (orientation != nullptr ? glm::normalize(orientation->rotation) * center : center);
}

void apply_force(Entity& entity, glm::vec3 force, glm::vec3 at) {
    auto& body = entity.get<Body>();
    body.force += force;
    body.torque += glm::cross(at - center_of(entity), force);
}

void apply_impulse(Entity& entity, glm::vec3 impulse, glm::vec3 at) {
    auto& body = entity.get<Body>();
    body.impulse += impulse;
    body.angular_impulse += glm::cross(at - center_of(entity), impulse);
}

void Body3DSystem::init(Scene& scene) {
    World& world = World::make_for(scene);
    scene.on_loss<Collider>([&world](Entity& entity, Collider&, Loss) { world.lose(entity.id()); });
    scene.on<Teleported>([&world, &scene](const Teleported& event) {
        Mirror* mirror = world.find(event.entity);
        if (mirror == nullptr) return;
        mirror->teleported = true;
        mirror->arrival = world.contact_round;
        world.expect_moves(scene);
        if (auto* character = scene.find<Character>(event.entity)) {
            character->ground = {};
            character->carried = {};
        }
    });
}

void Body3DSystem::gather(Scene& scene) {
    World::of(scene)->admit(scene);
}

void Body3DSystem::physics(Scene& scene) {
    refuse_2d_bodies(scene);
    World::of(scene)->step(scene);
}

} // namespace septet::bullet

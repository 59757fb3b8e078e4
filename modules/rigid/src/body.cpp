#include <septet/rigid/body.hpp>

#include "checks.hpp"
#include "drawing.hpp"
#include "world.hpp"

#include <septet/combat.hpp>

namespace septet::rigid {
namespace {

/// Scene component. Only a scene that has bodies or joints pays for a world.
struct PlaneWorld {
    std::unique_ptr<World> world;
};

} // namespace

glm::vec2 center_of(const Entity& entity) {
    check_shape(entity, entity.get<Body>());
    return Outline(entity).center();
}

void apply_force(Entity& entity, glm::vec2 force, glm::vec2 at) {
    auto& body = entity.get<Body>();
    body.torque += cross(at - center_of(entity), force);
    body.force += force;
}

void apply_impulse(Entity& entity, glm::vec2 impulse, glm::vec2 at) {
    auto& body = entity.get<Body>();
    body.angular_impulse += cross(at - center_of(entity), impulse);
    body.impulse += impulse;
}

const Entity* body_at(const Scene& scene, glm::vec2 point, float margin) {
    const Entity* found = nullptr;
    scene.each<const Body>([&](const Entity& entity, const Body& body) {
        check_shape(entity, body);
        if (const float distance = Outline(entity).distance_to(point); distance <= margin) {
            found = &entity;
            margin = distance;
        }
    });
    return found;
}

Entity* body_at(Scene& scene, glm::vec2 point, float margin) {
    return const_cast<Entity*>(body_at(std::as_const(scene), point, margin));
}

void RigidBodySystem::init(Scene& scene) {
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) {
        if (auto* body = scene.find<Body>(hit.damage.target))
            body->impulse +=
                hit.damage.knockback * std::min(body->mass, scene.singleton<RigidSettings>().character_mass);
    });
}

void RigidBodySystem::physics(Scene& scene) {
    std::unique_ptr<World>& world = scene.singleton<PlaneWorld>().world;
    if (!world && scene.first<Body>() == nullptr && scene.first<Joint>() == nullptr) return;
    if (!world) world = std::make_unique<World>(scene);
    world->step();
}

void RigidBodySystem::debug_draw(const Scene& scene, RenderContext& context) {
    if (scene.debug().shows("colliders")) {
        scene.each<const Body>([&](const Entity& entity, const Body& body) {
            context.outline_polygon(drawn_outline(entity, body, context).corners(),
                                    Color::rgb(body.asleep ? 0x4a7dff : 0x3fff6e), 1, {layers::debug});
        });
    }
    if (!scene.debug().shows("joints")) return;
    scene.each<const Joint>([&](const Entity& owner, const Joint& joint) {
        if (const auto line = line_of(owner, joint, context)) {
            context.fill(Circle{line->from, 1.5F}, Color::rgb(0xff4fd8), {layers::debug});
            context.line(line->from, line->to, Color::rgb(0xff4fd8), 1, {layers::debug});
        }
    });
}

} // namespace septet::rigid

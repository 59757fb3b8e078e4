#include <septet/motion/hop.hpp>

#include <septet/engine/scene/scene.hpp>

namespace septet::motion {

void HopSystem::physics(Scene& scene) {
    const float dt = scene.dt();
    scene.each<Hop>([&](Entity& entity, Hop& hop) {
        entity.position.z += (hop.speed - hop.gravity * dt / 2) * dt;
        hop.speed -= hop.gravity * dt;
        if (entity.position.z > 0) return;

        // It went below the ground within the step, and must not keep the speed that it gained there.
        const float at_ground = std::sqrt(std::max(0.0F, hop.speed * hop.speed + 2 * hop.gravity * entity.position.z));
        entity.position.z = 0;
        hop.speed = at_ground * hop.bounce;
        scene.emit(HopLanded{entity.id()});
        if (hop.speed <= 2 * hop.gravity * dt) entity.remove<Hop>();
    });
}

} // namespace septet::motion

#include <septet/motion.hpp>

#include "commands.hpp"
#include "motion_space.hpp"

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scene/scene.hpp>

namespace septet::motion {

void MotionBundle::register_components(Scene& scene) {
    scene.register_component<MotionSettings>("MotionSettings");
    scene.register_component<Collider>("Collider");
    scene.register_component<Solid>("Solid");
    scene.register_component<Body>("Body");
    scene.register_component<Pushable>("Pushable");
    scene.register_component<Platform>("Platform");
    scene.register_component<Trigger>("Trigger");
    scene.register_component<Hop>("Hop");
    scene.register_component<Route>("Route");
    scene.register_component<Crowd>("Crowd");
    add_commands(scene.singleton<Commands>());
}

void MotionBundle::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    offer_space(scene, motion_space());
    scene.add_system<HopSystem>();
    scene.add_system<RouteSystem>();
    scene.add_system<CrowdSystem>();
    scene.add_system<BodySystem>();
    scene.add_system<ContactSystem>();
    scene.add_system<TriggerSystem>();
}

} // namespace septet::motion

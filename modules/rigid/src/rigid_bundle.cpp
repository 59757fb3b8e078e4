#include <septet/rigid.hpp>

#include "prefabs.hpp"

#include <septet/engine/scripting/commands.hpp>

namespace septet::rigid {

void RigidBundle::register_components(Scene& scene) {
    scene.register_component<RigidSettings>("RigidSettings");
    scene.register_component<Body>("RigidBody");
    scene.register_component<Joint>("RigidJoint");
    scene.register_component<Rope>("Rope");
    scene.register_component<RopeLink>("RopeLink");
    scene.register_component<Fill>("Fill");

    auto& commands = scene.singleton<Commands>();
    commands.add_event<ContactBegan>("contact-began", "entity", "other", "point", "normal", "impulse");
    commands.add_event<JointBroke>("joint-broke", "entity", "other");
}

void RigidBundle::add_systems(Scene& scene) {
    scene.add_bundle<motion::MotionBundle>();
    scene.add_system<RopeSystem>();
    scene.add_system<RigidBodySystem>();
    scene.add_system<FillSystem>();
    scene.schedule<RigidBodySystem>().after<motion::BodySystem>();
}

void RigidBundle::add_prefabs(Scene& scene) {
    scene.prefabs().add("rigid_body", make_body);
    scene.prefabs().add("rigid_rope", make_rope);
    scene.prefabs().add("rigid_bridge", make_bridge);
}

} // namespace septet::rigid

#include <septet/bullet.hpp>

#include "bullet_space.hpp"
#include "commands.hpp"

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scene/scene.hpp>

namespace septet::bullet {

void BulletBundle::register_components(Scene& scene) {
    scene.register_component<BulletSettings>("BulletSettings");
    scene.register_component<Collider>("Collider3D");
    scene.register_component<Solid>("Solid3D");
    scene.register_component<Body>("Body3D");
    scene.register_component<Trigger>("Trigger3D");
    scene.register_component<Joint>("Joint");
    scene.register_component<Character>("Character");
    scene.register_component<Vehicle>("Vehicle");
    scene.register_component<WheelAttachment>("WheelAttachment");
    add_commands(scene.singleton<Commands>());
}

void BulletBundle::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    offer_space(scene, bullet_space());
    scene.add_system<Body3DSystem>();
    scene.add_system<CharacterSystem>();
    scene.add_system<Contact3DSystem>();
}

} // namespace septet::bullet

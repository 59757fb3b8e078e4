#include <septet/bullet/native.hpp>

#include "world.hpp"

namespace septet::bullet {

btDiscreteDynamicsWorld& native_world(Scene& scene) {
    World* world = World::of(scene);
    if (world == nullptr) throw Error("bullet::native_world: the scene has no world; add BulletBundle first");
    return world->dynamics;
}

btRigidBody* native_body(Entity& entity) {
    const World* world = World::of(entity.scene());
    Mirror* mirror = world != nullptr ? world->find(entity.id()) : nullptr;
    return mirror != nullptr ? &mirror->rigid : nullptr;
}

} // namespace septet::bullet

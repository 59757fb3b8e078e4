#pragma once

// The way out to Bullet itself, for other joints and the like. It is the only header that includes Bullet's,
// so a target that uses it must also link PkgConfig::bullet.

#include <septet/engine/scene/scene.hpp>

#include <btBulletDynamicsCommon.h>

namespace septet::bullet {

/// The world that `Body3DSystem` steps. What you add to it collides with the scene's bodies, but queries, contacts and
/// characters do not see it, and you must take it out again before it is destroyed. Throws if there is no
/// `Body3DSystem`.
btDiscreteDynamicsWorld& native_world(Scene& scene);

/// Null unless the entity's collider is in the world. Its origin is the centre of mass. It is replaced when the
/// `Collider` or the kind of body changes, and constraints on it are then taken out of the world: ask in each step.
/// Leave its user pointer and third user index alone.
btRigidBody* native_body(Entity& entity);

} // namespace septet::bullet

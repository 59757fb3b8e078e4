#pragma once

// Access to the Bullet library itself, as for other kinds of joint. This is the only header that includes Bullet's, so
// a target that uses it must also link PkgConfig::bullet.

#include <septet/engine/scene/scene.hpp>

#include <btBulletDynamicsCommon.h>

namespace septet::bullet {

/// The world that `Body3DSystem` steps. Objects that you add to it collide with the scene's bodies, but queries,
/// contacts and characters do not see them. Remove each object from the world before you destroy it. Throws if the
/// scene has no `Body3DSystem`.
btDiscreteDynamicsWorld& native_world(Scene& scene);

/// The entity's rigid body, or null if its collider is not in the world. The body's origin is the centre of mass. When
/// the `Collider` or the kind of body changes, the rigid body is replaced and its constraints are removed from the
/// world, so ask again in each step. Do not change its user pointer or its third user index.
btRigidBody* native_body(Entity& entity);

} // namespace septet::bullet

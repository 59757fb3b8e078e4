#pragma once

#include <btBulletCollisionCommon.h>

namespace septet::bullet {

/// A near callback for Bullet's dispatcher, with which a mesh acts as one surface. Bullet tests each triangle alone, so
/// what rolls or slides over a mesh would strike the edges between its triangles.
void collide_without_seams(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info);

} // namespace septet::bullet

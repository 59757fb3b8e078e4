#pragma once

#include "distance_joint.hpp"
#include "mirror.hpp"

#include <btBulletDynamicsCommon.h>

namespace septet::bullet {

/// What Bullet's world is made of, and must outlive it.
struct Machinery {
    /// Layers, and no pair in which nothing can give way.
    struct PairFilter final : btOverlapFilterCallback {
        bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override;
    };

    /// Bullet's own pools take 5 MB, which every snapshot would have to look through. Beyond a pool it allocates.
    static btDefaultCollisionConstructionInfo small_pools();

    PairFilter filter;
    btDefaultCollisionConfiguration configuration{small_pools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    SpringSolver solver;
};

/// Bullet's world. What Bullet offers only through its global callbacks, which all scenes would share, is done in
/// overrides here.
class Dynamics final : public Machinery, public btDiscreteDynamicsWorld {
public:
    Dynamics();

    void add(Mirror& mirror);
    /// Takes out those mirrors, which are `gone`, and any constraint on them, in one pass over the pairs.
    void remove(std::span<const std::unique_ptr<Mirror>> mirrors);
    /// Puts it at its `pose` at once, and wakes what it leaves and meets.
    void place(Mirror& mirror);
    void wake_around(const Mirror& mirror);

    /// Each of `gliders` goes to its `pose` meanwhile. Calls `after_substep` while the contacts are fresh.
    void step(float dt, int substeps, std::span<Mirror* const> gliders, FunctionRef<void()> after_substep);
    /// Ends the glide, which characters have been carried by in the meantime.
    static void halt(Mirror& glider);

    /// Whether any collider is bouncy or a character, whose contacts must be gone over.
    bool amends_contacts = false;

private:
    void performDiscreteCollisionDetection() override;
    void predictUnconstraintMotion(btScalar dt) override;
    void createPredictiveContacts(btScalar /*dt*/) override {}
    void integrateTransforms(btScalar dt) override;

    bool all_at_rest() const;

    /// Where a fast body meets something, and after what share of its way.
    struct Stop {
        btRigidBody* rigid;
        float fraction;
        btVector3 at;
    };
    std::vector<Stop> stops_;
};

} // namespace septet::bullet

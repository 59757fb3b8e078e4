#include "dynamics.hpp"

#include "seams.hpp"
#include "search.hpp"

#include <algorithm>

namespace septet::bullet {
namespace {

btCollisionObject& object_of(const btBroadphaseProxy* proxy) {
    return *static_cast<btCollisionObject*>(proxy->m_clientObject);
}

bool has_gone(const btCollisionObject& object) {
    const Mirror* mirror = Mirror::of(object);
    return mirror != nullptr && mirror->gone;
}

/// Null unless it is a `continuous` body that goes further in `dt` than it is thick.
Mirror* fast_body(const btCollisionObject& object, float dt) {
    Mirror* mirror = object.isActive() ? Mirror::of(object) : nullptr;
    if (mirror == nullptr || mirror->role != Role::dynamic || !mirror->body.continuous) return nullptr;
    const float core = mirror->form->core;
    return (mirror->rigid.getLinearVelocity() * dt).length2() > core * core ? mirror : nullptr;
}

/// Bullet keeps blows off a locked axis, but not the share of a torque or of a wobble that the inertia turns onto it.
void stop_locked_spin(btRigidBody& rigid) {
    const Mirror* mirror = rigid.isActive() ? Mirror::of(rigid) : nullptr;
    if (mirror == nullptr || mirror->body.angular_locked == Axes{}) return;
    rigid.setAngularVelocity(rigid.getAngularVelocity() * to_bullet(free_of(mirror->body.angular_locked)));
}

/// Bullet would multiply the two, and add the speed with which it mends a shallow overlap, so that a ball gains height.
void set_bounce(btPersistentManifold& manifold, const Mirror& a, const Mirror& b, const btContactSolverInfo& solving) {
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        btManifoldPoint& point = manifold.getContactPoint(i);
        const auto velocity_of = [&](const btRigidBody& rigid) {
            return rigid.getVelocityInLocalPoint(point.getPositionWorldOnB() - rigid.getCenterOfMassPosition());
        };
        const float closing = (velocity_of(b.rigid) - velocity_of(a.rigid)).dot(point.m_normalWorldOnB);
        const float gap = point.getDistance();
        const bool shallow = gap < 0 && gap > solving.m_splitImpulsePenetrationThreshold;
        const float mending = shallow && closing > 0 ? -gap * solving.m_erp2 / solving.m_timeStep / closing : 0;
        point.m_combinedRestitution = std::max(0.0F, std::max(a.collider.bounce, b.collider.bounce) - mending);
    }
}

} // namespace

bool Machinery::PairFilter::needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const {
    return (a->m_collisionFilterGroup & b->m_collisionFilterMask) != 0 &&
           (b->m_collisionFilterGroup & a->m_collisionFilterMask) != 0 &&
           !(object_of(a).isStaticOrKinematicObject() && object_of(b).isStaticOrKinematicObject());
}

btDefaultCollisionConstructionInfo Machinery::small_pools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 256;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 256;
    return info;
}

Dynamics::Dynamics() : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration) {
    broadphase.getOverlappingPairCache()->setOverlapFilterCallback(&filter);
    dispatcher.setNearCallback(collide_without_seams);
    setForceUpdateAllAabbs(false);
}

void Dynamics::add(Mirror& mirror) {
    const Layers group = mirror.role == Role::ghost ? layer::none : mirror.collider.layer;
    addRigidBody(&mirror.rigid, static_cast<int>(group), static_cast<int>(mirror.blocked_by));
    if (mirror.role != Role::dynamic) wake_around(mirror);
}

void Dynamics::remove(std::span<const std::unique_ptr<Mirror>> mirrors) {
    for (int i = getNumConstraints(); i-- > 0;) {
        btTypedConstraint* constraint = getConstraint(i);
        if (has_gone(constraint->getRigidBodyA()) || has_gone(constraint->getRigidBodyB()))
            removeConstraint(constraint);
    }
    struct Parting final : btOverlapCallback {
        bool processOverlap(btBroadphasePair& pair) override {
            btCollisionObject& a = object_of(pair.m_pProxy0);
            btCollisionObject& b = object_of(pair.m_pProxy1);
            if (!has_gone(a) && !has_gone(b)) return false;
            a.activate();
            b.activate();
            return true;
        }
    } parting;
    broadphase.m_paircache->processAllOverlappingPairs(&parting, &dispatcher);

    // Bullet would look through all the pairs again, twice for each body.
    btNullPairCache no_pairs;
    btOverlappingPairCache* pairs = std::exchange(broadphase.m_paircache, &no_pairs);
    for (const auto& mirror : mirrors) removeRigidBody(&mirror->rigid);
    broadphase.m_paircache = pairs;
}

void Dynamics::place(Mirror& mirror) {
    wake_around(mirror);
    mirror.stirred = true;
    const btTransform frame = mirror.pose.frame(mirror.center);
    mirror.rigid.setCenterOfMassTransform(frame);
    mirror.rigid.setInterpolationWorldTransform(frame);
    updateSingleAabb(&mirror.rigid);
    wake_around(mirror);
}

void Dynamics::wake_around(const Mirror& mirror) {
    if (mirror.role == Role::ghost) return;
    struct Waking final : btBroadphaseAabbCallback {
        bool process(const btBroadphaseProxy* proxy) override {
            object_of(proxy).activate();
            return true;
        }
    } waking;
    const btBroadphaseProxy& proxy = *mirror.rigid.getBroadphaseHandle();
    broadphase.aabbTest(proxy.m_aabbMin, proxy.m_aabbMax, waking);
}

bool Dynamics::all_at_rest() const {
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
        if (m_nonStaticRigidBodies[i]->isActive()) return false;
    }
    return m_actions.size() == 0 && m_internalPreTickCallback == nullptr && m_internalTickCallback == nullptr;
}

void Dynamics::step(float dt, int substeps, std::span<Mirror* const> gliders, FunctionRef<void()> after_substep) {
    if (gliders.empty() && all_at_rest()) {
        after_substep();
        return;
    }
    // A glider is solved where it starts and with the speed that it will have, like a body; Bullet's own way, of moving
    // it first, would sink it into its load.
    for (Mirror* glider : gliders) {
        btRigidBody& rigid = glider->rigid;
        btVector3 velocity;
        btVector3 spin;
        glider->start = rigid.getWorldTransform();
        btTransformUtil::calculateVelocity(glider->start, glider->pose.frame(glider->center), dt, velocity, spin);
        rigid.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        rigid.forceActivationState(DISABLE_DEACTIVATION);
        rigid.setLinearVelocity(velocity);
        rigid.setAngularVelocity(spin);
    }
    const float slice = dt / static_cast<float>(substeps);
    getSolverInfo().m_timeStep = slice;
    applyGravity();
    for (int done = 1; done <= substeps; ++done) {
        internalSingleStepSimulation(slice);
        for (Mirror* glider : gliders) {
            btTransform frame = glider->pose.frame(glider->center);
            if (done < substeps) glider->rigid.predictIntegratedTransform(slice, frame);
            glider->rigid.setWorldTransform(frame);
            updateSingleAabb(&glider->rigid);
        }
        after_substep();
    }
    clearForces();
}

void Dynamics::halt(Mirror& glider) {
    glider.gliding = false;
    glider.rigid.setCollisionFlags(btCollisionObject::CF_STATIC_OBJECT);
    glider.rigid.forceActivationState(ISLAND_SLEEPING);
    glider.rigid.setLinearVelocity({0, 0, 0});
    glider.rigid.setAngularVelocity({0, 0, 0});
}

void Dynamics::performDiscreteCollisionDetection() {
    btDiscreteDynamicsWorld::performDiscreteCollisionDetection();
    for (int i = 0; amends_contacts && i < dispatcher.getNumManifolds(); ++i) {
        btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(i);
        if (manifold.getNumContacts() == 0) continue;
        if (!manifold.getBody0()->isActive() && !manifold.getBody1()->isActive()) continue;
        const Mirror* a = Mirror::of(*manifold.getBody0());
        const Mirror* b = Mirror::of(*manifold.getBody1());
        if (a == nullptr || b == nullptr) continue;
        // A character cannot give way, so it would pin down what it stands on. It weighs on that instead.
        if (a->ground == b->id || b->ground == a->id) manifold.clearManifold();
        if (a->collider.bounce > 0 || b->collider.bounce > 0) set_bounce(manifold, *a, *b, getSolverInfo());
    }
}

// Bullet's own also damps and moves those that sleep.
void Dynamics::predictUnconstraintMotion(btScalar dt) {
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
        btRigidBody& rigid = *m_nonStaticRigidBodies[i];
        if (!rigid.isActive() || rigid.isStaticOrKinematicObject()) continue;
        rigid.applyDamping(dt);
        rigid.predictIntegratedTransform(dt, rigid.getInterpolationWorldTransform());
    }
}

// A fast body is stopped where its core meets something, and keeps its speed for the contact of the next step. Bullet's
// own continuous collision leaves out compounds, and takes the bounce out of a blow.
void Dynamics::integrateTransforms(btScalar dt) {
    stops_.clear();
    const auto stop = [&](btRigidBody& rigid, float fraction) {
        const btVector3 motion = rigid.getLinearVelocity() * dt;
        stops_.push_back({&rigid, fraction, rigid.getWorldTransform().getOrigin() + motion * fraction});
    };
    const auto sweep_core = [&](const Mirror& mover, const btVector3& motion, FunctionRef<bool(const Mirror&)> accept) {
        const auto in_the_way = [&](const Mirror& other) {
            return &other != &mover && accept(other) && other.stops(mover) &&
                   mover.rigid.checkCollideWith(&other.rigid);
        };
        return Search{*this, in_the_way}.sweep(btSphereShape(mover.form->core), mover.rigid.getWorldTransform(),
                                               to_glm(motion));
    };

    int fast_bodies = 0;
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
        stop_locked_spin(*m_nonStaticRigidBodies[i]);
        Mirror* mover = fast_body(*m_nonStaticRigidBodies[i], dt);
        if (mover == nullptr) continue;
        ++fast_bodies;
        const btVector3 motion = mover->rigid.getLinearVelocity() * dt;
        const auto is_caught_up = [&](const Mirror& other) {
            const btVector3 gain = motion - other.rigid.getLinearVelocity() * dt;
            return gain.dot(motion) > mover->form->core * motion.length();
        };
        if (const auto hit = sweep_core(*mover, motion, is_caught_up)) stop(mover->rigid, hit->fraction);
    }
    // Two may meet where neither is now. The broad phase pairs bodies by the boxes round their ways.
    const btBroadphasePairArray& pairs = broadphase.getOverlappingPairCache()->getOverlappingPairArray();
    for (int i = 0; fast_bodies > 1 && i < pairs.size(); ++i) {
        Mirror* a = fast_body(object_of(pairs[i].m_pProxy0), dt);
        Mirror* b = fast_body(object_of(pairs[i].m_pProxy1), dt);
        if (a == nullptr || b == nullptr) continue;
        const btVector3 gain = (a->rigid.getLinearVelocity() - b->rigid.getLinearVelocity()) * dt;
        if (!(gain.length() > a->form->core + b->form->core)) continue;
        if (const auto hit = sweep_core(*a, gain, [&](const Mirror& other) { return &other == b; })) {
            stop(a->rigid, hit->fraction);
            stop(b->rigid, hit->fraction);
        }
    }

    btDiscreteDynamicsWorld::integrateTransforms(dt);
    std::ranges::sort(stops_, std::greater{}, &Stop::fraction); // so that a body's earliest counts
    for (const Stop& one : stops_)
        one.rigid->proceedToTransform(btTransform(one.rigid->getWorldTransform().getBasis(), one.at));
}

} // namespace septet::bullet

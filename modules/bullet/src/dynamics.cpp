#include "dynamics.hpp"

#include "search.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>

namespace septet::bullet {
namespace {

btCollisionObject& object_of(const btBroadphaseProxy* proxy) {
    return *static_cast<btCollisionObject*>(proxy->m_clientObject);
}

bool has_gone(const btCollisionObject& object) {
    const Mirror* mirror = Mirror::of(object);
    return mirror != nullptr && mirror->gone;
}

/// Turns the normals at the seams between a mesh's triangles, on which sliding things would trip.
void smooth_seams(btPersistentManifold& manifold, const TriangleSurface& surface) {
    const btCollisionObject* body = manifold.getBody0();
    const btCollisionObject* mesh = manifold.getBody1();
    const btCollisionObjectWrapper other(nullptr, body->getCollisionShape(), body, body->getWorldTransform(), -1, -1);
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        btManifoldPoint& point = manifold.getContactPoint(i);
        const btTriangleShape triangle = surface.triangle(point.m_index1);
        const btCollisionObjectWrapper face(nullptr, &triangle, mesh, mesh->getWorldTransform(), 0, point.m_index1);
        btAdjustInternalEdgeContacts(point, &face, &other, 0, point.m_index1, BT_TRIANGLE_CONCAVE_DOUBLE_SIDED);
    }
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

Dynamics::Dynamics() : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration) {
    broadphase.getOverlappingPairCache()->setOverlapFilterCallback(&filter);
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
        if (b->form->surface) smooth_seams(manifold, *b->form->surface);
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
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
        btRigidBody& rigid = *m_nonStaticRigidBodies[i];
        const Mirror* mover = rigid.isActive() ? Mirror::of(rigid) : nullptr;
        if (mover == nullptr) continue;
        const btVector3 motion = rigid.getLinearVelocity() * dt;
        const float core = mover->form->core;
        if (!(motion.length2() > core * core) || !mover->body.continuous) continue;

        const auto in_the_way = [&](const Mirror& other) {
            const btVector3 gain = motion - other.rigid.getLinearVelocity() * dt;
            return &other != mover && other.stops(*mover) && rigid.checkCollideWith(&other.rigid) &&
                   gain.dot(motion) > core * motion.length();
        };
        const btTransform& from = rigid.getWorldTransform();
        if (const auto hit = Search{*this, in_the_way}.sweep(btSphereShape(core), from, to_glm(motion)))
            stops_.emplace_back(&rigid, from.getOrigin() + motion * hit->fraction);
    }
    btDiscreteDynamicsWorld::integrateTransforms(dt);
    for (const auto& [rigid, at] : stops_)
        rigid->proceedToTransform(btTransform(rigid->getWorldTransform().getBasis(), at));
}

} // namespace septet::bullet

#include "joints.hpp"

#include "checks.hpp"
#include "world.hpp"

namespace septet::bullet {
namespace {

/// Bullet's ball joint, solved along and across the held body's arm. Along the world's axes its three rows fight each
/// other when the arm is long, as a pendulum's is, and the swing dies away.
class Swivel final : public btPoint2PointConstraint {
public:
    using btPoint2PointConstraint::btPoint2PointConstraint;

    void getInfo2(btConstraintInfo2* rows) override {
        btPoint2PointConstraint::getInfo2(rows);
        const btRigidBody& body = getRigidBodyB();
        if (getPivotInB().fuzzyZero()) return;
        btMatrix3x3 axes;
        axes[0] = getPivotInB().normalized();
        btPlaneSpace1(axes[0], axes[1], axes[2]);
        axes = axes.timesTranspose(body.getWorldTransform().getBasis());

        const auto turn = [&](btScalar* column) {
            btScalar* second = column + rows->rowskip;
            btScalar* third = second + rows->rowskip;
            const btVector3 turned = axes * btVector3(*column, *second, *third);
            std::tie(*column, *second, *third) = std::tuple(turned.x(), turned.y(), turned.z());
        };
        for (btScalar* part :
             {rows->m_J1linearAxis, rows->m_J1angularAxis, rows->m_J2linearAxis, rows->m_J2angularAxis}) {
            for (int axis = 0; axis < 3; ++axis) turn(part + axis);
        }
        turn(rows->m_constraintError);
    }
};

bool can_be_joined(const Entity& entity) {
    return entity.owns<Body>() || entity.owns<Solid>() || entity.owns<Character>();
}

/// Whether both ends are still there, enabled or not. Throws if one never was a body.
bool ends_remain(const Entity& owner, const Joint& joint) {
    const Entity* held = joint.entity ? owner.scene().find(joint.entity) : &owner;
    const Entity* other = owner.scene().find(joint.other);
    if (held == nullptr || held->terminated() || (joint.other && (other == nullptr || other->terminated())))
        return false;
    if (!joint.rest) {
        if (!held->owns<Body>()) refuse_entity(owner, "the entity that its Joint holds has no Body");
        if (other != nullptr && !can_be_joined(*other))
            refuse_entity(owner, "Joint.other has no Body, Solid or Character");
        return true;
    }
    return held->owns<Body>() && held->owns<Collider>() &&
           (other == nullptr || (can_be_joined(*other) && other->owns<Collider>()));
}

bool same_build(const Joint& a, const Joint& b) {
    return std::tie(a.kind, a.anchor, a.other_anchor, a.axis, a.collide, a.rest) ==
           std::tie(b.kind, b.anchor, b.other_anchor, b.axis, b.collide, b.rest);
}

void tune(btTypedConstraint& constraint, Joint& joint, float slice) {
    constraint.setBreakingImpulseThreshold(joint.strength > 0 ? joint.strength * slice : SIMD_INFINITY);
    if (DistanceJoint* distance = DistanceJoint::of(constraint)) distance->tune(joint);
    if (joint.kind != JointKind::hinge) return;
    auto& hinge = static_cast<btHingeConstraint&>(constraint);
    const glm::vec2 limits = joint.limits.value_or(glm::vec2(1, -1)); // to Bullet, crossed limits are none
    hinge.setLimit(limits.x, limits.y);
    hinge.enableAngularMotor(joint.motor_torque > 0, joint.motor_speed, joint.motor_torque * slice);
}

/// The frame of the entity, as Bullet now has it.
btTransform entity_frame(const Mirror& mirror) {
    return mirror.rigid.getWorldTransform() * Pose{-mirror.center}.frame();
}

} // namespace

void Joints::update(Scene& scene, const World& world, float slice) {
    for (auto& [owner, link] : links_) link.seen = false;
    scene.each<Joint>([&](Entity& owner, Joint& joint) {
        auto known = links_.find(owner.id());
        const bool edited = known == links_.end() || known->second.joint != joint;
        if (edited) check(owner, joint);
        if (!ends_remain(owner, joint)) {
            owner.remove<Joint>();
            return;
        }
        Mirror* held = world.find(joint.entity ? joint.entity : owner.id());
        Mirror* other = world.find(joint.other);
        if (held == nullptr || held->role == Role::ghost) return;
        if (joint.other && (other == nullptr || other->role == Role::ghost)) return;
        if (held->role != Role::dynamic && (other == nullptr || other->role != Role::dynamic)) return;

        if (known == links_.end()) known = links_.try_emplace(owner.id()).first;
        Link& link = known->second;
        const bool other_ends = link.held != held || link.other != other;
        if (link.constraint && other_ends && joint.rest == link.joint.rest) joint.rest.reset();
        if (other_ends || !same_build(joint, link.joint)) {
            release(link);
            link.held = held;
            link.other = other;
            join(link, joint);
        }
        tune(*link.constraint, joint, slice);
        link.joint = joint;
        link.seen = true;

        // Bullet wakes a body only for the dynamic ones that it is joined to.
        const auto stirs = [](const Mirror* end) {
            return end != nullptr && end->role != Role::dynamic && (end->stirred || end->gliding);
        };
        if (edited || stirs(held) || stirs(other) || (joint.motor_torque > 0 && joint.motor_speed != 0)) {
            link.constraint->getRigidBodyA().activate();
            link.constraint->getRigidBodyB().activate();
        }
    });
    for (auto& [owner, link] : links_) {
        link.held->stirred = false;
        if (link.other != nullptr) link.other->stirred = false;
    }
    release_if([](const Link& link) { return !link.seen; });
}

void Joints::join(Link& link, Joint& joint) {
    if (!joint.rest) {
        btTransform rest = entity_frame(*link.held);
        if (link.other != nullptr) rest = entity_frame(*link.other).inverseTimes(rest);
        joint.rest = {to_glm(rest.getOrigin()), to_glm(rest.getRotation())};
    }
    const btVector3 axis = to_bullet(glm::normalize(joint.axis));
    const btTransform pivot(shortestArcQuat({0, 0, 1}, axis), to_bullet(joint.anchor)); // Bullet's hinges turn about z
    const glm::vec3 other_center = link.other != nullptr ? link.other->center : glm::vec3(0);
    const btTransform in_a = Pose{joint.rest->position - other_center, joint.rest->rotation}.frame() * pivot;
    const btTransform in_b = Pose{-link.held->center}.frame() * pivot;
    btRigidBody& a = link.other != nullptr ? link.other->rigid : ground_;
    btRigidBody& b = link.held->rigid;

    switch (joint.kind) {
    case JointKind::hinge: link.constraint = std::make_unique<btHingeConstraint>(a, b, in_a, in_b, true); break;
    case JointKind::fixed: link.constraint = std::make_unique<btFixedConstraint>(a, b, in_a, in_b); break;
    case JointKind::point: link.constraint = std::make_unique<Swivel>(a, b, in_a.getOrigin(), in_b.getOrigin()); break;
    case JointKind::spring:
    case JointKind::rope:
        link.constraint =
            std::make_unique<DistanceJoint>(a, b, to_bullet(joint.other_anchor - other_center), in_b.getOrigin());
        break;
    }
    const bool apart = link.other != nullptr && !joint.collide;
    dynamics_.addConstraint(link.constraint.get(), apart);
    if (!apart) return;
    // The contacts that they have would never be looked at again, and so would last for ever.
    btOverlappingPairCache& pairs = *dynamics_.getPairCache();
    if (btBroadphasePair* pair = pairs.findPair(a.getBroadphaseHandle(), b.getBroadphaseHandle()))
        pairs.cleanOverlappingPair(*pair, &dynamics_.dispatcher);
}

void Joints::write_back(Scene& scene) {
    for (auto& [id, link] : links_) {
        Entity& owner = *scene.find(id);
        if (!link.constraint->isEnabled()) {
            scene.emit(JointBroke{link.held->id, link.joint.other});
            owner.remove<Joint>();
        } else if (link.joint.kind == JointKind::hinge) {
            link.joint.angle = static_cast<btHingeConstraint&>(*link.constraint).getHingeAngle();
            owner.get<Joint>().angle = link.joint.angle;
        }
    }
    release_if([](const Link& link) { return !link.constraint->isEnabled(); });
}

void Joints::release_gone() {
    release_if([](const Link& link) { return link.held->gone || (link.other != nullptr && link.other->gone); });
}

void Joints::release_if(FunctionRef<bool(const Link&)> unwanted) {
    for (auto at = links_.begin(); at != links_.end();) {
        if (unwanted(at->second)) {
            release(at->second);
            at = links_.erase(at);
        } else {
            ++at;
        }
    }
}

void Joints::release(Link& link) {
    if (!link.constraint) return;
    link.constraint->getRigidBodyA().activate();
    link.constraint->getRigidBodyB().activate();
    dynamics_.removeConstraint(link.constraint.get());
    link.constraint.reset();
}

} // namespace septet::bullet

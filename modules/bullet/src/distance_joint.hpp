#pragma once

#include <septet/bullet/joint.hpp>

#include <btBulletDynamicsCommon.h>

namespace septet::bullet {

/// A spring or a rope: one row of the solver, along the line between its ends. Bullet's own springs act along the axes
/// of a frame, and so cannot swing.
class DistanceJoint final : public btTypedConstraint {
public:
    /// The ends are from each body's centre of mass, along its own axes.
    DistanceJoint(btRigidBody& a, btRigidBody& b, const btVector3& in_a, const btVector3& in_b);

    /// Null for any other constraint.
    static DistanceJoint* of(btTypedConstraint& constraint);

    /// Takes the joint's kind and values, and fills in its `length` if that is empty.
    void tune(Joint& joint);
    btVector3 end_a() const { return m_rbA.getWorldTransform()(in_a_); }
    btVector3 end_b() const { return m_rbB.getWorldTransform()(in_b_); }
    /// How much faster its ends may part for each newton second that it pulls with, in a step of that length.
    float softness(float dt) const { return is_rope_ ? 0 : 1 / (dt * (damping_ + dt * stiffness_)); }

    void getInfo1(btConstraintInfo1* counts) override { *counts = {1, 0}; }
    void getInfo2(btConstraintInfo2* row) override;
    void setParam(int /*parameter*/, btScalar /*value*/, int /*axis*/) override {}
    btScalar getParam(int /*parameter*/, int /*axis*/) const override { return 0; }

private:
    btVector3 in_a_;
    btVector3 in_b_;
    bool is_rope_ = false;
    float length_ = 0;
    float stiffness_ = 0;
    float damping_ = 0;
};

/// Bullet leaves a joint's softness out of the mass that it solves with, and so diverges for all but stiff springs.
/// This puts it in.
class SpringSolver final : public btSequentialImpulseConstraintSolver {
    void convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& solving) override;
};

} // namespace septet::bullet

#include "distance_joint.hpp"

#include <algorithm>

namespace septet::bullet {

DistanceJoint::DistanceJoint(btRigidBody& a, btRigidBody& b, const btVector3& in_a, const btVector3& in_b)
    : btTypedConstraint(MAX_CONSTRAINT_TYPE, a, b), in_a_(in_a), in_b_(in_b) {}

DistanceJoint* DistanceJoint::of(btTypedConstraint& constraint) {
    return constraint.getConstraintType() == MAX_CONSTRAINT_TYPE ? dynamic_cast<DistanceJoint*>(&constraint) : nullptr;
}

void DistanceJoint::tune(Joint& joint) {
    if (!joint.length) joint.length = end_a().distance(end_b());
    is_rope_ = joint.kind == JointKind::rope;
    length_ = *joint.length;
    stiffness_ = joint.stiffness;
    damping_ = joint.damping;
}

void DistanceJoint::getInfo2(btConstraintInfo2* row) {
    const btVector3 between = end_b() - end_a();
    const btVector3 along = between.fuzzyZero() ? btVector3(0, -1, 0) : between.normalized();
    const auto write = [](btScalar* part, const btVector3& v) { std::copy_n(v.m_floats, 3, part); };
    write(row->m_J1linearAxis, -along);
    write(row->m_J1angularAxis, along.cross(end_a() - m_rbA.getCenterOfMassPosition()));
    write(row->m_J2linearAxis, along);
    write(row->m_J2angularAxis, (end_b() - m_rbB.getCenterOfMassPosition()).cross(along));

    const float stretch = between.length() - length_;
    if (is_rope_) {
        // Slack may all be taken up in this step, and no more than that, so a falling load never overshoots.
        *row->m_constraintError = -stretch * row->fps * (stretch > 0 ? row->erp : 1);
        *row->m_upperLimit = 0;
    } else {
        *row->m_constraintError = -stretch * stiffness_ / (damping_ + stiffness_ / row->fps);
    }
}

void SpringSolver::convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& solving) {
    btSequentialImpulseConstraintSolver::convertJoints(constraints, count, solving);
    for (int i = 0; i < m_tmpSolverNonContactConstraintPool.size(); ++i) {
        btSolverConstraint& row = m_tmpSolverNonContactConstraintPool[i];
        const DistanceJoint* joint = DistanceJoint::of(*static_cast<btTypedConstraint*>(row.m_originalContactPoint));
        if (joint == nullptr) continue;
        const float softness = joint->softness(solving.m_timeStep);
        const float share = 1 / (1 + softness * row.m_jacDiagABInv);
        row.m_rhs *= share;
        row.m_jacDiagABInv *= share;
        row.m_cfm = softness * row.m_jacDiagABInv;
    }
}

} // namespace septet::bullet

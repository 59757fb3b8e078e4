#include <septet/rigid.hpp>

namespace septet::rigid {

void RigidSettings::visit(IVisitor& v) {
    v.field("substeps", substeps, {.min = 1, .max = 64});
    v.field("iterations", iterations, {.min = 1, .max = 1000});
    v.field("character_mass", character_mass, {.min = 0});
    v.field("push_force", push_force, {.min = 0});
    v.field("push_speed", push_speed, {.min = 0});
    v.field("floor_damping", floor_damping, {.min = 0, .max = 1});
}

void Body::visit(IVisitor& v) {
    v.field("size", size);
    v.field("shape", shape);
    v.field("points", points);
    v.field("offset", offset);
    v.field("mass", mass, {.min = 1e-3F, .max = 1e6});
    v.field("velocity", velocity);
    v.field("angular_velocity", angular_velocity);
    v.field("friction", friction, {.min = 0, .max = 10});
    v.field("bounce", bounce, {.min = 0, .max = 1});
    v.field("gravity_scale", gravity_scale);
    v.field("damping", damping, {.min = 0, .max = 1});
    v.field("angular_damping", angular_damping, {.min = 0, .max = 1});
    v.field("kinematic", kinematic);
    v.field("upright", upright);
    v.field("one_way", one_way);
    v.field("layer", layer);
    v.field("blocked_by", blocked_by);
    v.field("reports", reports);
    v.field("force", force);
    v.field("torque", torque);
    v.field("impulse", impulse);
    v.field("angular_impulse", angular_impulse);
    v.field("asleep", asleep);
}

void JointRest::visit(IVisitor& v) {
    v.field("position", position);
    v.field("angle", angle);
}

void Joint::visit(IVisitor& v) {
    v.field("kind", kind);
    v.field("other", other);
    v.field("entity", entity);
    v.field("anchor", anchor);
    v.field("limits", limits, {.tooltip = "The least and greatest angle, in radians"});
    v.field("motor_speed", motor_speed);
    v.field("motor_torque", motor_torque, {.min = 0});
    v.field("strength", strength, {.min = 0, .tooltip = "0 never breaks"});
    v.field("collide", collide);
    v.field("other_anchor", other_anchor);
    v.field("length", length, {.min = 0});
    v.field("stiffness", stiffness, {.min = 1e-3F});
    v.field("damping", damping, {.min = 0});
    v.field("angle", angle);
    v.field("rest", rest);
}

void Rope::visit(IVisitor& v) {
    v.field("end", end);
    v.field("tied", tied);
    v.field("other", other);
    v.field("sag", sag);
    v.field("link_size", link_size);
    v.field("link_mass", link_mass, {.min = 1e-3F, .max = 1e6});
    v.field("walkable", walkable);
    v.field("color", color);
    v.field("prefab", prefab);
    v.field("links", links, {.tooltip = "Clear it to lay the rope out anew"});
}

void RopeLink::visit(IVisitor& v) {
    v.field("rope", rope);
}

void Fill::visit(IVisitor& v) {
    v.field("color", color);
    v.field("layer", layer);
}

} // namespace septet::rigid

#include <septet/bullet.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/visitor.hpp>

namespace septet::bullet {

void Volume::visit(IVisitor& v) {
    v.field("size", size);
    v.field("shape", shape);
    v.field("center", center);
    v.field("rotation", rotation);
    v.field("geometry", geometry);
}

void Collider::visit(IVisitor& v) {
    v.field("size", size);
    v.field("shape", shape);
    v.field("offset", offset);
    v.field("geometry", geometry);
    v.field("parts", parts);
    v.field("layer", layer);
    v.field("mask", mask);
    v.field("friction", friction, {.min = 0, .max = 10});
    v.field("bounce", bounce, {.min = 0, .max = 1});
    v.field("reports", reports);
}

void BulletSettings::visit(IVisitor& v) {
    v.field("gravity", gravity);
    v.field("substeps", substeps, {.min = 1, .max = 64});
    v.field("iterations", iterations, {.min = 1, .max = 1000});
    v.field("sleep_speed", sleep_speed, {.min = 0});
}

void Axes::visit(IVisitor& v) {
    v.field("x", x);
    v.field("y", y);
    v.field("z", z);
}

void Body::visit(IVisitor& v) {
    v.field("mass", mass, {.min = 1e-4F, .max = 1e9, .tooltip = "In kilograms"});
    v.field("velocity", velocity);
    v.field("angular_velocity", angular_velocity);
    v.field("kinematic", kinematic);
    v.field("blocked_by", blocked_by);
    v.field("gravity_scale", gravity_scale);
    v.field("damping", damping, {.min = 0, .max = 1});
    v.field("angular_damping", angular_damping, {.min = 0, .max = 1});
    v.field("upright", upright);
    v.field("continuous", continuous);
    v.field("locked", locked);
    v.field("angular_locked", angular_locked);
    v.field("force", force);
    v.field("torque", torque);
    v.field("impulse", impulse);
    v.field("angular_impulse", angular_impulse);
    v.field("asleep", asleep);
    v.field("held", held);
}

void JointRest::visit(IVisitor& v) {
    v.field("position", position);
    v.field("rotation", rotation);
}

void Joint::visit(IVisitor& v) {
    v.field("kind", kind);
    v.field("other", other);
    v.field("entity", entity);
    v.field("anchor", anchor);
    v.field("axis", axis);
    v.field("limits", limits, {.tooltip = "The least and greatest angle, in radians"});
    v.field("motor_speed", motor_speed);
    v.field("motor_torque", motor_torque, {.min = 0});
    v.field("strength", strength, {.min = 0, .tooltip = "In newtons; 0 never breaks"});
    v.field("collide", collide);
    v.field("other_anchor", other_anchor);
    v.field("length", length, {.min = 0});
    v.field("stiffness", stiffness, {.min = 1e-3F, .tooltip = "In newtons a metre"});
    v.field("damping", damping, {.min = 0});
    v.field("angle", angle);
    v.field("rest", rest);
}

void Character::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
    v.field("acceleration", acceleration, {.min = 0});
    v.field("air_acceleration", air_acceleration, {.min = 0});
    v.field("turn_speed", turn_speed, {.min = 0});
    v.field("jump_height", jump_height, {.min = 0});
    v.field("coyote_time", coyote_time, {.min = 0});
    v.field("jump_buffer", jump_buffer, {.min = 0});
    v.field("gravity_scale", gravity_scale, {.min = 0});
    v.field("max_fall_speed", max_fall_speed, {.min = 0});
    v.field("step_height", step_height, {.min = 0});
    v.field("max_slope", max_slope, {.min = 0, .max = 1.5, .tooltip = "In radians"});
    v.field("mass", mass, {.min = 0});
    v.field("strength", strength, {.min = 0});
    v.field("blocked_by", blocked_by);
    v.field("camera_relative", camera_relative);
    v.field("velocity", velocity);
    v.field("carried", carried);
    v.field("drift", drift);
    v.field("speed_factor", speed_factor, {.min = 0});
    v.field("stunned", stunned);
    v.field("held", held);
    v.field("grounded", grounded);
    v.field("ground", ground);
    v.field("bumped", bumped);
    v.field("blocked", blocked);
    v.field("jumping", jumping);
    v.field("coyote_left", coyote_left);
    v.field("buffer_left", buffer_left);
}

void Wheel::visit(IVisitor& v) {
    v.field("position", position);
    v.field("radius", radius, {.min = 1e-3F});
    v.field("steers", steers);
    v.field("driven", driven);
    v.field("rise", rise);
    v.field("angle", angle);
    v.field("spin", spin);
    v.field("skid", skid);
    v.field("ground", ground);
    v.field("contact", contact);
}

void Vehicle::visit(IVisitor& v) {
    v.field("wheels", wheels);
    v.field("top_speed", top_speed, {.min = 0});
    v.field("reverse_speed", reverse_speed, {.min = 0});
    v.field("acceleration", acceleration, {.min = 0});
    v.field("braking", braking, {.min = 0});
    v.field("coasting", coasting, {.min = 0});
    v.field("max_steer", max_steer, {.min = 0, .max = 1.5, .tooltip = "In radians"});
    v.field("steer_seconds", steer_seconds, {.min = 0});
    v.field("grip", grip, {.min = 0});
    v.field("suspension_travel", suspension_travel, {.min = 0});
    v.field("suspension_frequency", suspension_frequency, {.min = 0.5, .max = 3, .tooltip = "Bounces a second"});
    v.field("suspension_damping", suspension_damping, {.min = 0, .max = 1});
    v.field("lean", lean, {.min = 0, .max = 1});
    v.field("speed_factor", speed_factor, {.min = 0});
    v.field("stunned", stunned);
    v.field("speed", speed);
    v.field("steer", steer);
}

void WheelAttachment::visit(IVisitor& v) {
    v.field("wheel", wheel, {.min = 0});
}

void Trigger::visit(IVisitor& v) {
    v.field("once", once);
}

} // namespace septet::bullet

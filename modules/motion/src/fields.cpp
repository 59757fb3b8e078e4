// The fields of this module's components, for dumps, saves, prefab files and maps.

#include <septet/motion.hpp>

#include <septet/engine/data/visitor.hpp>

namespace septet::motion {

void MotionSettings::visit(IVisitor& v) {
    v.field("view", view);
    v.field("gravity", gravity);
    v.field("max_fall_speed", max_fall_speed, {.min = 0});
    v.field("fenced", fenced);
}

void Collider::visit(IVisitor& v) {
    v.field("size", size);
    v.field("shape", shape);
    v.field("offset", offset);
    v.field("layer", layer);
    v.field("mask", mask);
}

void Solid::visit(IVisitor& v) {
    v.field("one_way", one_way);
}

void Body::visit(IVisitor& v) {
    v.field("velocity", velocity);
    v.field("drift", drift);
    v.field("blocked_by", blocked_by);
    v.field("view", view);
    v.field("gravity_scale", gravity_scale);
    v.field("friction", friction, {.min = 0});
    v.field("bounce", bounce, {.min = 0, .max = 1});
    v.field("corner_nudge", corner_nudge, {.min = 0});
    v.field("pushes", pushes);
    v.field("drop_through", drop_through);
    v.field("weightless", weightless);
    v.field("grounded", grounded);
    v.field("blocked", blocked);
    v.field("ground", ground);
    v.field("bumped", bumped);
}

void Pushable::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
}

void Platform::visit(IVisitor& v) {
    v.field("surface", surface);
    v.field("damage", damage, {.min = 0});
}

void Trigger::visit(IVisitor& v) {
    v.field("once", once);
}

void Hop::visit(IVisitor& v) {
    v.field("speed", speed);
    v.field("gravity", gravity, {.min = 0});
    v.field("bounce", bounce, {.min = 0, .max = 1});
}

void Route::visit(IVisitor& v) {
    v.field("points", points);
    v.field("speed", speed, {.min = 0});
    v.field("wait", wait, {.min = 0});
    v.field("end", end);
    v.field("next", next);
    v.field("backwards", backwards);
    v.field("waiting", waiting);
}

void Crowd::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
}

} // namespace septet::motion

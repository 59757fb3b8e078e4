#include <septet/polygon/animator.hpp>
#include <septet/polygon/pose.hpp>

#include <septet/engine/data/visitor.hpp>

namespace septet::polygon {

void ClipBlend::Point::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("at", at);
}

void ClipBlend::visit(IVisitor& v) {
    v.field("name", name);
    v.field("points", points);
    v.field("parameter", parameter);
    v.field("by_speed", by_speed);
}

void ClipEvent3D::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("seconds", seconds, {.min = 0});
    v.field("name", name);
}

void Animator3D::Track::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("seconds", seconds, {.min = 0});
    v.field("weight", weight, {.min = 0, .max = 1});
    v.field("loops", loops);
    v.field("blend", blend);
    v.field("other", other);
    v.field("other_share", other_share, {.min = 0, .max = 1});
    v.field("phase", phase, {.min = 0, .max = 1});
}

void Animator3D::Playback::visit(IVisitor& v) {
    v.field("now", now);
    v.field("fading", fading);
    v.field("ended", ended);
    v.field("once", once);
    v.field("once_priority", once_priority);
    v.field("restart", restart);
}

void Animator3D::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("speed", speed, {.min = 0});
    v.field("fade_seconds", fade_seconds, {.min = 0, .tooltip = "The seconds that a cross-fade takes"});
    v.field("playing", playing);
    v.field("blends", blends);
    v.field("events", events);
}

void AnimationLayer::visit(IVisitor& v) {
    v.field("bone", bone);
    v.field("weight", weight, {.min = 0, .max = 1});
    v.field("animator", animator);
    v.field("faded_in", faded_in, {.min = 0, .max = 1});
}

void Morph::visit(IVisitor& v) {
    v.field("weights", weights);
}

void ClipRules::visit(IVisitor& v) {
    v.field("held", held);
    v.field("fallbacks", fallbacks);
}

void ClipEnded3D::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("clip", clip);
}

void FrameEvent3D::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("name", name);
}

void BonePose::visit(IVisitor& v) {
    v.field("position", position);
    v.field("rotation", rotation);
}

} // namespace septet::polygon

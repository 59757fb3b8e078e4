// The fields of this module's components, for dumps, saves, prefab files and maps.

#include <septet/platformer/climb.hpp>
#include <septet/platformer/hazards.hpp>
#include <septet/platformer/jump.hpp>
#include <septet/platformer/maneuver.hpp>
#include <septet/platformer/pace.hpp>
#include <septet/platformer/respawn.hpp>
#include <septet/platformer/rewards.hpp>
#include <septet/platformer/run.hpp>
#include <septet/platformer/wall_jump.hpp>

#include <septet/engine/data/visitor.hpp>

namespace septet::platformer {

void Runner::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
    v.field("acceleration", acceleration, {.min = 0});
    v.field("braking", braking, {.min = 0});
    v.field("air_control", air_control, {.min = 0});
    v.field("ice_control", ice_control, {.min = 0});
    v.field("water_speed", water_speed, {.min = 0});
}

void Jumper::State::visit(IVisitor& v) {
    v.field("coyote", coyote);
    v.field("buffered", buffered);
    v.field("dropping", dropping);
    v.field("air_jumps_used", air_jumps_used);
    v.field("cuttable", cuttable);
    v.field("fall_speed", fall_speed);
    v.field("airborne", airborne);
}

void Jumper::visit(IVisitor& v) {
    v.field("height", height, {.min = 0});
    v.field("time_to_apex", time_to_apex, {.min = 0.01});
    v.field("fall_gravity", fall_gravity, {.min = 0});
    v.field("release_cut", release_cut, {.min = 0, .max = 1});
    v.field("coyote_time", coyote_time, {.min = 0});
    v.field("jump_buffer", jump_buffer, {.min = 0});
    v.field("air_jumps", air_jumps, {.min = 0});
    v.field("state", state);
}

void WallJumper::visit(IVisitor& v) {
    v.field("slide_speed", slide_speed, {.min = 0});
    v.field("height", height, {.min = 0});
    v.field("push", push);
    v.field("seconds", seconds, {.min = 0});
    v.field("sliding", sliding);
}

void Spring::visit(IVisitor& v) {
    v.field("height", height, {.min = 0});
}

void Climber::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
    v.field("climbing", climbing);
}

void Maneuver::visit(IVisitor& v) {
    v.field("velocity", velocity);
    v.field("seconds", seconds);
    v.field("clip", clip);
    v.field("falls", falls);
    v.field("keep", keep, {.min = 0});
    v.field("started", started);
}

void Pacer::visit(IVisitor& v) {
    v.field("direction", direction);
    v.field("turns_at_ledges", turns_at_ledges);
    v.field("left", left);
    v.field("right", right);
}

void Hazard::visit(IVisitor& v) {
    v.field("damage", damage, {.min = 0});
}

void Stompable::visit(IVisitor& v) {
    v.field("stomps", stomps);
}

void Stomper::visit(IVisitor& v) {
    v.field("bounce", bounce, {.min = 0});
    v.field("held_bounce", held_bounce, {.min = 0});
}

void Respawn::visit(IVisitor& v) {
    v.field("point", point);
    v.field("killer", killer);
}

void Checkpoint::visit(IVisitor& v) {
    v.field("active", active);
}

void Tally::visit(IVisitor& v) {
    v.field("coins", coins);
    v.field("deaths", deaths);
    v.field("banked", banked);
}

void Goal::visit(IVisitor& v) {
    v.field("flag", flag);
    v.field("reached", reached);
}

} // namespace septet::platformer

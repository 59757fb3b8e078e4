#include "checks.hpp"

#include <septet/bullet/body.hpp>
#include <septet/engine/space/field_check.hpp>
#include <septet/engine/space/space.hpp>

#include <fmt/format.h>

#include <numbers>

namespace septet::rigid {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float least_length = 0.5F;
constexpr float most_length = 10'000;
constexpr float most_coordinate = 1e9F;
constexpr float most_speed = 1e5F;

void check_polygon(const FieldCheck& its, std::span<const glm::vec2> points) {
    if (points.size() < 3 || points.size() > Body::max_points)
        its.fail("points", fmt::format("has {}, and a polygon needs from 3 to {}", points.size(), Body::max_points));
    for (const glm::vec2 point : points) its.magnitude("points", point, most_length);
    const float area = signed_area(points);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::vec2 inward = direction_of(points[(i + 1) % points.size()] - points[i]) * (area < 0 ? -1.0F : 1.0F);
        for (const glm::vec2 point : points) {
            if (cross(inward, point - points[i]) < -0.01F)
                its.fail("points", "is not convex; make several bodies of it, and weld them with fixed joints");
        }
    }
    if (std::abs(area) < 1) its.fail("points", "enclose less than a pixel");
}

} // namespace

void check_shape(const Entity& entity, const Body& body) {
    const FieldCheck its{&entity, "RigidBody"};
    switch (body.shape) {
    case Shape::box: its.range("size", body.size, least_length, most_length); break;
    case Shape::circle: its.range("size.x", body.size.x, least_length, most_length); break;
    case Shape::polygon: check_polygon(its, body.points); break;
    default: its.fail("shape", "is no shape");
    }
    its.magnitude("offset", body.offset, most_length);
}

void check(const Entity& entity, const Body& body) {
    if (entity.has<motion::Body>() || entity.has<motion::Solid>() || entity.has<bullet::Body>()) {
        const char* rival = entity.has<motion::Body>() ? "Body" : entity.has<motion::Solid>() ? "Solid" : "Body3D";
        refuse_entity(
            entity,
            fmt::format("its RigidBody moves and stops things by itself, and would fight its {0}; remove the {0}",
                        rival));
    }
    FieldCheck{&entity, ""}.magnitude("position", glm::vec2(entity.position), most_coordinate);
    FieldCheck{&entity, ""}.magnitude("Orientation", angle_of(entity), 2 * pi);

    check_shape(entity, body);
    const FieldCheck its{&entity, "RigidBody"};
    its.range("mass", body.mass, 1e-3F, 1e6F);
    its.magnitude("velocity", body.velocity, most_speed);
    its.magnitude("angular_velocity", body.angular_velocity, most_speed);
    its.range("friction", body.friction, 0, 10);
    its.range("bounce", body.bounce, 0, 1);
    its.magnitude("gravity_scale", body.gravity_scale, 1000);
    its.range("damping", body.damping, 0, 1);
    its.range("angular_damping", body.angular_damping, 0, 1);
    its.magnitude("force", body.force, body.mass * most_speed * 100);
    its.magnitude("torque", body.torque, body.mass * most_speed * 1000);
    its.magnitude("impulse", body.impulse, body.mass * most_speed);
    its.magnitude("angular_impulse", body.angular_impulse, body.mass * most_speed * 100);
}

void check(const Entity& entity, const Joint& joint) {
    const FieldCheck its{&entity, "RigidJoint"};
    if (joint.kind > JointKind::rope) its.fail("kind", "is no kind of joint");
    if (joint.other == (joint.entity ? joint.entity : entity.id())) its.fail("other", "is the body that it holds");
    its.magnitude("anchor", joint.anchor, 2 * most_length);
    if (joint.limits) {
        its.magnitude("limits.x", joint.limits->x, pi);
        its.range("limits.y", joint.limits->y, joint.limits->x, pi);
    }
    its.magnitude("motor_speed", joint.motor_speed, most_speed);
    its.range("motor_torque", joint.motor_torque, 0, 1e12F);
    its.range("strength", joint.strength, 0, 1e12F);
    its.magnitude("other_anchor", joint.other_anchor, most_coordinate);
    if (joint.length) its.range("length", *joint.length, 0, most_coordinate);
    its.range("stiffness", joint.stiffness, 1e-3F, 1e12F);
    its.range("damping", joint.damping, 0, 1e12F);
    if (joint.rest) {
        its.magnitude("rest.position", joint.rest->position, most_coordinate);
        its.magnitude("rest.angle", joint.rest->angle, 2 * pi);
    }
}

void check(const Entity& entity, const Rope& rope) {
    const FieldCheck its{&entity, "Rope"};
    its.range("link_size", rope.link_size, 1, most_length);
    its.range("link_mass", rope.link_mass, 1e-3F, 1e6F);
    its.magnitude("sag", rope.sag, most_length);
    const float length = glm::length(rope.end);
    if (!(length >= 1 && length <= Rope::max_links * rope.link_size.x)) {
        its.fail("end", fmt::format("is {} pixels away, and must be from 1 to {}, which is {} links", length,
                                    Rope::max_links * rope.link_size.x, Rope::max_links));
    }
}

void check(const RigidSettings& settings, const motion::MotionSettings& motion) {
    const FieldCheck its{nullptr, "RigidSettings"};
    its.range("substeps", static_cast<float>(settings.substeps), 1, 64);
    its.range("iterations", static_cast<float>(settings.iterations), 1, 1000);
    its.range("character_mass", settings.character_mass, 0, 1e6F);
    its.range("push_force", settings.push_force, 0, 1e12F);
    its.range("push_speed", settings.push_speed, 0, 1000);
    its.range("floor_damping", settings.floor_damping, 0, 1);
    FieldCheck{nullptr, "For rigid bodies, MotionSettings"}.magnitude("gravity", motion.gravity, 16'000);
}

} // namespace septet::rigid

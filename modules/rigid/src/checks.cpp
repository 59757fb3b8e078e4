#include "checks.hpp"

#include <septet/bullet/body.hpp>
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

/// The fields of one value, which belongs to an entity or else to the scene.
struct Fields {
    const Entity* entity;
    std::string_view prefix;

    [[noreturn]] void fail(std::string_view field, std::string_view cause) const {
        const std::string text = fmt::format("{}{} {}", prefix, field, cause);
        if (entity != nullptr) refuse_entity(*entity, text);
        throw Error(text);
    }
    void range(std::string_view field, float value, float least, float most) const {
        if (!(value >= least && value <= most))
            fail(field, fmt::format("is {}, and must be from {} to {}", value, least, most));
    }
    void range(std::string_view field, glm::vec2 v, float least, float most) const {
        if (!(v.x >= least && v.x <= most && v.y >= least && v.y <= most))
            fail(field, fmt::format("is ({}, {}), and each part must be from {} to {}", v.x, v.y, least, most));
    }
    template <class T> void within(std::string_view field, T value, float most) const {
        range(field, value, -most, most);
    }
};

void check_polygon(const Fields& its, std::span<const glm::vec2> points) {
    if (points.size() < 3 || points.size() > Body::max_points)
        its.fail("points", fmt::format("has {}, and a polygon needs from 3 to {}", points.size(), Body::max_points));
    for (const glm::vec2 point : points) its.within("points", point, most_length);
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
    const Fields its{&entity, "RigidBody."};
    switch (body.shape) {
    case Shape::box: its.range("size", body.size, least_length, most_length); break;
    case Shape::circle: its.range("size.x", body.size.x, least_length, most_length); break;
    case Shape::polygon: check_polygon(its, body.points); break;
    default: its.fail("shape", "is no shape");
    }
    its.within("offset", body.offset, most_length);
}

void check(const Entity& entity, const Body& body) {
    if (entity.has<motion::Body>() || entity.has<motion::Solid>() || entity.has<bullet::Body>()) {
        const char* rival = entity.has<motion::Body>() ? "Body" : entity.has<motion::Solid>() ? "Solid" : "Body3D";
        refuse_entity(
            entity,
            fmt::format("its RigidBody moves and stops things by itself, and would fight its {0}; remove the {0}",
                        rival));
    }
    Fields{&entity, ""}.within("position", glm::vec2(entity.position), most_coordinate);
    Fields{&entity, ""}.within("Orientation", angle_of(entity), 2 * pi);

    check_shape(entity, body);
    const Fields its{&entity, "RigidBody."};
    its.range("mass", body.mass, 1e-3F, 1e6F);
    its.within("velocity", body.velocity, most_speed);
    its.within("angular_velocity", body.angular_velocity, most_speed);
    its.range("friction", body.friction, 0, 10);
    its.range("bounce", body.bounce, 0, 1);
    its.within("gravity_scale", body.gravity_scale, 1000);
    its.range("damping", body.damping, 0, 1);
    its.range("angular_damping", body.angular_damping, 0, 1);
    its.within("force", body.force, body.mass * most_speed * 100);
    its.within("torque", body.torque, body.mass * most_speed * 1000);
    its.within("impulse", body.impulse, body.mass * most_speed);
    its.within("angular_impulse", body.angular_impulse, body.mass * most_speed * 100);
}

void check(const Entity& entity, const Joint& joint) {
    const Fields its{&entity, "RigidJoint."};
    if (joint.kind > JointKind::rope) its.fail("kind", "is no kind of joint");
    if (joint.other == (joint.entity ? joint.entity : entity.id())) its.fail("other", "is the body that it holds");
    its.within("anchor", joint.anchor, 2 * most_length);
    if (joint.limits) {
        its.within("limits.x", joint.limits->x, pi);
        its.range("limits.y", joint.limits->y, joint.limits->x, pi);
    }
    its.within("motor_speed", joint.motor_speed, most_speed);
    its.range("motor_torque", joint.motor_torque, 0, 1e12F);
    its.range("strength", joint.strength, 0, 1e12F);
    its.within("other_anchor", joint.other_anchor, most_coordinate);
    if (joint.length) its.range("length", *joint.length, 0, most_coordinate);
    its.range("stiffness", joint.stiffness, 1e-3F, 1e12F);
    its.range("damping", joint.damping, 0, 1e12F);
    if (joint.rest) {
        its.within("rest.position", joint.rest->position, most_coordinate);
        its.within("rest.angle", joint.rest->angle, 2 * pi);
    }
}

void check(const Entity& entity, const Rope& rope) {
    const Fields its{&entity, "Rope."};
    its.range("link_size", rope.link_size, 1, most_length);
    its.range("link_mass", rope.link_mass, 1e-3F, 1e6F);
    its.within("sag", rope.sag, most_length);
    const float length = glm::length(rope.end);
    if (!(length >= 1 && length <= Rope::max_links * rope.link_size.x)) {
        its.fail("end", fmt::format("is {} pixels away, and must be from 1 to {}, which is {} links", length,
                                    Rope::max_links * rope.link_size.x, Rope::max_links));
    }
}

void check(const RigidSettings& settings, const motion::MotionSettings& motion) {
    const Fields its{nullptr, "RigidSettings."};
    its.range("substeps", static_cast<float>(settings.substeps), 1, 64);
    its.range("iterations", static_cast<float>(settings.iterations), 1, 1000);
    its.range("character_mass", settings.character_mass, 0, 1e6F);
    its.range("push_force", settings.push_force, 0, 1e12F);
    its.range("push_speed", settings.push_speed, 0, 1000);
    its.range("floor_damping", settings.floor_damping, 0, 1);
    Fields{nullptr, "For rigid bodies, MotionSettings."}.within("gravity", motion.gravity, 16'000);
}

} // namespace septet::rigid

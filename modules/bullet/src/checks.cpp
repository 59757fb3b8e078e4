#include "checks.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/field_check.hpp>

#include <fmt/format.h>

#include <numbers>

namespace septet::bullet {
namespace {

constexpr std::size_t max_parts = 4096;

bool is_rotation(glm::quat rotation) {
    const float square = glm::dot(rotation, rotation);
    return square > 1e-8F && square < 1e8F;
}

struct Checked : FieldCheck {
    Checked(const Entity* its_entity, std::string_view its_type) : FieldCheck{its_entity, its_type} {}

    void vector(std::string_view field, glm::vec3 v, float most) const {
        if (!within(v, most))
            fail(field, fmt::format("is ({}, {}, {}), and each part must be within {} of zero", v.x, v.y, v.z, most));
    }
    void rotation(std::string_view field, glm::quat value) const {
        if (!is_rotation(value)) fail(field, "must be a quaternion that is finite and not zero");
    }
    void shape(Shape kind, glm::vec3 size, const Asset<Geometry>& geometry) const {
        if (kind > Shape::mesh) fail("shape", "is no shape");
        vector("size", size, max_length);
        range("size.x", size.x, min_length, max_length);
        if (kind == Shape::sphere) return;
        range("size.y", size.y, kind == Shape::capsule ? size.x : min_length, max_length);
        if (kind == Shape::capsule || kind == Shape::cylinder) return;
        range("size.z", size.z, min_length, max_length);
        if (kind == Shape::box) return;
        if (!geometry) fail("geometry", "is empty, and a hull or a mesh needs one from Geometry::make");
        for (const glm::vec3 corner : geometry->corners()) {
            if (!within(corner * size, max_length))
                fail("geometry", fmt::format("\"{}\" reaches further than {} metres", geometry.path(), max_length));
        }
        if (kind == Shape::hull && !(geometry->volume() * size.x * size.y * size.z >= 1e-9F))
            fail("geometry", fmt::format("\"{}\" is flat or tiny, and cannot be a hull", geometry.path()));
    }
    void volume(const Volume& value, float reach) const {
        if (value.shape == Shape::mesh) fail("shape", "cannot be a mesh; use a hull");
        shape(value.shape, value.size, value.geometry);
        vector("center", value.center, reach);
        rotation("rotation", value.rotation);
    }
};

} // namespace

bool is_sound(const Pose& pose) {
    return within(pose.position, max_coordinate) && is_rotation(pose.rotation);
}

void refuse_2d_bodies(Scene& scene) {
    const Components& components = scene.components();
    const ComponentType* flat = components.find("Body");
    if (flat == nullptr || components.find("MotionSettings") == nullptr) return;
    for (const ComponentType* own : {components.find<Character>(), components.find<Body>()}) {
        if (own == nullptr) continue;
        components.each_block(std::array{flat, own}, [own](std::span<Entity> entities) {
            refuse_entity(entities.front(),
                          fmt::format("its Body is motion's, for 2D, and would fight Bullet over its {}; "
                                      "remove the Body, and set the velocity of the {}",
                                      own->name(), own->name()));
        });
    }
}

void check(const Entity& entity, const Pose& pose) {
    Checked{&entity, ""}.vector("position", pose.position, max_coordinate);
    Checked{&entity, "Orientation"}.rotation("rotation", pose.rotation);
}

void check(const Entity& entity, const Collider& collider) {
    const Checked its{&entity, "Collider"};
    if (collider.parts.empty()) its.shape(collider.shape, collider.size, collider.geometry);
    if (collider.parts.size() > max_parts) its.fail("parts", fmt::format("has more than {}", max_parts));
    for (std::size_t i = 0; i < collider.parts.size(); ++i)
        Checked{&entity, fmt::format("Collider.parts[{}]", i)}.volume(collider.parts[i], max_length);
    its.vector("offset", collider.offset, max_length);
    its.range("friction", collider.friction, 0, 10);
    its.range("bounce", collider.bounce, 0, 1);
}

void check(const Entity& entity, const Body& body) {
    const Checked its{&entity, "Body"};
    its.range("mass", body.mass, 1e-4F, 1e9F);
    its.vector("velocity", body.velocity, max_speed);
    its.vector("angular_velocity", body.angular_velocity, max_speed);
    its.range("gravity_scale", body.gravity_scale, -1000, 1000);
    its.range("damping", body.damping, 0, 1);
    its.range("angular_damping", body.angular_damping, 0, 1);
    its.vector("force", body.force, body.mass * max_speed * 10);
    its.vector("torque", body.torque, body.mass * max_speed * 10);
    its.vector("impulse", body.impulse, body.mass * max_speed);
    its.vector("angular_impulse", body.angular_impulse, body.mass * max_speed);
}

void check(const Entity& entity, const Character& character) {
    const Checked its{&entity, "Character"};
    its.range("speed", character.speed, 0, 1000);
    its.range("acceleration", character.acceleration, 0, 1e9F);
    its.range("air_acceleration", character.air_acceleration, 0, 1e9F);
    its.range("turn_speed", character.turn_speed, 0, 1e9F);
    its.range("jump_height", character.jump_height, 0, 1000);
    its.range("coyote_time", character.coyote_time, 0, 1000);
    its.range("jump_buffer", character.jump_buffer, 0, 1000);
    its.range("gravity_scale", character.gravity_scale, 0, 1000);
    its.range("max_fall_speed", character.max_fall_speed, 0, max_speed);
    its.range("step_height", character.step_height, 0, 1000);
    its.range("max_slope", character.max_slope, 0, 1.5F);
    its.range("mass", character.mass, 0, 1e9F);
    its.range("strength", character.strength, 0, 1e9F);
    its.vector("velocity", character.velocity, max_speed);
    its.vector("carried", character.carried, max_speed);
    its.vector("drift", character.drift, max_speed);
    its.range("speed_factor", character.speed_factor, 0, 1000);
}

void check(const Entity& entity, const Vehicle& vehicle) {
    const Checked its{&entity, "Vehicle"};
    if (vehicle.wheels.size() > Vehicle::max_wheels)
        its.fail("wheels", fmt::format("has more than {}", Vehicle::max_wheels));
    for (std::size_t i = 0; i < vehicle.wheels.size(); ++i) {
        std::array<char, 32> name{};
        const char* end = fmt::format_to_n(name.data(), name.size(), "Vehicle.wheels[{}]", i).out;
        const Checked wheel{&entity, std::string_view(name.data(), end)};
        wheel.vector("position", vehicle.wheels[i].position, max_length);
        wheel.range("radius", vehicle.wheels[i].radius, min_length, max_length);
        wheel.magnitude("rise", vehicle.wheels[i].rise, max_length);
        wheel.magnitude("angle", vehicle.wheels[i].angle, max_coordinate);
        wheel.magnitude("spin", vehicle.wheels[i].spin, max_coordinate);
    }
    its.range("top_speed", vehicle.top_speed, 0, 1000);
    its.range("reverse_speed", vehicle.reverse_speed, 0, 1000);
    its.range("acceleration", vehicle.acceleration, 0, 1000);
    its.range("braking", vehicle.braking, 0, 1000);
    its.range("coasting", vehicle.coasting, 0, 1000);
    its.range("max_steer", vehicle.max_steer, 0, 1.5F);
    its.range("steer_seconds", vehicle.steer_seconds, 0, 1000);
    its.range("grip", vehicle.grip, 0, 100);
    its.range("suspension_travel", vehicle.suspension_travel, 0, 100);
    its.range("suspension_frequency", vehicle.suspension_frequency, 0.5F, 3);
    its.range("suspension_damping", vehicle.suspension_damping, 0, 1);
    its.range("lean", vehicle.lean, 0, 1);
    its.range("speed_factor", vehicle.speed_factor, 0, 1000);
    its.magnitude("steer", vehicle.steer, 1.5F);
}

void check(const Entity& entity, const Intent& intent) {
    if (!within({intent.move, 0}, max_coordinate)) refuse_entity(entity, "Intent.move is not finite");
}

void check(const Entity& entity, const Joint& joint) {
    constexpr float pi = std::numbers::pi_v<float>;
    const Checked its{&entity, "Joint"};
    if (joint.kind > JointKind::rope) its.fail("kind", "is no kind of joint");
    if (joint.other == (joint.entity ? joint.entity : entity.id())) its.fail("other", "is the body that it holds");
    its.vector("anchor", joint.anchor, max_length);
    its.vector("axis", joint.axis, max_length);
    if (glm::length(joint.axis) < 1e-6F) its.fail("axis", "cannot be zero");
    if (joint.limits) {
        its.range("limits.x", joint.limits->x, -pi, pi);
        its.range("limits.y", joint.limits->y, joint.limits->x, pi);
    }
    its.range("motor_speed", joint.motor_speed, -max_speed, max_speed);
    its.range("motor_torque", joint.motor_torque, 0, 1e12F);
    its.range("strength", joint.strength, 0, 1e12F);
    its.vector("other_anchor", joint.other_anchor, max_coordinate);
    if (joint.length) its.range("length", *joint.length, 0, max_coordinate);
    its.range("stiffness", joint.stiffness, 1e-3F, 1e12F);
    its.range("damping", joint.damping, 0, 1e12F);
    if (joint.rest) {
        its.vector("rest.position", joint.rest->position, max_coordinate);
        its.rotation("rest.rotation", joint.rest->rotation);
    }
}

void check(const BulletSettings& settings) {
    const Checked its{nullptr, "BulletSettings"};
    its.vector("gravity", settings.gravity, 1000);
    its.range("substeps", static_cast<float>(settings.substeps), 1, 64);
    its.range("iterations", static_cast<float>(settings.iterations), 1, 1000);
    its.range("sleep_speed", settings.sleep_speed, 0, 1000);
}

void check(std::string_view query, const Volume& volume) {
    try {
        Checked{nullptr, "Volume"}.volume(volume, max_coordinate);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", query, error.what()));
    }
}

void check(std::string_view query, std::string_view name, glm::vec3 point) {
    if (!within(point, max_coordinate))
        Checked{nullptr, ""}.vector(fmt::format("{}: {}", query, name), point, max_coordinate);
}

} // namespace septet::bullet

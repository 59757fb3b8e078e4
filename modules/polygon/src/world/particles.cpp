#include "world/particle_field.hpp"
#include "world/placement.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scripting/commands.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::polygon {
namespace {

constexpr int most_particle_frames = 64; ///< Along each side of a texture.

void check_particle_style(const ParticleStyle3D& style) {
    if (style.blend != Blend::alpha && style.blend != Blend::add)
        throw Error(fmt::format("ParticleStyle3D: the blend is {}, but must be alpha or add", enum_name(style.blend)));
    if (style.frames != glm::clamp(style.frames, 1, most_particle_frames)) {
        throw Error(fmt::format("ParticleStyle3D: the frames are {} x {}, but each must be from 1 to {}",
                                style.frames.x, style.frames.y, most_particle_frames));
    }
}

/// Evenly among the directions that are within half of `spread` of the last axis.
glm::vec3 direction_in_cone(Random& random, const glm::mat3& axes, float spread) {
    const float widest = std::cos(std::min(std::abs(spread) / 2, std::numbers::pi_v<float>));
    const float along = glm::mix(1.0F, widest, random.real());
    return axes * glm::vec3(random.direction() * std::sqrt(std::max(1 - along * along, 0.0F)), along);
}

void emit_particles(ParticleField3D& field, glm::vec3 source, float count, const ParticleStyle3D& style,
                    const glm::mat3& axes) {
    check_particle_style(style);
    const glm::mat3 cone = axes_along(axes * style.direction);
    const auto room = static_cast<float>(max_particles_3d - field.particles.size());
    for (int left = count >= 1 ? static_cast<int>(std::min(count, room)) : 0; left > 0; --left) {
        glm::vec3 in_area{};
        for (int axis = 0; axis < 3; ++axis) in_area[axis] = style.area[axis] * field.random.real(-0.5F, 0.5F);
        const glm::vec3 way = direction_in_cone(field.random, cone, style.spread);
        const float speed = style.speed * (1 - style.variety * field.random.real());
        const float life = style.seconds * (1 - style.variety * field.random.real());
        const glm::vec3 start = source + axes * in_area;
        field.particles.push_back({start, start, way * speed, style.gravity, style.drag, 0, std::max(1e-6F, life),
                                   style.size, style.end_scale, style.color, style.end_color.value_or(style.color),
                                   style.blend == Blend::add, style.frames, style.texture});
    }
}

} // namespace

void ParticleStyle3D::visit(IVisitor& v) {
    v.field("color", color);
    v.field("end_color", end_color);
    v.field("size", size, {.min = 0, .tooltip = "In metres"});
    v.field("end_scale", end_scale, {.min = 0});
    v.field("seconds", seconds, {.min = 0});
    v.field("speed", speed, {.tooltip = "Metres a second"});
    v.field("variety", variety, {.min = 0, .max = 1});
    v.field("direction", direction);
    v.field("spread", spread, {.tooltip = "The cone's whole angle, in radians"});
    v.field("area", area);
    v.field("gravity", gravity);
    v.field("drag", drag, {.min = 0});
    v.field("texture", texture);
    v.field("frames", frames, {.min = 1, .max = most_particle_frames, .tooltip = "The texture's columns and rows"});
    v.field("blend", blend, {.tooltip = "alpha or add"});
}

void Emitter3D::visit(IVisitor& v) {
    v.field("style", style);
    v.field("rate", rate, {.min = 0});
    v.field("offset", offset);
    v.field("owed", owed);
}

void burst_3d(Scene& scene, glm::vec3 position, int count, const ParticleStyle3D& style) {
    emit_particles(scene.singleton<ParticleField3D>(), position, static_cast<float>(count), style, glm::mat3(1));
}

std::size_t particle_count_3d(const Scene& scene) {
    return scene.singleton<ParticleField3D>().particles.size();
}

void Particle3DSystem::init(Scene& scene) {
    /// (burst-3d POSITION COUNT [STYLE]): Emits COUNT 3D particles at once. STYLE has fields of `ParticleStyle3D`.
    scene.singleton<Commands>().add(
        "burst-3d", [](Scene& caller, glm::vec3 position, int count, const std::optional<ParticleStyle3D>& style) {
            burst_3d(caller, position, count, style.value_or(ParticleStyle3D{}));
        });
}

void Particle3DSystem::animate(Scene& scene) {
    auto& field = scene.singleton<ParticleField3D>();
    const float dt = scene.dt();
    for (Particle3D& each : field.particles) {
        each.velocity = (each.velocity + each.gravity * dt) / (1 + each.drag * dt);
        each.previous = std::exchange(each.position, each.position + each.velocity * dt);
        each.age += dt;
    }
    std::erase_if(field.particles, [](const Particle3D& each) { return each.age >= each.seconds; });

    scene.each<Emitter3D>([&](const Entity& entity, Emitter3D& emitter) {
        const float due = emitter.owed + std::max(emitter.rate, 0.0F) * dt;
        const float count = std::floor(due + 1e-4F);
        emitter.owed = due - count;
        if (!(count >= 1)) return;
        const glm::mat3 axes = axes_between(entity, 1);
        emit_particles(field, entity.position + axes * emitter.offset, count, emitter.style, axes);
    });
}

} // namespace septet::polygon

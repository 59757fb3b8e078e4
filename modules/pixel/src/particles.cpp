#include <septet/pixel/particles.hpp>

#include "drawing.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>

#include <algorithm>
#include <cmath>

namespace septet::pixel {
namespace {

struct Particle {
    glm::vec2 position;
    glm::vec2 previous;
    glm::vec2 velocity;
    glm::vec2 gravity;
    float drag;
    float age;
    float seconds;
    float size;
    float end_scale;
    float depth;
    Color color;
    Color end_color;
    int layer;
    Blend blend;
    Asset<Sheet> sheet;
    std::size_t clip;
};

/// Scene component. It has its own random numbers, so that adding sparks to a game leaves its recordings valid.
struct ParticleField {
    std::vector<Particle> particles;
    Random random{0};
};

/// The size and the turn of what gives off particles.
struct SourceAxes {
    glm::vec2 scale{1};
    float angle = 0;

    glm::vec2 to_world(glm::vec2 local) const { return rotated(local * scale, angle); }
};

void give_off(ParticleField& field, glm::vec3 source, float count, const ParticleStyle& style,
              const SourceAxes& axes = {}) {
    const Clip* clip = style.sheet ? &required_clip(style.sheet, style.clip) : nullptr;
    const auto room = static_cast<float>(max_particles - field.particles.size());
    const glm::vec2 direction = glm::mix(style.direction, -style.direction, glm::lessThan(axes.scale, glm::vec2(0)));
    const float middle = std::atan2(direction.y, direction.x) + axes.angle;
    for (int left = count >= 1 ? static_cast<int>(std::min(count, room)) : 0; left > 0; --left) {
        const float x = field.random.real(-0.5F, 0.5F);
        const float y = field.random.real(-0.5F, 0.5F);
        const float angle = middle + style.spread * field.random.real(-0.5F, 0.5F);
        const float speed = style.speed * (1 - style.variety * field.random.real());
        const float seconds = style.seconds * (1 - style.variety * field.random.real());
        const glm::vec2 position = lifted(source) + axes.to_world(style.area * glm::vec2(x, y));
        field.particles.push_back({.position = position,
                                   .previous = position,
                                   .velocity = glm::vec2(std::cos(angle), std::sin(angle)) * speed,
                                   .gravity = style.gravity,
                                   .drag = style.drag,
                                   .age = 0,
                                   .seconds = std::max(seconds, 1e-6F),
                                   .size = style.size,
                                   .end_scale = style.end_scale,
                                   .depth = source.y,
                                   .color = style.color,
                                   .end_color = style.end_color.value_or(style.color),
                                   .layer = style.layer,
                                   .blend = style.blend,
                                   .sheet = style.sheet,
                                   .clip = clip ? static_cast<std::size_t>(clip - style.sheet->clips().data()) : 0});
    }
}

Quad particle_quad(const Particle& particle, float alpha) {
    const float progress = particle.age / particle.seconds;
    const float scale = glm::mix(1.0F, particle.end_scale, progress);
    Quad quad{.position = glm::mix(particle.previous, particle.position, alpha),
              .color = particle.color == particle.end_color ? particle.color
                                                            : mix(particle.color, particle.end_color, progress),
              .blend = particle.blend,
              .between_pixels = true};
    if (const Sheet* sheet = particle.sheet.get()) {
        const auto& frames = sheet->clips()[std::min(particle.clip, sheet->clips().size() - 1)].frames;
        const auto step =
            std::min(static_cast<std::size_t>(progress * static_cast<float>(frames.size())), frames.size() - 1);
        const Frame& frame = sheet->frames()[static_cast<std::size_t>(frames[step])];
        quad.texture = &sheet->texture();
        quad.source = frame.source;
        quad.size = glm::vec2(frame.source.size) * scale;
        quad.position += (glm::vec2(frame.offset) - glm::vec2(frame.canvas) * 0.5F) * scale;
    } else {
        quad.size = glm::vec2(std::ceil(particle.size * scale)); // whole pixels, to suit the art round it
        quad.position -= quad.size * 0.5F;
    }
    return quad;
}

} // namespace

void ParticleStyle::visit(IVisitor& v) {
    v.field("color", color);
    v.field("end_color", end_color);
    v.field("size", size, {.min = 0});
    v.field("end_scale", end_scale, {.min = 0});
    v.field("seconds", seconds, {.min = 0});
    v.field("speed", speed);
    v.field("variety", variety, {.min = 0, .max = 1});
    v.field("direction", direction);
    v.field("spread", spread);
    v.field("area", area);
    v.field("gravity", gravity);
    v.field("drag", drag, {.min = 0});
    v.field("sheet", sheet);
    v.field("clip", clip);
    v.field("blend", blend);
    v.field("layer", layer);
}

void Emitter::visit(IVisitor& v) {
    v.field("style", style);
    v.field("rate", rate, {.min = 0});
    v.field("offset", offset);
    v.field("owed", owed);
}

void burst(Scene& scene, glm::vec3 position, int count, const ParticleStyle& style) {
    give_off(scene.singleton<ParticleField>(), position, static_cast<float>(count), style);
}

std::size_t particle_count(const Scene& scene) {
    return scene.singleton<ParticleField>().particles.size();
}

void ParticleSystem::animate(Scene& scene) {
    auto& field = scene.singleton<ParticleField>();
    const float dt = scene.dt();
    for (Particle& particle : field.particles) {
        particle.age += dt;
        particle.previous = particle.position;
        particle.velocity = (particle.velocity + particle.gravity * dt) / (1 + particle.drag * dt);
        particle.position += particle.velocity * dt;
    }
    std::erase_if(field.particles, [](const Particle& particle) { return particle.age >= particle.seconds; });

    scene.each<Emitter>([&](const Entity& entity, Emitter& emitter) {
        emitter.owed += std::max(emitter.rate, 0.0F) * dt;
        const float count = std::floor(emitter.owed + 1e-4F);
        emitter.owed -= count;
        if (!(count >= 1)) return;
        const SourceAxes axes{scale_of(entity), angle_of(entity)};
        give_off(field, entity.position + glm::vec3(axes.to_world(emitter.offset), 0), count, emitter.style, axes);
    });
}

void ParticleSystem::render(const Scene& scene, RenderContext& context) {
    for (const Particle& particle : scene.singleton<ParticleField>().particles) {
        const Quad quad = particle_quad(particle, context.alpha());
        const Rect area{quad.position, quad.size};
        if (area.empty() || !overlaps(area, context.view())) continue;
        context.draw(quad, {particle.layer, particle.depth});
    }
}

} // namespace septet::pixel

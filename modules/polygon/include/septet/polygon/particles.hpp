#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/scene/system.hpp>

#include <numbers>

namespace septet::polygon {

/// How 3D particles look and move. They face the camera, are not lit, collide with nothing, are not saved, and take no
/// numbers from `Scene::random`.
struct ParticleStyle3D {
    Color color{};                    ///< The colour at the start of a particle's life.
    std::optional<Color> end_color{}; ///< The colour at the end. If unset, the colour does not change.
    float size = 0.1F;                ///< The side of a particle's square, in metres.
    float end_scale = 1;              ///< The size at the end, as a share of the size at the start.
    float seconds = 0.5F;             ///< A particle's lifetime.
    float speed = 2;                  ///< The speed at the start, in metres a second.
    float variety = 0.5F;             ///< Each particle's speed and lifetime are reduced at random by up to this share.
    glm::vec3 direction{0, 1, 0};     ///< The axis of the cone that the particles fly in.
    float spread = 2 * std::numbers::pi_v<float>; ///< The cone's whole angle, in radians. By default all directions.
    glm::vec3 area{};         ///< The size of the box, centred on the source, in which particles start.
    glm::vec3 gravity{};      ///< Metres a second squared.
    float drag = 0;           ///< Particles slow to a third of their speed in about 1 / `drag` seconds.
    Asset<Texture> texture{}; ///< Without a texture each particle is a soft round dot.
    glm::ivec2 frames{1}; ///< The columns and rows of a flipbook texture. Its cells play once over a particle's life.
    Blend blend = Blend::alpha; ///< `alpha` or `add`.

    void visit(IVisitor& v);
};

/// Emits 3D particles at a steady rate. Disable it to stop; particles in the air fly on, also after the entity has
/// gone. Its `offset`, and its style's `area` and `direction`, turn, scale and mirror with the entity.
struct Emitter3D {
    ParticleStyle3D style{};
    float rate = 20;    ///< Particles a second.
    glm::vec3 offset{}; ///< From the entity's position.
    float owed = 0;     ///< Written by the system: the fraction of a particle that is carried over to the next step.

    void visit(IVisitor& v);
};

/// The most 3D particles that a scene can have. No more are emitted beyond it.
inline constexpr std::size_t max_particles_3d = 65536;

/// Emits `count` particles at once. Throws if the style's `blend` or `frames` cannot be drawn.
void burst_3d(Scene& scene, glm::vec3 position, int count, const ParticleStyle3D& style = {});

/// How many particles are in the air.
std::size_t particle_count_3d(const Scene& scene);

/// Simulates 3D particles, which `VisualSystem` draws.
/// Animate: moves the particles, and emits new ones from each Emitter3D.
class Particle3DSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::polygon

#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/scene/system.hpp>

#include <numbers>

namespace septet::polygon {

/// How particles look and fly, with the fields of pixel's `ParticleStyle`, in metres. They face the camera, are not
/// lit, touch nothing, are not saved, and draw no numbers from `Scene::random`.
struct ParticleStyle3D {
    Color color{};
    std::optional<Color> end_color{}; ///< By default the colour stays.
    float size = 0.1F;                ///< The side of its square.
    float end_scale = 1;              ///< Its size at the end, as a share of that at the start.
    float seconds = 0.5F;
    float speed = 2;                              ///< Metres a second.
    float variety = 0.5F;                         ///< Each one's speed and life are less by up to this share.
    glm::vec3 direction{0, 1, 0};                 ///< The axis of the cone that they fly in.
    float spread = 2 * std::numbers::pi_v<float>; ///< The cone's whole angle, in radians. By default all directions.
    glm::vec3 area{};                             ///< The size of the box that they start in, round the source.
    glm::vec3 gravity{};                          ///< Metres a second squared.
    float drag = 0;                               ///< They slow to a third of their speed in about 1 / `drag` seconds.
    Asset<Texture> texture{};                     ///< With none each is a soft round dot.
    glm::ivec2 frames{1};       ///< The texture's columns and rows. Its cells are spread over each one's life.
    Blend blend = Blend::alpha; ///< `alpha` or `add`.

    void visit(IVisitor& v);
};

/// Gives off particles steadily. Disable it to stop; those in the air fly on, also after the entity has gone. Its
/// `offset`, and its style's `area` and `direction`, turn, scale and mirror with the entity.
struct Emitter3D {
    ParticleStyle3D style{};
    float rate = 20;    ///< Particles a second.
    glm::vec3 offset{}; ///< From the entity.
    float owed = 0;     ///< The part of a particle that is carried to the next step.

    void visit(IVisitor& v);
};

/// A scene has at most so many particles in 3D. More are not made.
inline constexpr std::size_t max_particles_3d = 65536;

/// Gives off `count` particles at once. Throws if the style's `blend` or `frames` cannot be drawn.
void burst_3d(Scene& scene, glm::vec3 position, int count, const ParticleStyle3D& style = {});

/// How many particles are in the air.
std::size_t particle_count_3d(const Scene& scene);

/// Animate: moves particles, and makes each Emitter3D's. `VisualSystem` draws them.
class Particle3DSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
};

} // namespace septet::polygon

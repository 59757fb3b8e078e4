#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/pixel/sheet.hpp>

#include <numbers>

namespace septet::pixel {

/// How 2D particles look and move. Particles are not entities: they collide with nothing, are not saved, and take no
/// numbers from `Scene::random`.
struct ParticleStyle {
    Color color{};                    ///< A particle's colour at the start of its life.
    std::optional<Color> end_color{}; ///< The colour at the end of its life. If unset, the colour stays.
    float size = 2;                   ///< The side of the square, in pixels, for particles with no `sheet`.
    float end_scale = 1;        ///< The size at the end of a particle's life, as a share of its size at the start.
    float seconds = 0.5F;       ///< A particle's lifetime.
    float speed = 40;           ///< The speed at the start, in pixels a second.
    float variety = 0.5F;       ///< Randomness: each particle's speed and lifetime are less by up to this share.
    glm::vec2 direction{0, -1}; ///< The middle of the fan of directions that particles fly in.
    /// The whole angle of that fan, in radians.
    float spread = 2 * std::numbers::pi_v<float>;
    glm::vec2 area{};            ///< The size of the box round the source in which particles start.
    glm::vec2 gravity{};         ///< Acceleration, in pixels a second squared.
    float drag = 0;              ///< Particles slow to a third of their speed in about 1 / `drag` seconds.
    Asset<Sheet> sheet{};        ///< If set, particles are drawn from this sheet, and not as squares.
    std::string clip{};          ///< The clip that plays over a particle's life. By default the sheet's first.
    Blend blend = Blend::alpha;  ///< The blend mode.
    int layer = layers::effects; ///< The draw layer. Higher layers are in front.

    void visit(IVisitor& v);
};

/// A 2D particle emitter, which gives off particles at a steady rate. Disable it to stop. Particles that are in the air
/// fly on, also after the entity has gone. `offset`, and the style's `area` and `direction`, turn, scale and mirror
/// with the entity.
struct Emitter {
    ParticleStyle style{}; ///< How the particles look and move.
    float rate = 20;       ///< Particles a second.
    glm::vec2 offset{};    ///< From the entity to where particles start, in pixels.
    float owed = 0;        ///< State that the system writes: the fraction of a particle carried to the next step.

    void visit(IVisitor& v);
};

/// A scene has at most this many particles. Any more are not made.
inline constexpr std::size_t max_particles = 65536;

/// Gives off `count` particles at once. Throws if the style names a clip that its sheet lacks.
void burst(Scene& scene, glm::vec3 position, int count, const ParticleStyle& style = {});

/// How many particles are alive.
std::size_t particle_count(const Scene& scene);

/// Runs 2D particles. Animate: moves the particles, and makes new ones for each Emitter.
/// Render: draws the particles that are in view.
class ParticleSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::pixel

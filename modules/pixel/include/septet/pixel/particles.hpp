#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/pixel/sheet.hpp>

#include <numbers>

namespace septet::pixel {

/// How particles look and fly. They touch nothing, are not saved, and draw no numbers from `Scene::random`.
struct ParticleStyle {
    Color color{};
    std::optional<Color> end_color{}; ///< By default the colour stays.
    float size = 2;                   ///< The side of a plain particle's square, in pixels.
    float end_scale = 1;              ///< Its size at the end, as a share of that at the start.
    float seconds = 0.5F;
    float speed = 40;                             ///< Pixels a second.
    float variety = 0.5F;                         ///< Each one's speed and life are less by up to this share.
    glm::vec2 direction{0, -1};                   ///< The middle of the fan that they fly in.
    float spread = 2 * std::numbers::pi_v<float>; ///< The fan's whole angle, in radians.
    glm::vec2 area{};                             ///< The size of the box that they start in, round the source.
    glm::vec2 gravity{};                          ///< Pixels a second squared.
    float drag = 0;                               ///< They slow to a third of their speed in about 1 / `drag` seconds.
    Asset<Sheet> sheet{};                         ///< Drawn in place of the square.
    std::string clip{};                           ///< Spread over each one's life. By default the sheet's first.
    Blend blend = Blend::alpha;
    int layer = layers::effects;

    void visit(IVisitor& v);
};

/// Gives off particles steadily. Disable it to stop; those in the air fly on, also after the entity has gone. Its
/// `offset`, and its style's `area` and `direction`, turn, scale and mirror with the entity.
struct Emitter {
    ParticleStyle style{};
    float rate = 20;    ///< Particles a second.
    glm::vec2 offset{}; ///< From the entity.
    float owed = 0;     ///< The part of a particle that is carried to the next step.

    void visit(IVisitor& v);
};

/// A scene has at most so many particles. More are not made.
inline constexpr std::size_t max_particles = 65536;

/// Gives off `count` particles at once. Throws if the style names a clip that its sheet lacks.
void burst(Scene& scene, glm::vec3 position, int count, const ParticleStyle& style = {});

/// How many particles are in the air.
std::size_t particle_count(const Scene& scene);

/// Animate: moves particles, and makes each Emitter's. Render: draws those in view.
class ParticleSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::pixel

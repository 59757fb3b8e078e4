#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

#include <numbers>

namespace septet::pixel {

enum class Shadow : std::uint8_t { none, hard, soft };

/// A 2D point light or spotlight. It moves, turns and mirrors with its entity. Nothing in the simulation depends on it.
///
///     torch.add<Light>({.color = Color::rgb(0xffb060), .range = 80, .offset = {0, -10}, .flicker = 0.2F});
struct Light {
    Color color{};
    float range = 64; ///< The distance in pixels at which the light has faded to nothing.
    /// At 1, things next to the light have their own colours. The sum of all light on a pixel is capped at 2.
    float intensity = 1;
    /// From the entity to the light, in pixels. In side view, use it to lift the light off the floor.
    glm::vec2 offset{};
    float flicker = 0;             ///< From 0 to 1: how much the intensity wavers. The range wavers a little too.
    Shadow shadows = Shadow::hard; ///< The kind of shadow that walls and occluders cast from this light.
    /// For soft shadows: the angle over which a shadow's edge fades, in radians.
    float softness = 0.12F;
    /// The whole angle of the light's cone, in radians. A full turn shines all round.
    float spread = 2 * std::numbers::pi_v<float>;
    /// Where the cone points. It turns with the entity. If unset, it is the entity's `Facing`, or else to the right.
    std::optional<glm::vec2> direction{};
    /// For normal maps: how many pixels the light is in front of the picture. A low light grazes the surface.
    float height = 16;

    void visit(IVisitor& v);
};

/// Makes the entity cast 2D shadows, as the map's walls do. A light that is inside the shape shines out of it.
struct Occluder {
    /// The shape's corners, in pixels from the entity. They turn and scale with the entity. If there are none, the
    /// shape is the box of the entity's `Sprite`.
    std::vector<glm::vec2> points{};

    void visit(IVisitor& v);
};

/// Scene component: the ambient light and the shadow settings of a 2D world.
struct Lighting {
    Color ambient{};   ///< The light that falls everywhere. A dark colour makes night.
    bool walls = true; ///< Whether the map's walls, part walls and slopes cast shadows. One-way tiles never do.
    /// How many pixels light reaches into a wall or an occluder, so that its face is lit. Light never passes through.
    float wall_depth = 12;
    int bands = 0; ///< Above zero, each light fades in this many steps, with dithered edges.
    /// The highest draw layer that is lit. By default particles, effects and the UI are above it, and so unlit.
    int last_layer = layers::light - 1;

    void visit(IVisitor& v);
};

/// Draws 2D light and shadows, at the resolution of the world's pixels, or on a smooth screen at half the window's.
/// Render: reads Lighting, Light, Occluder and TileGrid. It does nothing while the ambient light is white and no Light
/// is in view.
class LightSystem final : public ISystem {
public:
    LightSystem();
    ~LightSystem() override;

    void render(const Scene& scene, RenderContext& context) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;

private:
    class Painter;
    std::unique_ptr<Painter> painter_;
};

} // namespace septet::pixel

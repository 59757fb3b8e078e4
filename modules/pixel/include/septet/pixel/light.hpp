#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

#include <numbers>

namespace septet::pixel {

enum class Shadow : std::uint8_t { none, hard, soft };

/// Lights what is round its entity, and turns, mirrors and moves with that. Nothing in the simulation depends on it.
///
///     torch.add<Light>({.color = Color::rgb(0xffb060), .range = 80, .offset = {0, -10}, .flicker = 0.2F});
struct Light {
    Color color{};
    float range = 64;    ///< In pixels. It falls to nothing there.
    float intensity = 1; ///< At 1 what is next to it has its own colours. All light together counts up to 2.
    glm::vec2 offset{};  ///< From the entity.
    float flicker = 0;   ///< From 0 to 1: how much its intensity wavers, and its range a little with it.
    Shadow shadows = Shadow::hard;
    float softness = 0.12F;                       ///< Of soft shadows: the angle over which an edge fades, in radians.
    float spread = 2 * std::numbers::pi_v<float>; ///< The whole angle of its cone, in radians.
    /// The middle of its cone. With none it is the entity's `Facing`, or else to the right.
    std::optional<glm::vec2> direction{};
    float height = 16; ///< In pixels, in front of the picture. To normal maps a low light is a grazing one.

    void visit(IVisitor& v);
};

/// The entity casts shadows, as the map's walls do. A light that is inside it shines out.
struct Occluder {
    /// From the entity, with which they turn and scale. With none it is the box of the entity's `Sprite`.
    std::vector<glm::vec2> points{};

    void visit(IVisitor& v);
};

/// Scene component: the light of a 2D world.
struct Lighting {
    Color ambient{};       ///< The light that is everywhere. A darker one makes night.
    bool walls = true;     ///< Whether the walls and slopes of `TileGrid` cast shadows.
    float wall_depth = 12; ///< How many pixels light reaches into a wall or an occluder, so that its face is lit.
    int bands = 0;         ///< Above zero, each light falls off in so many steps, with dithered edges.
    int last_layer = layers::light - 1; ///< The layers above this one are not lit.

    void visit(IVisitor& v);
};

/// Works out the light at the resolution of the world's pixels, and on a smooth screen at half the window's.
/// Render: reads Lighting, Light, Occluder and TileGrid. It does nothing under white ambient light with no Light in
/// view.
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

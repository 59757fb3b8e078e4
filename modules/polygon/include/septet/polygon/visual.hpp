#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/polygon/model.hpp>

namespace septet::polygon {

/// The built-in shapes. Each is centred on the entity, with its axis along y. A plane is horizontal, and is visible
/// only from above.
enum class Shape : std::uint8_t { box, sphere, capsule, cylinder, cone, plane };

/// Draws a 3D model or a built-in shape at the entity's position, turned by its `Orientation` and scaled by its
/// `Scale`.
///
///     entity.add<Visual>({.model = scene.assets().load<Model>("knight.glb")});
///     entity.add<Visual>({.shape = Shape::box, .size = {2, 1, 2}, .color = Color::rgb(0xcc8844)});
struct Visual {
    Asset<Model> model{};              ///< A glTF model, or one made in code.
    Shape shape = Shape::box;          ///< The shape that is drawn if there is no `model`.
    glm::vec3 size{1};                 ///< A shape's whole size, in metres. For a model, a scale factor.
    Color color{};                     ///< A tint. An alpha below 255 makes the visual transparent.
    glm::vec3 offset{};                ///< From the entity's position. The offset turns and scales with the entity.
    Color flash = colors::transparent; ///< Covers the lit colour by as much as its alpha, as for a hit flash.
    bool casts_shadow = true;

    void visit(IVisitor& v);
};

/// Makes the entity's `Visual` draw only the meshes of some nodes of its model, as for one part of a level. The
/// children of those nodes are not included. A node is placed by the entity's matrix, times `from_model`, times the
/// node's matrix in the model. Entities that draw parts of one model share its meshes, and each pays only for its own
/// nodes.
struct ModelNodes {
    std::vector<int> nodes{}; ///< Indices into `Model::nodes`. An index out of range is skipped.
    glm::mat4 from_model{1};  ///< The matrix from the model's space to the entity's. It may mirror and shear.

    void visit(IVisitor& v);
};

/// A sprite in the 3D world that always faces the camera. It is drawn at the entity's position, is scaled by `Scale`,
/// and casts no shadow.
struct Billboard {
    Asset<Texture> texture{}; ///< Without a texture the billboard is a soft round dot.
    glm::vec2 size{1};        ///< The width and height, in metres.
    Color color{};            ///< A tint.
    glm::vec2 pivot{0.5F};    ///< The point of the image that is at the entity: (0, 0) is top left, (0.5, 1) the feet.
    IntRect source{}; ///< The part of the texture to draw, in pixels, as from an atlas. Empty is the whole texture.
    TextureFilter filter = TextureFilter::mipmapped; ///< The texture filter. `nearest` suits pixel art.
    bool upright = false; ///< If set, the billboard turns only about y, as suits a tree or a person.
    bool lit = false;     ///< If set, the billboard takes light and shadow as level ground would.
    bool glows = false;   ///< Additive blending: the billboard adds its light to what is behind it, as a spark does.

    void visit(IVisitor& v);
};

/// Draws a line of even width round the entity's `Visual`.
struct Outline {
    Color color = Color::rgb(0xffe066);
    float width = 3;            ///< In pixels at a screen height of 540, so that the line looks the same in any window.
    bool through_walls = false; ///< Whether the outline also shows where something is in front of it.

    void visit(IVisitor& v);
};

/// Draws the 3D world.
/// Gather: reads Picture3D, and writes FillWindow once there is a Visual.
/// Render: draws what Camera3D sees. It draws nothing, not even the sky, while there is no Visual, Billboard or
/// particle.
class VisualSystem final : public ISystem {
public:
    VisualSystem();
    ~VisualSystem() override;

    void gather(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;

private:
    class Painter;
    std::unique_ptr<Painter> painter_;
};

} // namespace septet::polygon

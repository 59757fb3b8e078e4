#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/polygon/model.hpp>

namespace septet::polygon {

/// Each has its middle on the entity and its axis along y. A plane is level, and seen from above.
enum class Shape : std::uint8_t { box, sphere, capsule, cylinder, cone, plane };

/// Shows a model or a shape at the entity's position, turned by its `Orientation` and enlarged by its `Scale`.
///
///     entity.add<Visual>({.model = scene.assets().load<Model>("knight.glb")});
///     entity.add<Visual>({.shape = Shape::box, .size = {2, 1, 2}, .color = Color::rgb(0xcc8844)});
struct Visual {
    Asset<Model> model{};
    Shape shape = Shape::box;          ///< Shown if there is no model.
    glm::vec3 size{1};                 ///< A shape's whole extent, in metres. A model is enlarged by it.
    Color color{};                     ///< Tints it. With an alpha below 255 it is transparent.
    glm::vec3 offset{};                ///< From the entity, in metres. It turns and scales with the entity.
    Color flash = colors::transparent; ///< Replaces the lit colour by as much as its alpha, as for a hit.
    bool casts_shadow = true;

    void visit(IVisitor& v);
};

/// Makes the entity's `Visual` show only the meshes of these nodes of its model, and not those of their children.
/// Each is where the entity's own matrix, times `from_model`, times the node's matrix in the model puts it. Entities
/// that show parts of one model share its meshes, and each costs only what its own nodes do.
struct ModelNodes {
    std::vector<int> nodes{}; ///< In `Model::nodes`. An index out of range is skipped.
    glm::mat4 from_model{1};  ///< From the model's space to the entity's. It may mirror and shear.

    void visit(IVisitor& v);
};

/// A flat picture at the entity's position that always faces the camera, enlarged by `Scale`. It casts no shadow.
struct Billboard {
    Asset<Texture> texture{}; ///< With none it is a soft round dot.
    glm::vec2 size{1};        ///< In metres.
    Color color{};
    glm::vec2 pivot{0.5F}; ///< The point on the entity: (0, 0) is the top left corner, (0.5, 1) the feet.
    IntRect source{};      ///< In the texture's pixels. Empty is all of it.
    TextureFilter filter = TextureFilter::mipmapped; ///< `nearest` suits pixel art.
    bool upright = false;                            ///< Turns only about y, as a tree or a person would.
    bool lit = false;                                ///< Takes light and shadow, as level ground would.
    bool glows = false;                              ///< Adds its light to what is behind, as a spark does.

    void visit(IVisitor& v);
};

/// A line round the entity's `Visual`.
struct Outline {
    Color color = Color::rgb(0xffe066);
    float width = 3;            ///< In the pixels of a picture 540 high, so that it looks the same in any window.
    bool through_walls = false; ///< Whether it also shows where something is in front.

    void visit(IVisitor& v);
};

/// Gather: reads Picture3D, and writes FillWindow once there is a Visual.
/// Render: draws the 3D world as Camera3D sees it, unless there is no Visual, Billboard or particle.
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

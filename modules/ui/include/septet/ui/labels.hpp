#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/ui/painter.hpp>

// Text and bars that need no drawing code. In a 3D scene they face the camera, and keep their size at any distance.
namespace septet::ui {

/// Text that is drawn at its entity's position in the world, or pinned to the screen.
struct Label {
    std::string text{}; ///< It goes through `ui::translate`.
    /// Pins the label to this point of the screen, in place of the entity's position and the style's anchor.
    std::optional<Anchor> screen{};
    glm::vec2 offset{}; ///< Pixels from the entity, or with `screen`, inwards from the screen's edges.
    TextStyle style{};
    int layer = layers::ui; ///< The draw layer.

    void visit(IVisitor& v);
};

/// A progress or health bar that is centred on its entity's position in the world, or pinned to the screen.
struct Bar {
    float fraction = 1; ///< How full the bar is, from 0 to 1.
    /// Pins the bar to this point of the screen, in place of the entity's position.
    std::optional<Anchor> screen{};
    /// Pixels from the entity, or with `screen`, inwards from the screen's edges.
    glm::vec2 offset{};
    glm::vec2 size{24, 5};
    std::optional<Color> color{}; ///< By default the theme's `health` colour.
    int layer = layers::ui;       ///< The draw layer.

    void visit(IVisitor& v);
};

/// Floating text, such as a damage number, that rises from the entity's position and fades. The entity is then
/// terminated.
struct Popup {
    std::string text{}; ///< It goes through `ui::translate`.
    Color color{};
    float scale = 1;    ///< The size of the text.
    float age = 0;      ///< Seconds since the text appeared. Start it below zero to delay the text.
    bool in_3d = false; ///< Whether it is seen through `Camera3D` even in a scene with no 3D physics.

    void visit(IVisitor& v);
};

/// Animate: ages each Popup. Render: draws each Label, Bar and Popup.
class WidgetSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::ui

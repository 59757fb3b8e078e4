#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/ui/painter.hpp>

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

/// Render: draws each Label and Bar.
class WidgetSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

/// Gather, before `PlayerInputSystem`: gives input to the interfaces of `ui::show`, and sets the mouse cursor. Render:
/// draws the interfaces.
class GuiSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void shutdown(Scene& scene) override;
    void gather(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Gather: clears what scripts drew with `draw-rect` and the like in the last step. Render: draws what they have drawn
/// in this step.
class DrawingSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Render: draws the menus that routines are waiting on. It binds the axis `wheel` to the mouse wheel.
class MenuSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Applies the player's settings file when the system is added. Gather: applies the file once more in the first step,
/// so that the player's bindings override those that the game has made since.
class SettingsSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;

private:
    bool applied_ = false;
};

/// Labels, bars, interfaces, menus, the player's settings and the drawing commands of scripts. It adds `CoreBundle`. A
/// `Painter` needs no bundle.
class UiBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::ui

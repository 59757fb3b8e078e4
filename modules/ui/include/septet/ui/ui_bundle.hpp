#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/ui/painter.hpp>

namespace septet::ui {

/// Text at its entity's place in the world, or on the screen. It goes through `translate`.
struct Label {
    std::string text{};
    /// Pins it to that point of the screen, in place of the entity's position and the style's anchor.
    std::optional<Anchor> screen{};
    glm::vec2 offset{}; ///< Pixels from the entity, or inwards from the screen's edges.
    TextStyle style{};
    int layer = layers::ui;

    void visit(IVisitor& v);
};

/// A bar centred on its entity's place in the world, or pinned to the screen as a `Label` is.
struct Bar {
    float fraction = 1;
    std::optional<Anchor> screen{};
    glm::vec2 offset{};
    glm::vec2 size{24, 5};
    std::optional<Color> color{}; ///< The theme's `health` by default.
    int layer = layers::ui;

    void visit(IVisitor& v);
};

/// Render: reads Label and Bar.
class WidgetSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

/// Gather, before `PlayerInputSystem`: gives input to the interfaces that `show` has shown, and sets the mouse cursor.
/// Render: draws them.
class GuiSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void shutdown(Scene& scene) override;
    void gather(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Gather: forgets what scripts have drawn in the last step. Render: draws what they have in this one.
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

/// Applies the player's settings: when it is added, and again in its first Gather, over what the game has bound since.
class SettingsSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;

private:
    bool applied_ = false;
};

/// Labels, bars, interfaces, menus, the player's settings and the commands with which scripts draw, with `CoreBundle`.
/// A `Painter` needs no bundle.
class UiBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::ui

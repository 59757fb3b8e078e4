#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/ui/labels.hpp>

namespace septet::ui {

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

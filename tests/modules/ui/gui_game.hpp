#pragma once

#include "devices.hpp"

#include <septet/engine/input/clickables.hpp>
#include <support/sprite_log.hpp>

namespace septet::ui {

/// A scene with one interface, and a player whose `Intent` shows what input the game gets.
struct GuiGame {
    void open(std::function<void(Gui&)> build, const GuiOptions& options = {}, const std::string& name = "Test") {
        scene.add_bundle<UiBundle>();
        scene.add_system(name, Pass::controller,
                         [=, build = std::move(build)](Scene& now) { show(now, name, options, build); });
        test::step(scene, 2);
    }

    glm::vec2 at(std::string_view label) const { return point_to_click(scene, label); }
    void click(std::string_view label) { ui::click(scene, at(label)); }
    void point(glm::vec2 position) { change_control(scene, device::MouseMoved{position}); }
    void hold(bool down) { change_control(scene, device::MouseChanged{MouseButton::left, down}); }
    void pad(PadButton button, int times = 1) {
        for (int i = 0; i < times; ++i) tap(scene, button);
    }
    void type(const std::string& text) { change_control(scene, device::TextTyped{text}); }
    void edit(Edit kind, const std::string& text = {}) { change_control(scene, device::TextEdited{{kind, text}}); }

    /// Round all that is drawn in that colour.
    Rect drawn(Color color) const {
        std::optional<Rect> all;
        for (const test::DrawnSprite& sprite : test::sprites_of(scene))
            if (sprite.color == color) all = all.value_or(sprite.box).joined(sprite.box);
        return all.value_or(Rect{});
    }

    Scene scene;
};

inline constexpr Color red = Color::rgb(0xff0000);
inline constexpr Color green = Color::rgb(0x00ff00);
inline constexpr Color blue = Color::rgb(0x0000ff);

} // namespace septet::ui

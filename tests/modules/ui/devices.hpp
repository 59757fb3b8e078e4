#pragma once

#include <support/test.hpp>

#include <septet/ui.hpp>

namespace septet::ui {

inline void change_control(Scene& scene, const DeviceEvent& event) {
    scene.input().feed(event);
    scene.step();
}

inline void tap(Scene& scene, Key key, int times = 1) {
    for (int i = 0; i < times * 2; ++i) change_control(scene, device::KeyChanged{key, i % 2 == 0});
}

inline void tap(Scene& scene, PadButton button, int pad = 0) {
    for (const bool down : {true, false}) change_control(scene, device::PadChanged{pad, button, down});
}

inline void click(Scene& scene, glm::vec2 at) {
    scene.input().feed(device::MouseMoved{at, {}});
    for (const bool down : {true, false}) change_control(scene, device::MouseChanged{MouseButton::left, down});
}

} // namespace septet::ui

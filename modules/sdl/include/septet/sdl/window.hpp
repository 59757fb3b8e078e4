#pragma once

#include <septet/engine/platform/input_provider.hpp>
#include <septet/engine/platform/renderer.hpp>
#include <septet/engine/platform/window.hpp>

namespace septet::sdl {

struct WindowOptions {
    std::string title = "Septet";
    glm::ivec2 size{960, 540}; ///< In the desktop's units, which are larger than pixels on a high-DPI screen.
    bool fullscreen = false;
    bool vsync = true;
};

/// A window, its renderer and its input devices. The window closes when all three have been destroyed.
struct Display {
    std::shared_ptr<IWindow> window;
    std::shared_ptr<IRenderer> renderer;
    std::shared_ptr<IInputProvider> devices;
};

/// Open one window at a time, and before any offscreen renderer. Throws if there is no display, or the display has
/// neither OpenGL 3.3 nor OpenGL ES 3.0.
Display open_window(const WindowOptions& options = {});

/// A real renderer that needs no display and shows nothing; use its `read_pixels`. Several may exist at once.
std::unique_ptr<IRenderer> create_offscreen_renderer(glm::ivec2 size);

} // namespace septet::sdl

#pragma once

// Real pixels with no display. A test folder that includes this has `USES sdl`.

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/screen.hpp>
#include <septet/sdl/window.hpp>

namespace septet::test {

/// What a window shows of the scene now; the window is `zoom` times the size of its `Screen`.
/// This starts a renderer each time. For many pictures, keep one from `sdl::create_offscreen_renderer`.
inline Image picture_of(const Scene& scene, int zoom = 1, const RenderOptions& options = {}) {
    const auto renderer = sdl::create_offscreen_renderer(scene.singleton<Screen>().size * zoom);
    scene.render(*renderer, options);
    return renderer->read_pixels(nullptr);
}

} // namespace septet::test

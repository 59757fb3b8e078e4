#pragma once

#include <septet/engine/platform/renderer.hpp>
#include <septet/engine/states/state_stack.hpp>

namespace septet::detail {

/// Draws the whole window: black bars, and the states or, once they have all ended, the last scene.
inline void draw_picture(StateStack& states, IRenderer& renderer, const RenderOptions& options) {
    renderer.begin_pass({.clear_color = colors::black, .clear_depth = 1.0F, .clear_stencil = 0});
    if (states.size() == 0 && states.top_scene() != nullptr) {
        states.top_scene()->render(renderer, options);
    } else {
        states.render(renderer, options);
    }
}

} // namespace septet::detail

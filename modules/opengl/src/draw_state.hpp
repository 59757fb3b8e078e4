#pragma once

#include <septet/engine/platform/renderer.hpp>

namespace septet::opengl {

/// Sets blending, depth, stencil, culling and scissor for a draw to a surface that covers `area`.
void set_pipeline(const DrawState& state, const IntRect& area);
void set_scissor(const std::optional<IntRect>& scissor, const IntRect& area);

} // namespace septet::opengl

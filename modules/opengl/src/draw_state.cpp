#include "draw_state.hpp"

#include "gl.hpp"

namespace septet::opengl {
namespace {

void set_enabled(GLenum feature, bool on) {
    on ? glEnable(feature) : glDisable(feature);
}

GLenum comparison(Compare compare) {
    switch (compare) {
    case Compare::always: break;
    case Compare::never: return GL_NEVER;
    case Compare::less: return GL_LESS;
    case Compare::less_equal: return GL_LEQUAL;
    case Compare::equal: return GL_EQUAL;
    case Compare::not_equal: return GL_NOTEQUAL;
    case Compare::greater_equal: return GL_GEQUAL;
    case Compare::greater: return GL_GREATER;
    }
    return GL_ALWAYS;
}

GLenum stencil_operation(StencilAction action) {
    switch (action) {
    case StencilAction::keep: break;
    case StencilAction::zero: return GL_ZERO;
    case StencilAction::replace: return GL_REPLACE;
    case StencilAction::increment: return GL_INCR;
    case StencilAction::decrement: return GL_DECR;
    case StencilAction::invert: return GL_INVERT;
    }
    return GL_KEEP;
}

/// Every mode leaves the surface premultiplied. Light and shade do not change how much it covers.
void set_blend(Blend blend) {
    switch (blend) {
    case Blend::alpha: glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::premultiplied: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::add: glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_ONE); break;
    case Blend::multiply: glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE); break;
    case Blend::multiply_2x: glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE); break;
    case Blend::replace: glBlendFuncSeparate(GL_SRC_ALPHA, GL_ZERO, GL_ONE, GL_ZERO); break;
    }
}

} // namespace

void set_pipeline(const DrawState& state, const IntRect& area) {
    glEnable(GL_BLEND);
    set_blend(state.blend);
    const GLboolean color = state.write_color ? GL_TRUE : GL_FALSE;
    glColorMask(color, color, color, color);

    // OpenGL writes no depth while the test is off.
    set_enabled(GL_DEPTH_TEST, state.depth_test != Compare::always || state.write_depth);
    glDepthFunc(comparison(state.depth_test));
    glDepthMask(state.write_depth ? GL_TRUE : GL_FALSE);

    const Stencil& stencil = state.stencil;
    set_enabled(GL_STENCIL_TEST, stencil.test != Compare::always || stencil.on_pass != StencilAction::keep);
    glStencilFunc(comparison(stencil.test), stencil.reference, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, stencil_operation(stencil.on_pass));

    set_enabled(GL_CULL_FACE, state.cull != Cull::none);
    glCullFace(state.cull == Cull::front ? GL_FRONT : GL_BACK);
    glFrontFace(GL_CW); // Everything is drawn upside down.

    set_scissor(state.scissor, area);
}

void set_scissor(const std::optional<IntRect>& scissor, const IntRect& area) {
    set_enabled(GL_SCISSOR_TEST, scissor.has_value());
    if (!scissor) return;
    const IntRect box = scissor->clipped(area);
    glScissor(box.position.x, box.position.y, box.size.x, box.size.y);
}

} // namespace septet::opengl

#pragma once

#include <septet/engine/platform/renderer.hpp>

namespace septet::opengl {

/// An OpenGL context and its surface, made by a window library. The surface needs no depth or stencil buffer.
class IContext {
public:
    virtual ~IContext() = default;

    /// Called before each use of OpenGL, so it should be cheap if the context is already current. False on failure.
    virtual bool make_current() noexcept = 0;
    /// The size of the surface, in real pixels.
    virtual glm::ivec2 drawable_size() const = 0;
};

/// A renderer that keeps the window's picture in a render target, so that the window and other targets behave alike.
class IWindowRenderer : public IRenderer {
public:
    /// Copies the picture to the context's back buffer. Call it before swapping the buffers.
    virtual void copy_to_window() = 0;
};

/// The renderer keeps the context, and sets all OpenGL state. Use the renderer and its resources from one thread.
/// Throws if the context is older than OpenGL 3.3 or OpenGL ES 3.0.
std::unique_ptr<IWindowRenderer> create_renderer(std::shared_ptr<IContext> context);

} // namespace septet::opengl

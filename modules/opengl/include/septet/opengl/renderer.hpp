#pragma once

#include <septet/engine/platform/renderer.hpp>

namespace septet::opengl {

/// An OpenGL context and what it shows on, made by a window library. It needs no depth or stencil buffer of its own.
class IContext {
public:
    virtual ~IContext() = default;

    /// Called before each use, so it should be cheap if the context is current already. False if that fails.
    virtual bool make_current() noexcept = 0;
    /// In real pixels.
    virtual glm::ivec2 drawable_size() const = 0;
};

/// It keeps the window's picture in a target of its own, so that the window and other targets behave alike.
class IWindowRenderer : public IRenderer {
public:
    /// Copies the picture to the context's back buffer. Call it before swapping the buffers.
    virtual void copy_to_window() = 0;
};

/// The renderer keeps the context, and sets all of its state. Use it and its resources from one thread.
/// Throws if the context is older than OpenGL 3.3 or OpenGL ES 3.0.
std::unique_ptr<IWindowRenderer> create_renderer(std::shared_ptr<IContext> context);

} // namespace septet::opengl

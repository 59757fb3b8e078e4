#pragma once

#include "subsystem.hpp"

#include <septet/opengl/renderer.hpp>
#include <septet/sdl/window.hpp>

namespace septet::sdl {

/// An SDL window and its OpenGL context.
class Context final : public opengl::IContext {
public:
    /// An offscreen one is hidden, needs no display, and keeps its size.
    enum class Kind : std::uint8_t { visible, offscreen };

    Context(const WindowOptions& options, Kind kind);

    bool make_current() noexcept override;
    glm::ivec2 drawable_size() const override;

    glm::ivec2 window_size() const;
    SDL_Window* window() const { return window_.get(); }

private:
    bool create(const WindowOptions& options, SDL_GLprofile profile, int minor_version);

    std::optional<glm::ivec2> offscreen_size_;
    std::unique_ptr<Subsystem> video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<void, SDL_GL_DeleteContext> context_;
};

} // namespace septet::sdl

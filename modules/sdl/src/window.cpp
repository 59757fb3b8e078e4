#include "context.hpp"
#include "devices.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include <chrono>
#include <cstdio>
#include <thread>

namespace septet::sdl {
namespace {

class SdlWindow final : public IWindow {
public:
    SdlWindow(std::shared_ptr<Context> context, std::shared_ptr<opengl::IWindowRenderer> renderer, bool vsync)
        : context_(std::move(context)), renderer_(std::move(renderer)) {
        set_vsync(vsync);
    }

    glm::ivec2 size() const override { return context_->window_size(); }
    glm::ivec2 drawable_size() const override { return renderer_->size(); }
    void resize(glm::ivec2 size) override {
        if (in_browser) return;
        const glm::ivec2 allowed = glm::clamp(size, 1, Image::max_side);
        SDL_SetWindowSize(context_->window(), allowed.x, allowed.y);
    }
    void set_title(std::string_view title) override {
        SDL_SetWindowTitle(context_->window(), std::string(title).c_str());
    }

#ifdef __EMSCRIPTEN__ // The whole page, which has the touch controls and the messages too.
    bool fullscreen() const override { return EM_ASM_INT(return document.fullscreenElement != null) != 0; }
    void set_fullscreen(bool on) override { EM_ASM(Module.page.setFullscreen($0), on); }
#else
    bool fullscreen() const override { return (SDL_GetWindowFlags(context_->window()) & SDL_WINDOW_FULLSCREEN) != 0; }
    void set_fullscreen(bool on) override {
        SDL_SetWindowFullscreen(context_->window(), on ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
    }
#endif

    bool vsync() const override { return vsync_; }
    void set_vsync(bool on) override {
        vsync_ = on;
        if (!in_browser && context_->make_current()) SDL_GL_SetSwapInterval(on ? 1 : 0);
    }

    void set_relative_mouse(bool on) override { SDL_SetRelativeMouseMode(on ? SDL_TRUE : SDL_FALSE); }

    void set_cursor(const Cursor& cursor) override {
        constexpr std::array shapes{SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND, SDL_SYSTEM_CURSOR_IBEAM,
                                    SDL_SYSTEM_CURSOR_SIZEALL};
        Owned<SDL_Cursor, SDL_FreeCursor> made;
        if (Image image = cursor.image; image.pixels().empty()) {
            made.reset(SDL_CreateSystemCursor(shapes.at(static_cast<std::size_t>(cursor.shape))));
        } else {
            const glm::ivec2 size = image.size();
            const Owned<SDL_Surface, SDL_FreeSurface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
                image.pixels().data(), size.x, size.y, 32, 4 * size.x, SDL_PIXELFORMAT_RGBA32));
            const glm::ivec2 hotspot = glm::clamp(cursor.hotspot, glm::ivec2(0), size - 1);
            made.reset(SDL_CreateColorCursor(surface.get(), hotspot.x, hotspot.y));
        }
        SDL_SetCursor(made.get());
        cursor_ = std::move(made);
    }

    std::string clipboard() const override {
        const Owned<char, SDL_free> text(SDL_GetClipboardText());
        return text ? text.get() : "";
    }
    void set_clipboard(std::string_view text) override { SDL_SetClipboardText(std::string(text).c_str()); }

    void show_message(std::string_view title, std::string_view text) override {
        const std::string heading(title);
        const std::string body(text);
        if (SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_INFORMATION, heading.c_str(), body.c_str(), context_->window()) <
            0) {
            std::fprintf(stderr, "%s: %s\n", heading.c_str(), body.c_str());
        }
    }

    void present() override {
        renderer_->copy_to_window();
        SDL_GL_SwapWindow(context_->window());
        if (vsync_ && !in_browser) std::this_thread::sleep_until(presented_ + shortest_picture());
        presented_ = Clock::now();
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Swapping does not wait on every driver, nor for a hidden window, and the game would then keep a processor busy.
    /// This is well under the display's period, so that it never holds up a swap that does wait.
    std::chrono::microseconds shortest_picture() const {
        SDL_DisplayMode mode{};
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(context_->window()), &mode);
        return std::chrono::microseconds(750'000 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60));
    }

    std::shared_ptr<Context> context_;
    std::shared_ptr<opengl::IWindowRenderer> renderer_;
    Owned<SDL_Cursor, SDL_FreeCursor> cursor_;
    bool vsync_ = false;
    Clock::time_point presented_;
};

} // namespace

Display open_window(const WindowOptions& options) {
    const auto context = std::make_shared<Context>(options, Context::Kind::visible);
    const std::shared_ptr renderer = opengl::create_renderer(context);
    const auto window = std::make_shared<SdlWindow>(context, renderer, options.vsync);
    return {window, renderer, std::make_shared<Devices>(window)};
}

std::unique_ptr<IRenderer> create_offscreen_renderer(glm::ivec2 size) {
    return opengl::create_renderer(std::make_shared<Context>(WindowOptions{.size = size}, Context::Kind::offscreen));
}

} // namespace septet::sdl

#include "context.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

namespace septet::sdl {
namespace {

/// Sets one of SDL's hints for a while, whatever the environment says.
class ForcedHint {
public:
    ForcedHint(const char* name, const char* value) : name_(name) {
        SDL_SetHintWithPriority(name, value, SDL_HINT_OVERRIDE);
    }
    ForcedHint(const ForcedHint&) = delete;
    ForcedHint& operator=(const ForcedHint&) = delete;
    ~ForcedHint() { SDL_ResetHint(name_); }

private:
    const char* name_;
};

std::unique_ptr<Subsystem> start_offscreen_video() {
    if (in_browser) throw Error("a web build draws only in its page; take screenshots with another build");
    // Nothing polls for events, so SDL must not turn Ctrl+C into one.
    const ForcedHint signals(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    {
        const ForcedHint driver(SDL_HINT_VIDEODRIVER, "offscreen");
        auto video = std::make_unique<Subsystem>(SDL_INIT_VIDEO);
        if (video->running()) return video;
    }
    auto video = std::make_unique<Subsystem>(SDL_INIT_VIDEO);
    if (!video->running()) throw Error(fmt::format("cannot draw offscreen: {}", SDL_GetError()));
    return video;
}

std::unique_ptr<Subsystem> start_visible_video() {
    const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool chosen = asked != nullptr && *asked != '\0';
    if (!chosen && SDL_WasInit(SDL_INIT_VIDEO) != 0 && SDL_GetCurrentVideoDriver() == std::string_view("offscreen")) {
        throw Error("a window cannot open while an offscreen renderer exists; open the window first");
    }
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1"); // Sizes are in the desktop's units there too.
    std::optional<ForcedHint> drivers;
#ifdef __linux__
    // Wayland cannot work without this folder, and its library would print a complaint of its own.
    if (!chosen && SDL_getenv("XDG_RUNTIME_DIR") == nullptr) drivers.emplace(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
#endif
    auto video = std::make_unique<Subsystem>(SDL_INIT_VIDEO);
    if (chosen) {
        if (!video->running()) throw Error(fmt::format("no display: SDL_VIDEODRIVER: {}", SDL_GetError()));
        return video;
    }
    // With no display SDL falls back to a driver that shows nothing, and the game would run for ever unseen.
    const std::string_view driver = video->running() ? SDL_GetCurrentVideoDriver() : "dummy";
    if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
        throw Error("no display to open a window on; check DISPLAY, or run with --headless");
    }
    return video;
}

} // namespace

Context::Context(const WindowOptions& options, Kind kind) {
    if (glm::min(options.size.x, options.size.y) < 1 || glm::max(options.size.x, options.size.y) > Image::max_side) {
        throw Error(fmt::format("a window cannot be {} by {}; a side is from 1 to {}", options.size.x, options.size.y,
                                Image::max_side));
    }
    if (kind == Kind::offscreen) offscreen_size_ = options.size;
    video_ = offscreen_size_ ? start_offscreen_video() : start_visible_video();
    if ((in_browser || !create(options, SDL_GL_CONTEXT_PROFILE_CORE, 3)) &&
        !create(options, SDL_GL_CONTEXT_PROFILE_ES, 0)) {
        throw Error(fmt::format("the graphics driver gives neither OpenGL 3.3 nor OpenGL ES 3.0: {}", SDL_GetError()));
    }
}

bool Context::create(const WindowOptions& options, SDL_GLprofile profile, int minor_version) {
    window_.reset();
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, static_cast<int>(profile));
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    Uint32 flags = SDL_WINDOW_OPENGL;
    flags |= offscreen_size_ ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options.fullscreen && !in_browser) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    // The renderer keeps the picture, so an offscreen window needs no room for it.
    const glm::ivec2 size = offscreen_size_ ? glm::ivec2(16) : options.size;
    window_.reset(
        SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, flags));
    if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
    keep_drivers_loaded();
    return context_ != nullptr;
}

bool Context::make_current() noexcept {
    // SDL returns at once if it is current already.
    return SDL_GL_MakeCurrent(window_.get(), context_.get()) == 0;
}

glm::ivec2 Context::drawable_size() const {
    if (offscreen_size_) return *offscreen_size_;
    glm::ivec2 size{};
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return size;
}

glm::ivec2 Context::window_size() const {
    glm::ivec2 size{};
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    return size;
}

} // namespace septet::sdl

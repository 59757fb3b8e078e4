#pragma once

#include <septet/engine/assets/image.hpp>

#include <string>
#include <string_view>

namespace septet {

enum class CursorShape : std::uint8_t { arrow, hand, text, move };

/// The mouse pointer: `image`, or if that is empty, the system's cursor of that `shape`.
struct Cursor {
    CursorShape shape = CursorShape::arrow;
    Image image{};
    glm::ivec2 hotspot{}; ///< The pixel of the image that is at the mouse's position.
};

/// The game's window. What it reports is not recorded, so simulation that depends on it will not replay.
class IWindow {
public:
    virtual ~IWindow() = default;

    /// In the desktop's units.
    virtual glm::ivec2 size() const = 0;
    /// In real pixels, of which a high-DPI screen has more.
    virtual glm::ivec2 drawable_size() const = 0;
    virtual void resize(glm::ivec2 size) = 0;
    virtual void set_title(std::string_view title) = 0;
    virtual bool fullscreen() const = 0;
    virtual void set_fullscreen(bool on) = 0;
    virtual bool vsync() const = 0;
    virtual void set_vsync(bool on) = 0;
    /// Hides the pointer and keeps it in the window, for aiming by mouse motion.
    virtual void set_relative_mouse(bool on) = 0;
    virtual void set_cursor(const Cursor& /*cursor*/) {}
    virtual std::string clipboard() const = 0;
    virtual void set_clipboard(std::string_view text) = 0;
    /// Shows a message box and waits until it is closed.
    virtual void show_message(std::string_view title, std::string_view text) = 0;
    /// Shows what has been drawn.
    virtual void present() = 0;
};

} // namespace septet

#pragma once

#include <septet/engine/math/color.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet {

/// How a `Screen` is enlarged to the window. `whole` is integer scaling, as pixel art needs. `fit` enlarges by any
/// factor. `smooth` enlarges as `fit` does, and is for art that is not pixel art: textures are filtered, edges are
/// anti-aliased, and sprites move between pixels.
enum class Scaling : std::uint8_t { whole, fit, smooth };

/// Scene component: the resolution that a scene is laid out in, whatever the window's size, and how that is scaled to
/// the window.
struct Screen {
    glm::ivec2 size{320, 180}; ///< The width and height in the game's own pixels.
    /// `whole` enlarges by a whole number and `fit` by any factor; both keep textures sharp. `smooth` enlarges by any
    /// factor, filters textures and anti-aliases edges.
    Scaling scaling = Scaling::whole;
    /// The colour behind everything. If it is not opaque, the states underneath show through.
    Color background = Color::rgb(0x14121e);
    /// If set, `size` follows the window's aspect ratio, so that there are no black bars. `size` is then this, made up
    /// to three times as wide or as high, and the middle of the view stays where it is. The window's shape becomes
    /// input, and is recorded.
    std::optional<glm::ivec2> least_size{};

    /// A screen for smooth art at that resolution, which fills a window of any shape.
    static Screen smooth(glm::ivec2 size = {1280, 720}) {
        return {.size = size, .scaling = Scaling::smooth, .least_size = size};
    }
    /// The same screen with another background, as for a scene that is shown over this one.
    Screen with_background(Color color) const { return {size, scaling, color, least_size}; }
    /// Whether `size`, `scaling` and `least_size` all have their defaults.
    bool has_default_shape() const;
    /// What `size` should be in a window of that size.
    glm::ivec2 size_in(glm::vec2 window) const;
    /// The part of a drawable (the window, in its real pixels) that the screen covers, centred between black bars.
    IntRect viewport(glm::ivec2 drawable) const;
    /// Converts a point of the drawable to screen pixels.
    glm::vec2 from_drawable(glm::vec2 point, glm::ivec2 drawable) const;

    void visit(IVisitor& v);
};

/// Scene component: lets a 3D scene fill the window. In a real window, a `Screen` that still has its default size and
/// scaling then gets `fit` and a `least_size`, and so has no black bars. The change goes through `Input::fills_window`,
/// so that it replays.
struct FillWindow {
    bool wanted = false; ///< State that polygon writes from `Picture3D::fills_window`, once the scene has a `Visual`.
    /// State that the scene writes: the size that it last gave the `Screen`, to notice when the game sets another.
    std::optional<glm::ivec2> given_size{};
};

} // namespace septet

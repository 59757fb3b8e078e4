#pragma once

#include <septet/engine/math/color.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet {

/// `whole` enlarges by a whole number, as pixel art needs; `fit` by as much as there is room for. `smooth` fits too,
/// and is for art that is not pixel art: textures are filtered, edges are anti-aliased, and sprites move between
/// pixels.
enum class Scaling : std::uint8_t { whole, fit, smooth };

/// Scene component: the resolution that a scene draws in, whatever the window's size.
struct Screen {
    glm::ivec2 size{320, 180};
    Scaling scaling = Scaling::whole;
    /// Unless it is opaque, the states underneath show through.
    Color background = Color::rgb(0x14121e);
    /// If it is set, `size` follows the window's shape, so that there are no bars: it is this, or up to three times as
    /// wide or high. The window's shape is then input, and is recorded. The middle of the view stays where it is.
    std::optional<glm::ivec2> least_size{};

    /// For smooth art at that resolution, in a window of any shape.
    static Screen smooth(glm::ivec2 size = {1280, 720}) {
        return {.size = size, .scaling = Scaling::smooth, .least_size = size};
    }
    /// The same screen with another background, as for a scene that is shown over this one's.
    Screen with_background(Color color) const { return {size, scaling, color, least_size}; }
    /// Whether all but its background is as by default.
    bool has_default_shape() const;
    /// What `size` should be in a window of that size.
    glm::ivec2 size_in(glm::vec2 window) const;
    /// The part of a drawable that the screen covers, centred between bars.
    IntRect viewport(glm::ivec2 drawable) const;
    /// A point of the drawable in screen pixels.
    glm::vec2 from_drawable(glm::vec2 point, glm::ivec2 drawable) const;

    void visit(IVisitor& v);
};

/// Scene component, which a 3D scene sets. In a real window, a `Screen` that has been left at its default size and
/// scaling then gets `fit` and a `least_size`, and so has no bars. That happens by way of `Input::fills_window`.
struct FillWindow {
    bool wanted = false;
    std::optional<glm::ivec2> given_size{}; ///< Kept by the scene, to notice a size that the game sets later.
};

} // namespace septet

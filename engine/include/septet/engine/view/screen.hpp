#pragma once

#include <septet/engine/math/color.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet {

/// `whole` enlarges by a whole number, as pixel art needs; `fit` by as much as there is room for.
enum class Scaling : std::uint8_t { whole, fit };

/// Scene component: the fixed resolution that a scene draws in, whatever the window's size.
struct Screen {
    glm::ivec2 size{320, 180};
    Scaling scaling = Scaling::whole;
    /// Unless it is opaque, the states underneath show through.
    Color background = Color::rgb(0x14121e);

    /// The part of a drawable that the screen covers, centred between bars.
    IntRect viewport(glm::ivec2 drawable) const;
    /// A point of the drawable in screen pixels.
    glm::vec2 from_drawable(glm::vec2 point, glm::ivec2 drawable) const;

    void visit(IVisitor& v);
};

} // namespace septet

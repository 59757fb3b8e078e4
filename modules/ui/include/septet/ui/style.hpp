#pragma once

#include <septet/ui/text.hpp>
#include <septet/ui/theme.hpp>

namespace septet::ui {

/// How a widget or a box of widgets is sized, placed and shown. Lengths are in pixels of the `Screen`.
struct Style {
    /// Tells it from its neighbours as they come and go. Without one it goes by its label, or else by its place.
    std::string_view id{};

    float width = 0; ///< Zero fits the content.
    float height = 0;
    float grow = 0; ///< Its share of the room that is left along a row or a column.
    /// Where it goes in the room that it has. Without one it fills that, but on the screen itself it is centred.
    std::optional<Anchor> anchor{};
    glm::vec2 margin{};
    std::optional<glm::vec2> padding{}; ///< These two are the theme's by default.
    std::optional<float> gap{};         ///< Between its children. Below zero they overlap.

    std::optional<Color> color{}; ///< Of all text in it, or of its bar; an image's tint.
    std::optional<Color> background{};
    NineSlice picture{}; ///< In place of its background, which then tints it.
    float text_scale = 1;
    std::optional<Align> align{};
    bool markup = false;   ///< As `TextStyle::markup`, for its text and its tooltip.
    bool translate = true; ///< Turn it off for what a player has typed.

    // These move it with all that it holds, and leave its neighbours where they are.
    glm::vec2 offset{};
    float rotation = 0; ///< In radians, clockwise.
    float scale = 1;
    Anchor pivot = Anchor::center;
    float opacity = 1;
    /// Seconds in which it glides to a new place, size, rotation, scale, opacity or background.
    float tween = 0;
    bool raised = false; ///< It is drawn over its neighbours.
    bool clip = false;   ///< What sticks out of it is cut off.

    bool enabled = true; ///< Also for all that it holds.
    bool focus = false;  ///< It takes the focus when it appears.
    std::string_view tooltip{};
};

} // namespace septet::ui

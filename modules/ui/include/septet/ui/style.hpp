#pragma once

#include <septet/ui/text.hpp>
#include <septet/ui/theme.hpp>

namespace septet::ui {

/// How a widget or a box of widgets is sized, placed and shown. Lengths are in pixels of the `Screen`.
struct Style {
    /// Identifies the widget among its siblings, so that it keeps its focus and tween as they come and go. With no id,
    /// a widget is identified by its label, or else by its position.
    std::string_view id{};

    float width = 0; ///< Zero fits the content.
    float height = 0;
    float grow = 0; ///< The widget's share of the spare room along a row or a column.
    /// Where the widget goes in the room that it is given. With no anchor it fills that room, except directly on the
    /// screen, where it is centred unless it grows.
    std::optional<Anchor> anchor{};
    glm::vec2 margin{};
    std::optional<glm::vec2> padding{}; ///< `padding` and `gap` have defaults that suit the kind of widget.
    std::optional<float> gap{};         ///< Between the children. With a gap below zero they overlap.

    std::optional<Color> color{}; ///< Of all text in the widget, of a bar's fill, or an image's tint.
    std::optional<Color> background{};
    NineSlice picture{}; ///< Drawn in place of the background, which then tints it.
    float text_scale = 1;
    std::optional<Align> align{};
    bool markup = false;   ///< As `TextStyle::markup`, for the widget's text and tooltip.
    bool translate = true; ///< Whether the text goes through `translate`. Turn it off for typed text.

    // These transform the widget with its children, and do not affect the layout of its siblings.
    glm::vec2 offset{};
    float rotation = 0; ///< In radians, clockwise.
    float scale = 1;
    Anchor pivot = Anchor::center;
    float opacity = 1;
    /// Seconds in which the widget animates to a new position, size, rotation, scale, opacity or background.
    float tween = 0;
    bool raised = false; ///< Whether the widget is drawn over its siblings.
    bool clip = false;   ///< Whether children are cut off at the widget's edge.

    bool enabled = true; ///< Disabling a box also disables its children.
    bool focus = false;  ///< Whether the widget takes the focus when it appears.
    std::string_view tooltip{};
};

} // namespace septet::ui

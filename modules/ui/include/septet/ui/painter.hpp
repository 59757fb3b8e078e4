#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/ui/text.hpp>
#include <septet/ui/theme.hpp>

#include <limits>

namespace septet::ui {

/// The layers of interfaces, dialogue and menus. All are above `layers::ui`, which is for a HUD.
inline constexpr int gui_layer = layers::ui + 100;
inline constexpr int dialogue_layer = layers::ui + 200;
inline constexpr int menu_layer = layers::ui + 400;

enum class Arrow : std::uint8_t { left, right, up, down };

/// Which of a layout's letters to draw.
struct TextPart {
    int first_line = 0; ///< This line is drawn at the top of the text's box.
    int lines = std::numeric_limits<int>::max();
    int characters = std::numeric_limits<int>::max(); ///< Counted from the start of the whole text.
};

/// Draws text, panels, bars and hearts with the theme's look. Make a painter in a Render pass. Later calls draw on top
/// of earlier ones.
///
///     ui::Painter paint(scene, context);
///     paint.text("Score 120", paint.at(ui::Anchor::top_right, {4, 4}), {.anchor = ui::Anchor::top_right});
class Painter {
public:
    Painter(const Scene& scene, RenderContext& context,
            const DrawOrder& order = {.layer = layers::ui, .space = Space::screen});

    const Theme& theme() const { return theme_; }
    const DrawOrder& order() const { return order_; }
    void set_depth(float depth) { order_.depth = depth; }
    /// The whole screen, for `place`.
    Rect screen() const { return {{}, context_.screen().size}; }
    /// That point of the screen, moved inwards by `margin`.
    glm::vec2 at(Anchor anchor, glm::vec2 margin = {}) const { return place({}, anchor, screen(), margin).position; }

    /// Gives the box that the text takes up.
    Rect text(std::string_view text, glm::vec2 at, const TextStyle& style = {});
    Rect text(const TextLayout& layout, glm::vec2 at, const TextPart& part = {});

    /// A box with cut corners, or on a smooth screen with rounded corners. A border needs an opaque fill.
    void box(const Rect& box, Color fill, std::optional<Color> border = {});
    void panel(const Rect& box);
    void panel(const Rect& box, const NineSlice& picture, Color tint = {});
    /// A progress bar, filled from the left by `fraction`, from 0 to 1. It looks empty only at 0, and full only at 1.
    void bar(const Rect& box, float fraction, Color color);
    /// `filled` of `total` hearts, rounded up to quarters, in rows of ten. Gives the box that they take up.
    Rect hearts(glm::vec2 at, float filled, int total, Anchor anchor = Anchor::top_left);
    /// The size of the box that `total` hearts take up.
    glm::vec2 hearts_size(int total) const;
    /// A small triangle, like a menu's cursor.
    void arrow(glm::vec2 center, Arrow direction, Color color, Edge edge = Edge::dropped);
    void fill(const Rect& box, Color color);
    /// A texture, or a part of it, at its own size times `scale`. Gives the box that it takes up.
    Rect image(const Texture& texture, glm::vec2 at, Anchor anchor = Anchor::top_left, const IntRect& source = {},
               float scale = 1);

private:
    glm::vec2 corner(glm::vec2 at, glm::vec2 size, Anchor anchor) const;
    void frame(const Rect& box, Color color);

    const Scene& scene_;
    RenderContext& context_;
    const Theme& theme_;
    DrawOrder order_;
    bool smooth_;
    float unit_;
    glm::vec2 line_; ///< The thickness of a thin line: whole pixels of the window, so that every side has the same.
};

} // namespace septet::ui

#pragma once

#include <septet/engine/data/storage.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/ui/font.hpp>

#include <map>
#include <vector>

namespace septet {
class Scene;
}

namespace septet::ui {

/// A picture for boxes of any size: its corners keep their size, and its sides and middle stretch.
struct NineSlice {
    Asset<Texture> texture{};
    int border = 4;   ///< The width of the corners, in pixels.
    IntRect source{}; ///< Empty is the whole texture.

    void visit(IVisitor& v);
};

/// A picture that markup puts among the letters: `{icon:coin}`.
struct Icon {
    Asset<Texture> texture{};
    IntRect source{}; ///< Empty is the whole texture.

    void visit(IVisitor& v);
};

/// A picture for the mouse pointer. It is enlarged as much as the screen is.
struct CursorPicture {
    Asset<Texture> texture{};
    glm::ivec2 hotspot{}; ///< The pixel of the picture that is at the pointer's position.
    IntRect source{};     ///< Empty is the whole texture.

    void visit(IVisitor& v);
};

/// The mouse cursors. A cursor with no picture falls back to `arrow`, and `arrow` to the system's cursor.
struct Cursors {
    CursorPicture arrow{};
    CursorPicture hand{}; ///< Over what can be clicked.
    CursorPicture text{}; ///< Over a text field.
    CursorPicture move{}; ///< While something is dragged.

    void visit(IVisitor& v);
};

/// Session data: the look and sounds of all text, panels, menus, interfaces and dialogue. Change it through
/// `scene.session<ui::Theme>()`. A picture that is left empty is replaced by the built-in look, in the theme's colours.
struct Theme {
    static constexpr Storage storage = Storage::transient;

    /// The default font of all text. If it is empty, the built-in font that suits the screen is used.
    Asset<Font> font{};
    /// Tried in order for each character that a text's own font lacks. The built-in font comes last.
    std::vector<Asset<Font>> fallback_fonts{};
    /// The pictures that markup such as `{icon:coin}` puts in a text, by name.
    std::map<std::string, Icon, std::less<>> icons{};
    Color text = Color::rgb(0xf4ecd8);   ///< The colour of plain text.
    Color accent = Color::rgb(0xffcf5c); ///< The colour of titles, the selected item and its cursor.
    Color muted = Color::rgb(0x8a86a8);  ///< The colour of disabled items and of hints.
    Color shadow = Color::rgb(0x0e0c18); ///< The colour of the edges of text, panels, bars and hearts.
    Color fill = Color::rgb(0x221f3a);   ///< The colour of the inside of the built-in panel.
    Color frame = Color::rgb(0x9a93c4);  ///< The colour of the line round the built-in panel.
    Color health = Color::rgb(0xe8455a); ///< The colour of the built-in hearts, and a `Bar`'s default.
    /// A nine-slice picture in place of the built-in panel.
    NineSlice panel{};
    /// The room between a panel's edge and its text, in units of `ui::unit_of`.
    float padding = 8;
    /// Five pictures side by side: a heart that is empty, and one, two, three and four quarters full.
    Asset<Texture> hearts{};
    /// Played when the cursor of a menu or the focus of an interface moves. Silent by default.
    SoundRequest move_sound{};
    SoundRequest confirm_sound{}; ///< Played when an item is chosen or a widget is used. Silent by default.
    SoundRequest cancel_sound{};  ///< Played when a menu or a dialog is cancelled. Silent by default.
    NineSlice button{};           ///< A nine-slice picture for buttons.
    NineSlice field{};            ///< A nine-slice picture for text fields and drop-downs.
    float corner = 3;             ///< The radius of corners on a smooth screen, in units of `ui::unit_of`.
    /// Pictures for the mouse cursor: `arrow`, and over widgets `hand`, `text` and `move`. Each has a `texture`, a
    /// `source` and a `hotspot`, and is enlarged as much as the screen is.
    Cursors cursors{};

    void visit(IVisitor& v);
};

/// The unit of length of the built-in look, in pixels of the `Screen`. It is 1, but on a smooth screen it is the
/// screen's height divided by 360, rounded, and at least 1.
float unit_of(const Scene& scene);

} // namespace septet::ui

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
    glm::ivec2 hotspot{}; ///< The pixel that points.
    IntRect source{};     ///< Empty is the whole texture.

    void visit(IVisitor& v);
};

/// One that is empty is the `arrow`; if that is empty too, the system's own.
struct Cursors {
    CursorPicture arrow{};
    CursorPicture hand{}; ///< Over what can be clicked.
    CursorPicture text{};
    CursorPicture move{}; ///< While something is dragged.

    void visit(IVisitor& v);
};

/// Session data: how all text, panels, menus and dialogue look and sound. `scene.session<ui::Theme>().accent = ...`.
/// An asset that is left empty is the built-in one, drawn in these colours.
struct Theme {
    static constexpr Storage storage = Storage::transient;

    Asset<Font> font{};
    /// Tried in order for each character that a text's own font lacks. The built-in font comes last.
    std::vector<Asset<Font>> fallback_fonts{};
    std::map<std::string, Icon, std::less<>> icons{};
    Color text = Color::rgb(0xf4ecd8);
    Color accent = Color::rgb(0xffcf5c); ///< Titles, the chosen item and its cursor.
    Color muted = Color::rgb(0x8a86a8);  ///< What cannot be chosen, and hints.
    Color shadow = Color::rgb(0x0e0c18); ///< The edges of text, panels, bars and hearts.
    Color fill = Color::rgb(0x221f3a);   ///< The inside of a panel.
    Color frame = Color::rgb(0x9a93c4);  ///< The line round a panel.
    Color health = Color::rgb(0xe8455a);
    NineSlice panel{};
    float padding = 8; ///< Units between a panel's edge and its text.
    /// Five pictures side by side: a heart that is empty, and one, two, three and four quarters full.
    Asset<Texture> hearts{};
    /// Menus play these. One with no sound is silent.
    SoundRequest move_sound{};
    SoundRequest confirm_sound{};
    SoundRequest cancel_sound{};
    NineSlice button{};
    NineSlice field{}; ///< Of text fields and drop-downs.
    float corner = 3;  ///< The radius of corners on a smooth screen, in units.
    Cursors cursors{};

    void visit(IVisitor& v);
};

/// The length in which the built-in look is measured: a pixel, but on a smooth screen one for each 360 of its height.
float unit_of(const Scene& scene);

} // namespace septet::ui

#pragma once

#include <septet/engine/data/storage.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/ui/font.hpp>

#include <map>
#include <vector>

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
    float padding = 8; ///< Pixels between a panel's edge and its text.
    /// Five pictures side by side: a heart that is empty, and one, two, three and four quarters full.
    Asset<Texture> hearts{};
    /// Menus play these. One with no sound is silent.
    SoundRequest move_sound{};
    SoundRequest confirm_sound{};
    SoundRequest cancel_sound{};

    void visit(IVisitor& v);
};

} // namespace septet::ui

#pragma once

#include <span>
#include <string_view>

// The drawings of the built-in font.
namespace septet::ui {

/// Glyphs side by side, with a space between them. The first row is the top of a capital, the seventh stands on the
/// baseline, and two more may hang below.
struct GlyphStrip {
    std::u32string_view codes;
    std::string_view art;
};

/// The letters that the font also has with a combining mark.
struct Accented {
    char32_t mark;
    std::u32string_view bases;
};

std::span<const GlyphStrip> glyph_strips();
/// Two rows each.
GlyphStrip mark_strip();
std::span<const Accented> accented_letters();

} // namespace septet::ui

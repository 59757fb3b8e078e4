#pragma once

#include <septet/ui/font.hpp>

namespace septet::ui {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// One way of making glyphs. The functions are those of `Font`.
class Font::Face {
public:
    virtual ~Face() = default;

    virtual float line_height() const = 0;
    virtual float advance(char32_t code, char32_t next) = 0;
    virtual bool covers(char32_t code) const = 0;
    virtual Glyph glyph(char32_t code, int detail) = 0;
};

} // namespace septet::ui

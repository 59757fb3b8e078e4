#include "unicode.hpp"

#include "pixel_glyphs.hpp"

namespace septet::ui {
namespace {

bool within(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}

bool is_ideographic(char32_t code) {
    return within(code, 0x2E80, 0x9FFF) || within(code, 0xF900, 0xFAFF) || within(code, 0xFF00, 0xFFEF) ||
           within(code, 0x20000, 0x3FFFF);
}

bool among(char32_t code, std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
}

} // namespace

bool extends_character(char32_t code) {
    if (code < 0x300) return false;
    return code <= 0x36F || within(code, 0x1AB0, 0x1AFF) || within(code, 0x1DC0, 0x1DFF) ||
           within(code, 0x200C, 0x200D) || within(code, 0x20D0, 0x20FF) || within(code, 0x3099, 0x309A) ||
           within(code, 0xFE00, 0xFE0F) || within(code, 0xFE20, 0xFE2F) || within(code, 0x1F3FB, 0x1F3FF);
}

bool is_invisible(char32_t code) {
    return code < 0x20 || within(code, 0x7F, 0x9F) || code == 0xAD || within(code, 0x200B, 0x200F) ||
           within(code, 0xFE00, 0xFE0F) || code == 0xFEFF;
}

bool may_break_between(char32_t before, char32_t after) {
    if (is_ideographic(before) || is_ideographic(after)) {
        return !among(after, U"、。，．！？：；）」』】〉》ーっゃゅょッャュョ…,.!?)") &&
               !among(before, U"（「『【〈《(");
    }
    return among(before, U"-–—") && after >= U'A' && !among(after, U"–—’”");
}

char32_t composed(char32_t base, char32_t mark) {
    for (const Accented& letters : accented_letters()) {
        const std::size_t at = letters.bases.find(base);
        if (letters.mark == mark && at != std::u32string_view::npos) return letters.whole[at];
    }
    return 0;
}

} // namespace septet::ui

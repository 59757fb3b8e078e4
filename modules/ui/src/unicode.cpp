#include "unicode.hpp"

#include "font_face.hpp"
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

char32_t take_code_point(std::string_view& text) {
    const char32_t lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (!within(lead, 0xC2, 0xF4)) return replacement_character;

    const unsigned more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    // The second byte's range rules out overlong forms, surrogates and all that is past U+10FFFF.
    char32_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    char32_t high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    char32_t code = lead & (0x3FU >> more);
    for (unsigned i = 0; i < more; ++i) {
        const char32_t byte = text.empty() ? 0 : static_cast<unsigned char>(text.front());
        if (!within(byte, low, high)) return replacement_character;
        text.remove_prefix(1);
        code = code << 6U | (byte & 0x3FU);
        low = 0x80;
        high = 0xBF;
    }
    return code;
}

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

#include "unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <string_view>
#include <utility>

namespace septet::ui {
namespace {

const utf8proc_property_t& property_of(char32_t code) {
    return *utf8proc_get_property(static_cast<std::int32_t>(code));
}

/// Of a script with no spaces between its words. Korean is as wide, but has them.
bool is_ideographic(char32_t code) {
    const utf8proc_property_t& property = property_of(code);
    const bool korean = property.boundclass >= UTF8PROC_BOUNDCLASS_L && property.boundclass <= UTF8PROC_BOUNDCLASS_LVT;
    return !korean && (property.charwidth == 2 || property.decomp_type == UTF8PROC_DECOMP_TYPE_NARROW);
}

bool among(char32_t code, std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
}

} // namespace

bool Clusters::extended_by(char32_t code) {
    const auto next = static_cast<std::int32_t>(code);
    return !utf8proc_grapheme_break_stateful(std::exchange(previous_, next), next, &state_);
}

bool is_invisible(char32_t code) {
    return property_of(code).ignorable != 0 || property_of(code).category == UTF8PROC_CATEGORY_CC;
}

bool may_break_between(char32_t before, char32_t after) {
    if (!is_ideographic(before) && !is_ideographic(after))
        return among(before, U"-–—") && after >= U'A' && !among(after, U"–—’”");
    const auto left = property_of(before).category;
    const auto right = property_of(after).category;
    const bool opens = left == UTF8PROC_CATEGORY_PS || left == UTF8PROC_CATEGORY_PI;
    const bool closes = right == UTF8PROC_CATEGORY_PE || right == UTF8PROC_CATEGORY_PF || right == UTF8PROC_CATEGORY_PO;
    return !opens && !closes && !among(after, U"ーっゃゅょッャュョ");
}

char32_t composed(char32_t base, char32_t mark) {
    std::array codes{static_cast<std::int32_t>(base), static_cast<std::int32_t>(mark)};
    return utf8proc_normalize_utf32(codes.data(), 2, UTF8PROC_COMPOSE) == 1 ? static_cast<char32_t>(codes[0]) : 0;
}

} // namespace septet::ui

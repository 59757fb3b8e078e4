#include "unicode.hpp"

#include <fribidi.h>
#include <unilbrk.h>
#include <uniwbrk.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace septet::ui {
namespace {

/// These make a conjunct of two consonants. utf8proc before 2.9 ends a cluster after them.
constexpr std::u32string_view viramas = U"\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0CCD\u0D4D\u1039\u17D2";
/// Thai's and Lao's vowels that are letters, written before their consonant or after it.
constexpr std::u32string_view leading_vowels = U"เแโใไເແໂໃໄ";
constexpr std::u32string_view following_vowels = U"ะาๅๆະາໆ";

const utf8proc_property_t& property_of(char32_t code) {
    return *utf8proc_get_property(static_cast<std::int32_t>(code));
}

bool among(char32_t code, std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
}

/// An icon stays with its number, Korean breaks only at its spaces, and a soft hyphen is no break, since none is drawn.
bool breaks_as_letter(char32_t code) {
    if (code < U'\u00AD') return false;
    const auto kind = property_of(code).boundclass;
    return code == icon_code || code == U'\u00AD' || (kind >= UTF8PROC_BOUNDCLASS_L && kind <= UTF8PROC_BOUNDCLASS_LVT);
}

/// libunistring tells of a break before each code, and this module of one after it.
template <class Search> std::vector<bool> find_breaks(std::u32string_view codes, Search search, char is_break) {
    const std::vector<std::uint32_t> text(codes.begin(), codes.end());
    std::string answers(codes.size(), '\0');
    search(text.data(), text.size(), answers.data());
    std::vector<bool> breaks(codes.size(), true);
    for (std::size_t i = 1; i < codes.size(); ++i) breaks[i - 1] = answers[i] == is_break;
    return breaks;
}

} // namespace

bool ClusterBreaks::extended_by(char32_t code) {
    const char32_t previous = std::exchange(previous_, code);
    if (previous < 0x80 && code < 0x80) {
        state_ = 0;
        return previous == U'\r' && code == U'\n';
    }
    const bool extends = !utf8proc_grapheme_break_stateful(static_cast<std::int32_t>(previous),
                                                           static_cast<std::int32_t>(code), &state_);
    const bool conjunct =
        virama_ != 0 && code / 128 == virama_ / 128 && property_of(code).category == UTF8PROC_CATEGORY_LO;
    if (among(code, viramas)) {
        virama_ = code;
    } else if (!extends || code == U'\u200C') {
        virama_ = 0;
    }
    return extends || conjunct;
}

std::vector<bool> line_breaks(std::u32string_view codes) {
    std::u32string tailored(codes);
    std::ranges::replace_if(tailored, breaks_as_letter, U'a');
    const auto search = [](const std::uint32_t* text, std::size_t size, char* answers) {
        u32_possible_linebreaks(text, size, "UTF-8", answers);
        for (std::size_t i = size; i-- > 1;) {
            if (answers[i - 1] == UC_BREAK_MANDATORY)
                answers[i] = UC_BREAK_POSSIBLE; // which it tells of on the line's end
        }
    };
    return find_breaks(tailored, search, UC_BREAK_POSSIBLE);
}

std::vector<bool> word_breaks(std::u32string_view codes) {
    return find_breaks(codes, u32_wordbreaks, 1);
}

bool is_invisible(char32_t code) {
    if (code < 0x7F) return code < U' ';
    return property_of(code).ignorable != 0 || property_of(code).category == UTF8PROC_CATEGORY_CC;
}

bool is_small_letter(char32_t code) {
    return property_of(code).category == UTF8PROC_CATEGORY_LL;
}

bool is_part_of_word(char32_t code) {
    const auto category = property_of(code).category;
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) || category == UTF8PROC_CATEGORY_SO;
}

bool cling_together(char32_t before, char32_t after) {
    const auto left = property_of(before).category;
    const auto right = property_of(after).category;
    const bool opens = left == UTF8PROC_CATEGORY_PS || left == UTF8PROC_CATEGORY_PI;
    const bool closes = right == UTF8PROC_CATEGORY_PE || right == UTF8PROC_CATEGORY_PF || right == UTF8PROC_CATEGORY_PO;
    return opens || closes || among(before, leading_vowels) || among(after, following_vowels);
}

char32_t composed(char32_t base, char32_t mark) {
    std::array codes{static_cast<std::int32_t>(base), static_cast<std::int32_t>(mark)};
    return utf8proc_normalize_utf32(codes.data(), 2, UTF8PROC_COMPOSE) == 1 ? static_cast<char32_t>(codes[0]) : 0;
}

char32_t mirrored(char32_t code) {
    FriBidiChar mirror = code;
    fribidi_get_mirror_char(code, &mirror);
    return mirror;
}

} // namespace septet::ui

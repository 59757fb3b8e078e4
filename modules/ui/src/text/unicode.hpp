#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace septet::ui {

/// Stands for an icon in a text.
inline constexpr char32_t icon_code = U'\uFFFC';

/// Finds where the characters that a reader sees, Unicode's grapheme clusters, begin.
class ClusterBreaks {
public:
    /// Whether the text's next code is part of the character before it, as a combining mark or a skin tone is.
    bool extended_by(char32_t code);

private:
    char32_t previous_ = 0;
    char32_t virama_ = 0; ///< The sign that joins the next consonant to this cluster, if there is one.
    std::int32_t state_ = 0;
};

/// For each code, whether a line may break after it.
std::vector<bool> line_breaks(std::u32string_view codes);
/// For each code, whether a word, or what stands between words, ends after it.
std::vector<bool> word_breaks(std::u32string_view codes);

/// Whether it has no picture and no width.
bool is_invisible(char32_t code);
bool is_small_letter(char32_t code);
/// Whether it is neither a space nor punctuation.
bool is_part_of_word(char32_t code);
/// Whether the two belong on one line even in a word that has to be broken, as a letter and a full stop do.
bool cling_together(char32_t before, char32_t after);
/// The one code that stands for a letter and a mark, or 0.
char32_t composed(char32_t base, char32_t mark);
/// What right-to-left text shows for it: `)` for `(`.
char32_t mirrored(char32_t code);

} // namespace septet::ui

#pragma once

#include <cstdint>

namespace septet::ui {

/// Finds where the characters that a reader sees, Unicode's grapheme clusters, begin.
class Clusters {
public:
    /// Whether the text's next code is part of the character before it, as a combining mark or a skin tone is.
    bool extended_by(char32_t code);

private:
    std::int32_t previous_ = 0;
    std::int32_t state_ = 0;
};

/// Whether it has no picture and no width.
bool is_invisible(char32_t code);
/// Whether a line may break between the two, besides at a space.
bool may_break_between(char32_t before, char32_t after);
/// The one code that stands for a letter and a mark, or 0.
char32_t composed(char32_t base, char32_t mark);

} // namespace septet::ui

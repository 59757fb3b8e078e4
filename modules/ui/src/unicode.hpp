#pragma once

namespace septet::ui {

/// Whether it is part of the character before it: a combining mark, a joiner, a variation selector or a skin tone.
bool extends_character(char32_t code);
/// Whether it has no picture and no width.
bool is_invisible(char32_t code);
/// Whether a line may break between the two, besides at a space.
bool may_break_between(char32_t before, char32_t after);
/// The one Latin letter that stands for a letter and a mark, or 0.
char32_t composed(char32_t base, char32_t mark);

} // namespace septet::ui

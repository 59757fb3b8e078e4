#pragma once

#include "shaped_text.hpp"

#include <septet/ui/text.hpp>

namespace septet::ui {

/// Breaks the text that was shaped from `source` into lines, and fills in the layout with them, ordered and aligned.
void place_lines(const ShapedText& text, std::string_view source, TextLayout& layout);

} // namespace septet::ui

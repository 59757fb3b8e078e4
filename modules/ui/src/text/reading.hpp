#pragma once

#include "shaped_text.hpp"

#include <septet/ui/text.hpp>

namespace septet::ui {

/// Splits UTF-8 into clusters, follows its markup, and chooses a font for each cluster. The fallback fonts that it
/// tries go into the layout.
void read_clusters(const Scene& scene, std::string_view text, TextLayout& layout, ShapedText& shaped);

} // namespace septet::ui

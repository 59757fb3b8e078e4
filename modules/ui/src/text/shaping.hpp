#pragma once

#include "shaped_text.hpp"

#include <septet/ui/text.hpp>

namespace septet::ui {

/// Finds the clusters' directions and where lines may start, drops the invisible clusters, and has the fonts measure
/// the rest. An icon gets a width and no glyph.
void shape_clusters(const Scene& scene, const TextLayout& layout, ShapedText& text);

} // namespace septet::ui

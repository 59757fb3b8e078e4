#pragma once

#include "shaped_text.hpp"

#include <span>

// Unicode's bidirectional algorithm.
namespace septet::ui {

/// Gives each cluster its level. A paragraph has the direction of its first letter.
void resolve_directions(ShapedText& text);
/// The indices of a line's clusters from left to right.
std::vector<int> visual_order(std::span<const Cluster> line);

} // namespace septet::ui

#pragma once

#include <septet/engine/levels/tile_grid.hpp>

#include <span>

// The shapes that editors draw, turned into what TileGrid can hold.
namespace septet::maps {

using Outline = std::vector<glm::vec2>;

/// Clockwise from the top left.
Outline corners_of(const Rect& box);
/// A box whose corners are quarters of an ellipse with those radii.
Outline rounded(const Rect& box, glm::vec2 radii);
/// About the origin, clockwise on screen.
glm::vec2 turned(glm::vec2 point, float radians);

/// Boxes that fill a polygon: exactly if its sides lie along the axes, or else in thin strips.
std::vector<Rect> fill_with_boxes(const Outline& polygon);
/// Boxes along an open line, a pixel thick.
std::vector<Rect> trace_with_boxes(const Outline& line);

/// These two work in a tile of size 1. A polygon is a slope if it stands on the whole bottom edge, and its top is one
/// line from side to side that is not level.
std::optional<Slope> slope_of(const Outline& polygon);
Outline outline_of(const Slope& slope);

} // namespace septet::maps

#pragma once

#include "strokes.hpp"

#include <map>

namespace septet::ui {

/// The drawings of the smooth font, each with an origin of its own across.
std::map<char32_t, std::vector<Stroke>> smooth_drawings();

} // namespace septet::ui

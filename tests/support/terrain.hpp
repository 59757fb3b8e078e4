#pragma once

#include <septet/engine/levels/tile_grid.hpp>

#include <string>
#include <vector>

namespace septet::test {

inline Terrain terrain_for(char mark) {
    switch (mark) {
    case '#': return {.solid = true};
    case '-': return {.one_way = true};
    case 'H': return {.ladder = true};
    case '/': return {.slope = Slope{0, 1}};
    case '`': return {.slope = Slope{1, 0}};
    case 'a': return {.slope = Slope{0, 0.5F}};
    case 'b': return {.slope = Slope{0.5F, 1}};
    case '|': return {.boxes = {{{7, 0}, {1, 16}}}};
    case 'I': return {.solid = true, .surface = Surface::ice};
    case '~': return {.surface = Surface::water};
    case 'O': return {.surface = Surface::pit};
    case '^': return {.damage = 1};
    default: return {};
    }
}

/// Cells of 16 pixels, one a character: `#` wall, `-` one-way, `H` ladder, `/` and a backquote slopes, `ab` a gentle
/// slope, `|` a wall one pixel thick, `I` ice, `~` water, `O` pit, `^` spikes.
inline TileGrid grid_of(const std::vector<std::string>& rows) {
    TileGrid grid({{0, 0}, {rows.front().size(), rows.size()}}, {16, 16});
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) grid.set({x, y}, terrain_for(rows[y][x]));
    }
    return grid;
}

} // namespace septet::test

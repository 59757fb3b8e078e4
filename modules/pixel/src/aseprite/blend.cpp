// Aseprite's layer blend modes, as its default "new" blending works them out. Each rounding step is the editor's, so
// that a sprite has the same bytes as its export.

#include "aseprite/document.hpp"

#include <algorithm>
#include <cmath>

namespace septet::pixel::ase {
namespace {

/// `255 * part / whole`, rounded and at most 255, where nothing of nothing is nothing.
int share(int part, int whole) {
    if (part == 0) return 0;
    return part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

int screen(int back, int source) {
    return back + source - scaled(back, source);
}

int hard_light(int back, int source) {
    return source < 128 ? scaled(back, 2 * source) : screen(back, 2 * source - 255);
}

int soft_light(double back, double source) {
    const double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    const double light =
        source <= 0.5 ? back - (1 - 2 * source) * back * (1 - back) : back + (2 * source - 1) * (lifted - back);
    return static_cast<int>(std::lround(light * 255));
}

int blend_channel(int back, int source, BlendMode mode) {
    switch (mode) {
    case BlendMode::multiply: return scaled(back, source);
    case BlendMode::screen: return screen(back, source);
    case BlendMode::overlay: return hard_light(source, back);
    case BlendMode::darken: return std::min(back, source);
    case BlendMode::lighten: return std::max(back, source);
    case BlendMode::color_dodge: return share(back, 255 - source);
    case BlendMode::color_burn: return 255 - share(255 - back, source);
    case BlendMode::hard_light: return hard_light(back, source);
    case BlendMode::soft_light: return soft_light(back / 255.0, source / 255.0);
    case BlendMode::difference: return std::abs(back - source);
    case BlendMode::exclusion: return back + source - 2 * scaled(back, source);
    case BlendMode::addition: return std::min(back + source, 255);
    case BlendMode::subtract: return std::max(back - source, 0);
    case BlendMode::divide: return share(back, source);
    default: return source;
    }
}

/// Red, green and blue from 0 to 1.
using Shade = glm::vec<3, double>;

double darkest(Shade c) {
    return std::min({c.r, c.g, c.b});
}

double brightest(Shade c) {
    return std::max({c.r, c.g, c.b});
}

double luminosity_of(Shade c) {
    return 0.3 * c.r + 0.59 * c.g + 0.11 * c.b;
}

Shade with_luminosity_of(Shade c, Shade model) {
    c += luminosity_of(model) - luminosity_of(c);
    const double grey = luminosity_of(c);
    const double low = darkest(c);
    const double high = brightest(c);
    if (low < 0 && low < grey) c = grey + (c - grey) * grey / (grey - low);
    if (high > 1 && high > grey) c = grey + (c - grey) * (1 - grey) / (high - grey);
    return c;
}

Shade with_saturation_of(Shade c, Shade model) {
    const double range = brightest(c) - darkest(c);
    return range > 0 ? (c - darkest(c)) * (brightest(model) - darkest(model)) / range : Shade(0);
}

glm::ivec3 blend_colors(glm::ivec3 back, glm::ivec3 source, BlendMode mode) {
    const Shade below = Shade(back) / 255.0;
    const Shade above = Shade(source) / 255.0;
    switch (mode) { // the first four round down
    case BlendMode::hue: return with_luminosity_of(with_saturation_of(above, below), below) * 255.0;
    case BlendMode::saturation: return with_luminosity_of(with_saturation_of(below, above), below) * 255.0;
    case BlendMode::color: return with_luminosity_of(above, below) * 255.0;
    case BlendMode::luminosity: return with_luminosity_of(below, above) * 255.0;
    default:
        return {blend_channel(back.r, source.r, mode), blend_channel(back.g, source.g, mode),
                blend_channel(back.b, source.b, mode)};
    }
}

glm::ivec3 moved_towards(glm::ivec3 from, glm::ivec3 to, int amount) {
    const glm::ivec3 way = to - from;
    return from + glm::ivec3(scaled(way.r, amount), scaled(way.g, amount), scaled(way.b, amount));
}

} // namespace

int scaled(int value, int amount) {
    const int product = value * amount + 128;
    return (product + (product >> 8)) >> 8;
}

Color blend(Color backdrop, Color source, int opacity, BlendMode mode) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    const int cover = scaled(source.a, opacity);
    if (cover == 0) return backdrop;
    if (backdrop.a == 0 || (cover == 255 && mode == BlendMode::normal))
        return {source.r, source.g, source.b, byte(cover)};

    const glm::ivec3 back(backdrop.r, backdrop.g, backdrop.b);
    const glm::ivec3 front(source.r, source.g, source.b);
    const int alpha = cover + backdrop.a - scaled(backdrop.a, cover);
    const auto laid_over = [&](glm::ivec3 color) { return back + (color - back) * cover / alpha; };
    glm::ivec3 result = laid_over(front);
    if (mode != BlendMode::normal) {
        // The mode counts twice over: as far as there is a backdrop, and then as far as the two overlap.
        const glm::ivec3 blended = laid_over(blend_colors(back, front, mode));
        result = moved_towards(moved_towards(result, blended, backdrop.a), blended, scaled(backdrop.a, cover));
    }
    return {byte(result.r), byte(result.g), byte(result.b), byte(alpha)};
}

} // namespace septet::pixel::ase

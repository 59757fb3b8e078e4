// Aseprite's layer blend modes, which but for the last three are those of "Compositing and Blending Level 1".

#include "aseprite/document.hpp"

#include <algorithm>
#include <cmath>

namespace septet::pixel::ase {
namespace {

float hard_light(float back, float source) {
    return source <= 0.5F ? 2 * back * source : 1 - 2 * (1 - back) * (1 - source);
}

float soft_light(float back, float source) {
    if (source <= 0.5F) return back - (1 - 2 * source) * back * (1 - back);
    const float lifted = back <= 0.25F ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    return back + (2 * source - 1) * (lifted - back);
}

/// `part / whole`, at most 1, where nothing of nothing is nothing.
float share(float part, float whole) {
    if (part <= 0) return 0;
    return part >= whole ? 1 : part / whole;
}

float blend_channel(float back, float source, BlendMode mode) {
    switch (mode) {
    case BlendMode::multiply: return back * source;
    case BlendMode::screen: return back + source - back * source;
    case BlendMode::overlay: return hard_light(source, back);
    case BlendMode::darken: return std::min(back, source);
    case BlendMode::lighten: return std::max(back, source);
    case BlendMode::color_dodge: return share(back, 1 - source);
    case BlendMode::color_burn: return 1 - share(1 - back, source);
    case BlendMode::hard_light: return hard_light(back, source);
    case BlendMode::soft_light: return soft_light(back, source);
    case BlendMode::difference: return std::abs(back - source);
    case BlendMode::exclusion: return back + source - 2 * back * source;
    case BlendMode::addition: return std::min(back + source, 1.0F);
    case BlendMode::subtract: return std::max(back - source, 0.0F);
    case BlendMode::divide: return share(back, source);
    default: return source;
    }
}

float darkest(glm::vec3 c) {
    return std::min({c.r, c.g, c.b});
}

float brightest(glm::vec3 c) {
    return std::max({c.r, c.g, c.b});
}

float luminosity_of(glm::vec3 c) {
    return glm::dot(c, {0.3F, 0.59F, 0.11F});
}

glm::vec3 with_luminosity_of(glm::vec3 c, glm::vec3 model) {
    const float wanted = luminosity_of(model);
    c += wanted - luminosity_of(c);
    if (const float low = darkest(c); low < 0) return wanted + (c - wanted) * share(wanted, wanted - low);
    if (const float high = brightest(c); high > 1) return wanted + (c - wanted) * share(1 - wanted, high - wanted);
    return c;
}

glm::vec3 with_saturation_of(glm::vec3 c, glm::vec3 model) {
    const float range = brightest(c) - darkest(c);
    return range > 0 ? (c - darkest(c)) * ((brightest(model) - darkest(model)) / range) : glm::vec3(0);
}

glm::vec3 blend_colors(glm::vec3 back, glm::vec3 source, BlendMode mode) {
    switch (mode) {
    case BlendMode::hue: return with_luminosity_of(with_saturation_of(source, back), back);
    case BlendMode::saturation: return with_luminosity_of(with_saturation_of(back, source), back);
    case BlendMode::color: return with_luminosity_of(source, back);
    case BlendMode::luminosity: return with_luminosity_of(back, source);
    default:
        return {blend_channel(back.r, source.r, mode), blend_channel(back.g, source.g, mode),
                blend_channel(back.b, source.b, mode)};
    }
}

} // namespace

Color blend(Color backdrop, Color source, float opacity, BlendMode mode) {
    if (source.a == 0 || opacity == 0) return backdrop;
    if (opacity == 1 && (backdrop.a == 0 || (source.a == 255 && mode == BlendMode::normal))) return source;

    const glm::vec4 back = backdrop.to_floats();
    const glm::vec4 front = source.to_floats();
    const float cover = front.a * opacity;
    const float alpha = cover + back.a * (1 - cover);
    const glm::vec3 mixed = glm::mix(glm::vec3(front), blend_colors(glm::vec3(back), glm::vec3(front), mode), back.a);
    return Color::from_floats(glm::vec4(glm::mix(glm::vec3(back), mixed, cover / alpha), alpha));
}

} // namespace septet::pixel::ase

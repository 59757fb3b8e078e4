#pragma once

#include <septet/polygon/particles.hpp>

namespace duel {

/// A style whose dots glow, start hot, and shrink and fade.
inline septet::polygon::ParticleStyle3D sparks(septet::polygon::ParticleStyle3D style) {
    style.end_color = style.color.faded(0.35F);
    style.color = mix(style.color, septet::colors::white.faded(style.color.to_floats().a), 0.15F);
    style.end_scale = 0.2F;
    style.blend = septet::Blend::add;
    return style;
}

} // namespace duel

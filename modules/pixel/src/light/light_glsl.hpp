#pragma once

#include <string_view>

// Adds lights to the light map. These may be defined before the fragment stage:
//   HARD, SOFT  the lights have a run in the `ShadowMap`
//   DIRECTED    each is weighed by the direction towards it, as `LightMap::directions` says
//   BANDED      it falls off in steps
namespace septet::pixel::light_glsl {

/// An instance's matrix carries its light, by columns.
inline constexpr std::string_view vertex = R"(
in vec2 a_position;
in mat4 a_model;
uniform mat4 u_transform;
out vec2 v_from_light; // in ranges
flat out vec4 v_color; // and the height, in ranges
flat out vec4 v_cone;  // its middle, and a factor and an addend that turn a cosine into its strength
flat out vec4 v_run;   // the start in the shadow map, the texels of a side, and half the softness in sides

void main() {
    v_from_light = a_position;
    v_color = a_model[1];
    v_cone = a_model[2];
    v_run = a_model[3];
    gl_Position = u_transform * vec4(a_model[0].xy + a_position * a_model[0].z, 0.0, 1.0);
}
)";

inline constexpr std::string_view fragment = R"(
in vec2 v_from_light;
flat in vec4 v_color;
flat in vec4 v_cone;
flat in vec4 v_run;
uniform sampler2D u_texture0;
uniform vec2 u_axis;
uniform vec2 u_grid; // where the light map starts among the world's pixels
uniform float u_bands;
out vec4 color;

// From 0 to 1, in a pattern that stays on the world.
float dither() {
    vec2 pixel = floor(gl_FragCoord.xy + u_grid);
    vec2 fine = mod(pixel, 2.0);
    vec2 coarse = mod(floor(pixel * 0.5), 2.0);
    return (4.0 * mod(2.0 * fine.x + 3.0 * fine.y, 4.0) + mod(2.0 * coarse.x + 3.0 * coarse.y, 4.0) + 0.5) / 16.0;
}

float reaches(float around, float depth) {
    vec4 bytes = texelFetch(u_texture0, ivec2(v_run.x + min(around, 3.9999) * v_run.z, v_run.y), 0);
    vec2 limits = bytes.xz * (65280.0 / 65535.0) + bytes.yw * (255.0 / 65535.0);
    return clamp((limits.y - depth) / max(limits.y - limits.x, 1e-4), 0.0, 1.0);
}

void main() {
    vec2 v = v_from_light;
    float squared = dot(v, v);
    float strength = max(1.0 - squared, 0.0);
    strength *= strength * clamp(dot(v, v_cone.xy) * inversesqrt(squared + 1e-9) * v_cone.z + v_cone.w, 0.0, 1.0);

#if defined(HARD) || defined(SOFT)
    bool level = abs(v.x) >= abs(v.y);
    vec2 turned = level ? v : vec2(v.y, -v.x);
    float depth = max(abs(turned.x), 1e-6);
    float around = (level ? 0.5 : 1.5) + (turned.x < 0.0 ? 2.0 - 0.5 * turned.y / depth : 0.5 * turned.y / depth);
#ifdef HARD
    strength *= reaches(around, depth);
#else
    float sum = 0.0;
    float first = dither() / 3.0 - 1.0;
    for (int i = 0; i < 6; ++i) sum += reaches(mod(around + (first + float(i) / 3.0) * v_run.w, 4.0), depth);
    strength *= sum / 6.0;
#endif
#endif

#ifdef BANDED
    strength = floor(strength * u_bands + 0.3 + 0.4 * dither()) / u_bands;
#endif
#ifdef DIRECTED
    strength *= 0.5 - 0.5 * dot(v, u_axis) * inversesqrt(squared + v_color.a * v_color.a + 1e-9);
#endif
    color = vec4(v_color.rgb * strength, 1.0);
}
)";

} // namespace septet::pixel::light_glsl

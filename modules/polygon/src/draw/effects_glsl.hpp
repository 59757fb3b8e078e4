#pragma once

#include <string_view>

// A post effect's fragment stage is `head`, its own text, and `tail`.
namespace septet::polygon::effects_glsl {

inline constexpr std::string_view head = R"(
uniform sampler2D u_texture0;
uniform sampler2D u_texture1;
uniform vec2 u_pixel;
uniform float u_time;
uniform float u_strength;
uniform vec3 septet_lens; // nearest, farthest, and whether it is flat

vec4 picture(vec2 uv) {
    return textureLod(u_texture0, uv, 0.0);
}

float depth(vec2 uv) {
    float z = textureLod(u_texture1, uv, 0.0).r;
    return septet_lens.z > 0.0 ? mix(septet_lens.x, septet_lens.y, z)
                               : septet_lens.x * septet_lens.y / mix(septet_lens.y, septet_lens.x, z);
}
#line 1
)";

inline constexpr std::string_view tail = R"(
in vec2 v_uv;
out vec4 septet_color;
void main() { septet_color = effect(v_uv); }
)";

/// Finds the way that an edge runs from the brightness at the pixel's corners, and blurs along it.
inline constexpr std::string_view anti_aliasing = R"(
float brightness(vec4 c) {
    return dot(c, vec4(0.25, 0.5, 0.1, 0.15));
}

vec4 effect(vec2 uv) {
    vec2 corner = 0.5 * u_pixel;
    vec4 corners = vec4(brightness(picture(uv - corner)), brightness(picture(uv + vec2(corner.x, -corner.y))),
                        brightness(picture(uv + vec2(-corner.x, corner.y))), brightness(picture(uv + corner)));
    vec2 along = vec2(dot(corners, vec4(1.0, 1.0, -1.0, -1.0)), dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)));
    float contrast = length(along);
    along /= max(contrast, 1e-5);
    // The nearer an edge is to level or upright, the longer its steps are.
    float stretch = min(0.42 / max(min(abs(along.x), abs(along.y)), 1e-3), 1.6);
    vec2 reach = along * u_pixel * stretch * clamp(contrast * 25.0 - 0.3, 0.0, 1.0) * u_strength;
    return 0.5 * (picture(uv + reach) + picture(uv - reach));
}
)";

inline constexpr std::string_view vignette = R"(
vec4 effect(vec2 uv) {
    vec4 color = picture(uv);
    return vec4(color.rgb * max(1.0 - 0.45 * u_strength * smoothstep(0.3, 0.75, length(uv - 0.5)), 0.0), color.a);
}
)";

/// Adds the glow, which `brightest` and `blur` have made at a quarter of the size.
inline constexpr std::string_view bloom = R"(
uniform sampler2D u_texture2;

vec4 effect(vec2 uv) {
    vec4 color = picture(uv);
    vec3 glow = min(textureLod(u_texture2, uv, 0.0).rgb * 0.6 * u_strength, 1.0);
    return vec4(color.rgb + glow * (1.0 - color.rgb), color.a);
}
)";

inline constexpr std::string_view greyscale = R"(
vec4 effect(vec2 uv) {
    vec4 color = picture(uv);
    return vec4(mix(color.rgb, vec3(dot(color.rgb, vec3(0.299, 0.587, 0.114))), min(u_strength, 1.0)), color.a);
}
)";

inline constexpr std::string_view brightest = R"(
vec3 bright(vec2 uv) {
    vec3 c = picture(uv).rgb;
    return c * smoothstep(0.92, 1.0, max(c.r, max(c.g, c.b)));
}

vec4 effect(vec2 uv) {
    vec2 other = vec2(u_pixel.x, -u_pixel.y);
    return vec4(0.25 * (bright(uv + u_pixel) + bright(uv - u_pixel) + bright(uv + other) + bright(uv - other)), 1.0);
}
)";

inline constexpr std::string_view blur = R"(
uniform vec2 u_step;

vec4 effect(vec2 uv) {
    return 0.2 * picture(uv) + 0.2 * (picture(uv + u_step) + picture(uv - u_step)) +
           0.135 * (picture(uv + 2.2 * u_step) + picture(uv - 2.2 * u_step)) +
           0.065 * (picture(uv + 3.5 * u_step) + picture(uv - 3.5 * u_step));
}
)";

inline constexpr std::string_view smooth_copy = R"(
vec4 effect(vec2 uv) {
    return picture(uv);
}
)";

inline constexpr std::string_view blocky_copy = R"(
vec4 effect(vec2 uv) {
    return picture((floor(uv / u_pixel) + 0.5) * u_pixel);
}
)";

} // namespace septet::polygon::effects_glsl

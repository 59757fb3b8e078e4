#pragma once

#include <string_view>

// A post effect's fragment stage is `head`, its own text, and `tail`.
namespace septet::detail::effects_glsl {

inline constexpr std::string_view head = R"(
uniform sampler2D u_texture0;
uniform sampler2D u_texture1;
uniform vec2 u_pixel;
uniform vec2 u_screen;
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
uniform vec3 u_color;

vec4 effect(vec2 uv) {
    vec4 color = picture(uv);
    float share = min(0.45 * u_strength * smoothstep(0.3, 0.75, length(uv - 0.5)), 1.0);
    return vec4(mix(color.rgb, u_color * color.a, share), color.a);
}
)";

/// Adds the glow, which `brightest` and `blur_along` have made at a quarter of the size.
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

/// The table has a square for each amount of blue, in which red grows to the right and green downwards.
inline constexpr std::string_view grading = R"(
uniform sampler2D u_texture3;
uniform float u_brightness;
uniform float u_contrast;
uniform float u_saturation;
uniform vec3 u_tint;

vec3 looked_up(vec3 c) {
    int side = textureSize(u_texture3, 0).y;
    if (side < 2) return c;
    vec3 place = c * float(side - 1);
    ivec3 first = min(ivec3(place), side - 2);
    vec3 share = place - vec3(first);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 8; ++i) {
        ivec3 corner = ivec3(i & 1, i >> 1 & 1, i >> 2);
        vec3 weight = mix(1.0 - share, share, vec3(corner));
        ivec3 at = first + corner;
        sum += weight.x * weight.y * weight.z * texelFetch(u_texture3, ivec2(at.x + at.z * side, at.y), 0).rgb;
    }
    return sum;
}

vec4 effect(vec2 uv) {
    vec4 color = picture(uv);
    vec3 c = (color.rgb / max(color.a, 1e-4) * u_brightness - 0.5) * u_contrast + 0.5;
    c = mix(vec3(dot(c, vec3(0.299, 0.587, 0.114))), c, u_saturation) * u_tint;
    return vec4(mix(color.rgb, looked_up(clamp(c, 0.0, 1.0)) * color.a, min(u_strength, 1.0)), color.a);
}
)";

/// The small picture is already soft, so a weak blur is a mix with the sharp one.
inline constexpr std::string_view blur = R"(
uniform sampler2D u_texture2;

vec4 effect(vec2 uv) {
    return mix(picture(uv), textureLod(u_texture2, uv, 0.0), min(u_strength * 3.0, 1.0));
}
)";

inline constexpr std::string_view crt = R"(
uniform float u_curve;
uniform float u_lines;

vec4 effect(vec2 uv) {
    float strength = min(u_strength, 1.0);
    vec2 from_middle = 2.0 * uv - 1.0;
    from_middle *= 1.0 + u_curve * strength * from_middle.yx * from_middle.yx;
    vec2 at = 0.5 + 0.5 * from_middle;
    vec2 fringe = vec2(0.3 * strength / u_screen.x, 0.0);
    vec4 color = picture(at);
    color.r = picture(at + fringe).r;
    color.b = picture(at - fringe).b;
    // A line to each row of the screen, but none finer than three pixels, which would shimmer.
    float rows = min(u_screen.y, 1.0 / (3.0 * u_pixel.y));
    color.rgb *= 1.0 + u_lines * strength * (-0.15 - 0.5 * cos(at.y * rows * 6.2831853));
    vec2 inside = clamp((1.0 - abs(from_middle)) / (2.0 * u_pixel) + 0.5, 0.0, 1.0);
    return vec4(color.rgb * inside.x * inside.y, color.a);
}
)";

inline constexpr std::string_view brightest = R"(
uniform float u_threshold;

vec4 bright(vec2 uv) {
    vec4 c = picture(uv);
    return u_threshold < 0.0 ? c : c * smoothstep(min(u_threshold, 0.999), 1.0, max(c.r, max(c.g, c.b)));
}

vec4 effect(vec2 uv) {
    vec2 other = vec2(u_pixel.x, -u_pixel.y);
    return 0.25 * (bright(uv + u_pixel) + bright(uv - u_pixel) + bright(uv + other) + bright(uv - other));
}
)";

inline constexpr std::string_view blur_along = R"(
uniform vec2 u_step;

vec4 effect(vec2 uv) {
    return 0.2 * picture(uv) + 0.2 * (picture(uv + u_step) + picture(uv - u_step)) +
           0.135 * (picture(uv + 2.2 * u_step) + picture(uv - 2.2 * u_step)) +
           0.065 * (picture(uv + 3.5 * u_step) + picture(uv - 3.5 * u_step));
}
)";

/// The start of an HDR picture's bloom. One very bright pixel would flicker, so there is a ceiling.
inline constexpr std::string_view light_above = R"(
uniform float u_threshold;

vec3 above(vec2 uv) {
    vec3 light = picture(uv).rgb;
    float brightest = max(max(light.r, light.g), max(light.b, 1e-4));
    return light * clamp(brightest - u_threshold, 0.0, 64.0) / brightest;
}

vec4 effect(vec2 uv) {
    vec2 other = vec2(u_pixel.x, -u_pixel.y);
    vec3 sum = above(uv + u_pixel) + above(uv - u_pixel) + above(uv + other) + above(uv - other);
    return vec4(sum * 0.25 * u_strength, 0.0);
}
)";

/// With no alpha, it adds to what is there.
inline constexpr std::string_view spread_light = R"(
vec4 effect(vec2 uv) {
    vec2 one = 0.75 * u_pixel;
    vec2 other = vec2(one.x, -one.y);
    return vec4(0.25 * (picture(uv + one) + picture(uv - one) + picture(uv + other) + picture(uv - other)).rgb, 0.0);
}
)";

/// `filmic` is Hable's curve, and `aces` is Hill's fit; both are scaled so that middle grey stays about where it is.
inline constexpr std::string_view tone_curves = R"(
vec3 septet_to_srgb(vec3 c) {
    return mix(c * 12.92, 1.055 * pow(max(c, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

vec3 septet_tone_mapped(vec3 light, int kind) {
    if (kind == 0) {
        const float knee = 0.8;
        vec3 over = max(light - knee, 0.0);
        return min(light, knee) + over * (1.0 - knee) / (over + (1.0 - knee));
    }
    if (kind == 2) {
        vec3 x = light * 3.4;
        light = ((x * (0.15 * x + 0.05) + 0.004) / (x * (0.15 * x + 0.5) + 0.06) - 0.0666667) * 1.15;
    }
    if (kind == 3) {
        vec3 x = light * mat3(0.59719, 0.35458, 0.04823, 0.076, 0.90834, 0.01566, 0.0284, 0.13383, 0.83777) * 1.5;
        x = (x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.432951) + 0.238081);
        light = x * mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);
    }
    return clamp(light, 0.0, 1.0);
}
)";

/// Comes after `tone_curves`. A little noise hides the bands of eight bits.
inline constexpr std::string_view tone_mapping = R"(
uniform sampler2D u_texture2;
uniform int u_tone_mapping;

vec4 effect(vec2 uv) {
    vec4 color = picture(uv);
    float alpha = clamp(color.a, 0.0, 1.0);
    float cover = alpha > 0.002 ? alpha : 1.0;
    vec3 light = max(color.rgb / cover + textureLod(u_texture2, uv, 0.0).rgb * u_strength, 0.0);
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4((septet_to_srgb(septet_tone_mapped(light, u_tone_mapping)) + grain / 270.0) * cover, alpha);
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

} // namespace septet::detail::effects_glsl

#pragma once

#include <string_view>

// The program of quads and shapes that are more than a texture times a colour. Its fragment stage is `head`, a
// `Shading`'s text or `plain`, and `tail`. These may be defined before it:
//   FRAME    the shader needs to know where it is in its quad
//   SMOOTH   the quad has been grown by a pixel on each side, over which its edge fades
//   LIT      it takes the light map
//   NORMALS  and a normal map
namespace septet::detail::sprite_glsl {

inline constexpr std::string_view vertex = R"(
in vec2 a_position;
in vec2 a_uv;
in vec4 a_color;
in vec4 a_flash;
uniform mat4 u_transform;
uniform vec4 septet_to_world;
out vec2 v_uv;
out vec2 v_corner;
out vec2 v_world;
out vec4 v_color;
flat out vec4 v_flash;

void main() {
    v_uv = a_uv;
    v_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    v_world = septet_to_world.xy + a_position * septet_to_world.zw;
    v_color = a_color;
    v_flash = a_flash;
    gl_Position = u_transform * vec4(a_position, 0.0, 1.0);
}
)";

inline constexpr std::string_view head = R"(
in vec2 v_uv;
in vec2 v_corner;
in vec2 v_world;
in vec4 v_color;
flat in vec4 v_flash;
uniform sampler2D u_texture0;
uniform float u_time;
uniform vec2 u_screen;
uniform vec2 septet_alpha; // x: whether the texture is premultiplied; y: whether the result must be
const float u_strength = 1.0;
vec2 u_pixel;
vec2 septet_at;     // this pixel's place in the quad
vec2 septet_span;   // the quad's size in the texture
vec2 septet_margin; // nearer to its edge, filtering would reach its neighbours in an atlas
vec4 septet_slope;  // of v_uv

vec4 septet_sample(sampler2D from, vec2 uv) {
#ifdef FRAME
    vec2 inside = clamp(uv, septet_margin, 1.0 - septet_margin);
    return textureGrad(from, v_uv + (inside - septet_at) * septet_span, septet_slope.xy, septet_slope.zw);
#else
    return texture(from, v_uv);
#endif
}

vec4 picture(vec2 uv) {
    vec4 texel = septet_sample(u_texture0, uv);
    texel.rgb *= mix(texel.a, 1.0, septet_alpha.x);
    return uv == clamp(uv, 0.0, 1.0) ? texel : vec4(0.0);
}

vec2 world_position() {
    return v_world;
}
)";

inline constexpr std::string_view plain = R"(
vec4 effect(vec2 uv) {
    return picture(uv);
}
)";

inline constexpr std::string_view tail = R"(
uniform sampler2D u_texture1; // the light map
uniform sampler2D u_texture2; // the normal map
uniform sampler2D u_texture3; // where the light comes from
uniform vec4 septet_to_light;
uniform float septet_glow;
out vec4 septet_color;

void main() {
    float cover = 1.0;
    septet_at = vec2(0.5);
#ifdef FRAME
    vec2 across = vec2(dFdx(v_corner.x), dFdy(v_corner.x));
    vec2 down = vec2(dFdx(v_corner.y), dFdy(v_corner.y));
    vec2 pixels = 1.0 / vec2(length(across), length(down));
    septet_slope = vec4(dFdx(v_uv), dFdy(v_uv));
    vec2 uv_a_pixel = vec2(length(septet_slope.xz), length(septet_slope.yw));
    vec2 texels_a_pixel = max(uv_a_pixel * vec2(textureSize(u_texture0, 0)), 1e-9);
    septet_at = v_corner;
    septet_margin = vec2(0.0);
#ifdef SMOOTH
    vec2 before = v_corner * pixels - 1.0;
    vec2 covered = clamp(before + 0.5, 0.0, 1.0) + clamp((1.0 - v_corner) * pixels - 0.5, 0.0, 1.0) - 1.0;
    cover = max(covered.x, 0.0) * max(covered.y, 0.0);
    pixels = max(pixels - 2.0, 1e-3);
    septet_at = before / pixels;
    septet_margin = min(max(0.5 / texels_a_pixel, min(0.5 * texels_a_pixel, 1.5)) / pixels, 0.5);
#endif
    septet_span = uv_a_pixel * pixels;
    u_pixel = 1.0 / (texels_a_pixel * pixels);
#endif
    vec2 uv = clamp(septet_at, 0.0, 1.0);
    vec4 color = effect(uv);

    vec3 light = vec3(1.0);
#ifdef LIT
    vec2 in_light = (v_world - septet_to_light.xy) * septet_to_light.zw;
    light = 2.0 * texture(u_texture1, in_light).rgb;
#ifdef NORMALS
    vec3 normal = normalize(septet_sample(u_texture2, uv).rgb - 128.0 / 255.0);
    vec2 lean = normal.x * normalize(across) - normal.y * normalize(down);
    vec3 from_right = 4.0 * texture(u_texture3, in_light * vec2(1.0, 0.5)).rgb - light;
    vec3 from_below = 4.0 * texture(u_texture3, in_light * vec2(1.0, 0.5) + vec2(0.0, 0.5)).rgb - light;
    light = max(light * normal.z + 1.25 * (from_right * lean.x + from_below * lean.y), 0.0);
#endif
#endif
    vec3 tinted = mix(color.rgb * v_color.rgb, v_flash.rgb * color.a, v_flash.a) * max(light, septet_glow);
    float opacity = v_color.a * cover;
    septet_color = vec4(tinted * mix(1.0 / max(color.a, 1e-4), opacity, septet_alpha.y), color.a * opacity);
}
)";

} // namespace septet::detail::sprite_glsl

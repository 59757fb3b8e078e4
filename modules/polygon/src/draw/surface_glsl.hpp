#pragma once

#include <string_view>

// A stage of the surface shader is `shader_head`, `common`, a material's text, and its main part. The fragment stage's
// main part is `fragment_inputs`, `lighting_glsl` and `fragment_main`.
namespace septet::polygon::surface_glsl {

inline constexpr std::string_view shared_with_sky = R"(
vec3 to_linear(vec3 c) {
    return mix(c / 12.92, pow(max(c + 0.055, 0.0) / 1.055, vec3(2.4)), step(0.04045, c));
}

vec2 septet_panorama_place(vec3 way) {
    return vec2(atan(way.x, 1e-9 - way.z) / 6.2831853 + 0.5, acos(clamp(way.y, -1.0, 1.0)) / 3.1415927);
}

// Linear light as the picture keeps it.
vec3 septet_stored(vec3 light) {
#ifdef HDR_TARGET
    return clamp(light, 0.0, 4096.0);
#else
    return septet_to_srgb(septet_tone_mapped(light, TONE_MAPPING));
#endif
}
)";

inline constexpr std::string_view common = R"(
struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 color;
    vec3 local;
    vec3 origin;
};
struct Surface {
    vec3 color;
    float alpha;
    vec3 normal;
    vec3 emissive;
    float roughness;
    float metallic;
    vec3 position;
    vec2 uv;
    float occlusion;
};
uniform float u_time;
uniform vec3 u_eye;
uniform sampler2D u_texture0;
// Colour; emissive and tile; roughness, metallic and cutoff; a billboard's source; how much the textures count for
// normal, occlusion, roughness and metallic; and which take the second coordinates.
uniform vec4 septet_finish[6];
)";

inline constexpr std::string_view vertex_main = R"(
in vec3 a_position;
in vec3 a_normal;
in vec2 a_uv;
in vec4 a_color;
in vec4 a_tint;
in vec4 a_flash;
in mat4 a_model;
uniform mat4 u_transform;
out vec3 v_position;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_color;
flat out vec4 v_flash;
flat out float v_opacity;
#ifdef SKINNED
in vec4 a_joints;
in vec4 a_weights;
uniform vec4 septet_joints[MOST_JOINTS * 3]; // the rows of each matrix

vec4 septet_joint_row(int row) {
    ivec4 at = ivec4(a_joints) * 3 + row;
    return septet_joints[at.x] * a_weights.x + septet_joints[at.y] * a_weights.y +
           septet_joints[at.z] * a_weights.z + septet_joints[at.w] * a_weights.w;
}
#endif
#ifdef TILED
out vec3 v_local;
out vec3 v_local_normal;
#endif
#ifdef NORMAL_TEXTURE
flat out float v_side;
#endif
#ifdef SECOND_UVS
in vec2 a_uv2;
out vec2 v_uv2;
#endif
#ifdef OUTLINE
uniform vec4 septet_outline[3]; // colour; the step in clip space, copies and pull; the eye as a homogeneous point
#endif

void main() {
    mat4 model = a_model;
#ifdef SKINNED
    model *= transpose(mat4(septet_joint_row(0), septet_joint_row(1), septet_joint_row(2), vec4(0.0, 0.0, 0.0, 1.0)));
#endif
    // Cofactors keep a normal upright under any scale, and agree with the winding of a mirrored triangle.
    mat3 cofactors = mat3(cross(model[1].xyz, model[2].xyz), cross(model[2].xyz, model[0].xyz),
                          cross(model[0].xyz, model[1].xyz));
    float side = dot(cofactors[0], model[0].xyz) < 0.0 ? -1.0 : 1.0;
    Vertex v = Vertex((model * vec4(a_position, 1.0)).xyz, normalize(cofactors * a_normal) * side, a_uv,
                      vec4(to_linear(a_color.rgb) * to_linear(a_tint.rgb), a_color.a) * septet_finish[0], a_position,
                      a_model[3].xyz);
#ifdef BILLBOARD
    v.normal = vec3(0.0, 1.0, 0.0);
    v.uv = septet_finish[3].xy + a_uv * septet_finish[3].zw;
#endif
#ifdef HAS_VERTEX
    vertex(v);
#endif
#ifdef TILED
    v_local = a_position * vec3(length(model[0].xyz), length(model[1].xyz), length(model[2].xyz)) / septet_finish[1].w;
    v_local_normal = a_normal;
#endif
#ifdef NORMAL_TEXTURE
    v_side = side;
#endif
#ifdef SECOND_UVS
    v_uv2 = a_uv2;
#endif
    v_position = v.position;
    v_normal = v.normal * side;
    v_uv = v.uv;
    v_color = v.color;
    v_flash = a_flash;
    v_opacity = a_tint.a;
    gl_Position = u_transform * vec4(v.position, 1.0);
#ifdef OUTLINE
    // Copies go round in a ring, a little nearer to the eye so that the ground does not hide the lowest.
    vec3 to_eye = normalize(septet_outline[2].xyz - v.position * septet_outline[2].w);
    gl_Position = u_transform * vec4(v.position + to_eye * septet_outline[1].w * gl_Position.w, 1.0);
    float angle = 6.2831853 * float(gl_InstanceID) / septet_outline[1].z;
    gl_Position.xy += vec2(cos(angle), sin(angle)) * septet_outline[1].xy * gl_Position.w;
#endif
}
)";

inline constexpr std::string_view fragment_inputs = R"(
in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_color;
flat in vec4 v_flash;
flat in float v_opacity;
#ifdef TILED
in vec3 v_local;
in vec3 v_local_normal;
#endif
uniform sampler2D u_texture2;
uniform sampler2D u_texture3;
uniform sampler2D u_texture4;
uniform sampler2D u_texture5;
uniform vec4 septet_outline[3];
// To the sun; its light; from above, and the ambient intensity; from below; fog's colour; fog's start and 1 / length.
uniform vec4 septet_light[6];
out vec4 septet_color;
)";

inline constexpr std::string_view fragment_main = R"(
#ifdef SECOND_UVS
in vec2 v_uv2;
#define septet_uv(s, slot) mix(s.uv, v_uv2, septet_finish[5].slot)
#else
#define septet_uv(s, slot) s.uv
#endif

#ifdef NORMAL_TEXTURE
flat in float v_side; // -1 if the mesh is mirrored

// The tangents come from how the place and the coordinates change across the screen, so a mesh needs none of its own.
vec3 septet_bumped(vec3 normal, vec2 uv) {
    vec3 bump = texture(u_texture3, uv).rgb * 2.0 - 1.0;
    bump.xy *= septet_finish[4].x * (gl_FrontFacing ? v_side : -v_side);
    mat2x3 place = mat2x3(dFdx(v_position), dFdy(v_position));
    vec2 across = dFdx(uv);
    vec2 along = dFdy(uv);
    float turn = sign(across.x * along.y - across.y * along.x);
    vec3 right = place * vec2(along.y, -across.y) * turn;
    vec3 up = place * vec2(along.x, -across.x) * turn;
    right -= normal * dot(normal, right);
    right *= inversesqrt(max(dot(right, right), 1e-36));
    vec3 upright = cross(normal, right);
    return normalize(right * bump.x + upright * sign(dot(upright, up)) * bump.y + normal * max(bump.z, 0.01));
}
#endif

void main() {
    vec3 face = normalize(gl_FrontFacing ? v_normal : -v_normal);
    Surface s = Surface(v_color.rgb, v_color.a, face, septet_finish[1].rgb, septet_finish[2].x, septet_finish[2].y,
                        v_position, v_uv, 1.0);
#ifdef TILED
    vec3 lean = abs(v_local_normal);
    s.uv = lean.y >= max(lean.x, lean.z) ? v_local.xz
           : lean.x > lean.z             ? vec2(-v_local.z * sign(v_local_normal.x), -v_local.y)
                                         : vec2(v_local.x * sign(v_local_normal.z), -v_local.y);
#endif
#ifdef TEXTURED
    vec4 texel = texture(u_texture0, s.uv);
    s.color *= to_linear(texel.rgb);
    s.alpha *= texel.a;
#endif
#ifdef EMISSIVE_TEXTURE
    s.emissive *= to_linear(texture(u_texture2, septet_uv(s, x)).rgb);
#endif
#ifdef NORMAL_TEXTURE
    s.normal = septet_bumped(face, septet_uv(s, y));
#endif
#ifdef ROUGHNESS_TEXTURE
    vec2 finish = mix(vec2(1.0), texture(u_texture4, septet_uv(s, z)).gb, septet_finish[4].zw);
    s.roughness *= finish.x;
    s.metallic *= finish.y;
#endif
#ifdef OCCLUSION_TEXTURE
    s.occlusion = mix(1.0, texture(u_texture5, septet_uv(s, w)).r, septet_finish[4].y);
#endif
#if !defined(HDR_TARGET) && !defined(TONE_MAPPED)
    s.emissive /= max(max(s.emissive.r, s.emissive.g), max(s.emissive.b, 1.0)); // clipping would change the hue
#endif
#ifdef HAS_SURFACE
    surface(s);
    s.normal = normalize(s.normal);
#endif
#ifdef CUT_OUT
    if (s.alpha < septet_finish[2].z) discard;
#endif

#ifdef SILHOUETTE
    septet_color = septet_outline[0];
#else
    vec3 to_eye = u_eye - v_position;
    float away = length(to_eye);
#ifdef UNLIT
    vec3 light = s.color;
#else
    vec3 light = septet_lit(s, face, to_eye / away);
#endif
    float alpha = v_opacity;
#ifdef BLENDED
    alpha *= clamp(s.alpha, 0.0, 1.0);
#endif
    float clear = 1.0 - clamp((away - septet_light[5].x) * septet_light[5].y, 0.0, 1.0);
    clear *= clear;
#ifdef GLOWS
    alpha *= clear;
    clear = 1.0;
#endif
#if defined(HDR_TARGET) || defined(TONE_MAPPED)
    light = mix(light + s.emissive, to_linear(v_flash.rgb), v_flash.a);
    septet_color = vec4(septet_stored(mix(septet_light[4].rgb, light, clear)), alpha);
#else
#ifndef UNLIT
    light = septet_tone_mapped(light, TONE_MAPPING);
#endif
    vec3 shown = mix(septet_to_srgb(min(light + s.emissive, 1.0)), v_flash.rgb, v_flash.a);
    septet_color = vec4(mix(septet_light[4].rgb, shown, clear), alpha);
#endif
#endif
}
)";

} // namespace septet::polygon::surface_glsl

#pragma once

#include <string_view>

// A stage of the surface shader is its features' defines, `common`, a material's text, and its main part.
namespace septet::polygon::surface_glsl {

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
};
uniform float u_time;
uniform vec3 u_eye;
uniform sampler2D u_texture0;
uniform vec4 septet_finish[4]; // colour; emissive and tile; roughness, metallic and cutoff; a billboard's source

vec3 to_linear(vec3 c) {
    return mix(c / 12.92, pow(max(c + 0.055, 0.0) / 1.055, vec3(2.4)), step(0.04045, c));
}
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

inline constexpr std::string_view fragment_main = R"(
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
uniform vec4 septet_outline[3];
uniform vec4 septet_light[6]; // to the sun; its light; from above; from below; fog's colour; fog's start and 1 / length
out vec4 septet_color;

vec3 septet_to_srgb(vec3 c) {
    return mix(c * 12.92, 1.055 * pow(max(c, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

#ifdef SHADOWS
uniform sampler2DShadow u_texture1;
uniform vec4 septet_shadow[5]; // three rows into the sharp map; from there to the coarse one, and a texel; metres

vec3 septet_in_sun(vec3 position) {
    vec4 p = vec4(position, 1.0);
    return vec3(dot(septet_shadow[0], p), dot(septet_shadow[1], p), dot(septet_shadow[2], p));
}

float septet_sunlit(vec3 normal, float facing) {
    vec2 plain = abs(septet_in_sun(v_position).xy);
    float texel = septet_shadow[3].w;
    bool coarse = max(plain.x, plain.y) > 1.0 - 5.0 * texel;
    float metres = coarse ? septet_shadow[4].y : septet_shadow[4].x;
    // Lifted off the surface, and more where the sun grazes it, so that the surface does not shade itself.
    vec3 at = septet_in_sun(v_position + normal * metres * (0.3 + 2.0 * sqrt(max(1.0 - facing * facing, 0.0))));
    if (coarse) at.xy = at.xy * septet_shadow[3].z + septet_shadow[3].xy;
    vec3 uv = vec3(at.x * 0.25 + (coarse ? 0.75 : 0.25), 0.5 - at.y * 0.5,
                   (at.z - metres * septet_shadow[4].z) * 0.5 + 0.5);
#ifdef SOFT_SHADOWS
    vec3 spread = vec3(0.25, 0.5, 0.0) * texel;
    float lit = (textureLod(u_texture1, uv + spread * vec3(0.75, 0.2, 0.0), 0.0) +
                 textureLod(u_texture1, uv + spread * vec3(-0.55, 0.55, 0.0), 0.0) +
                 textureLod(u_texture1, uv + spread * vec3(-0.2, -0.75, 0.0), 0.0)) / 3.0;
#else
    float lit = textureLod(u_texture1, uv, 0.0);
#endif
    return max(lit, coarse ? clamp((max(abs(at.x), abs(at.y)) - 0.85) * 8.0, 0.0, 1.0) : 0.0);
}
#endif

#ifdef POINT_LIGHTS
uniform int septet_lamp_count;
uniform vec4 septet_lamps[MOST_LAMPS * 2]; // position and 1 / range squared; light
#endif

// The height of the highlight: a GGX lobe, with a fitted term for what the surface hides of itself.
float septet_gloss(vec3 normal, vec3 to_eye, vec3 to_light, float width) {
    vec3 between = to_eye + to_light;
    float squared = max(dot(between, between), 1e-6);
    float along = dot(normal, between);
    float lobe = along * along / squared * (width * width - 1.0) + 1.00001;
    return width * width / (lobe * lobe * max(squared * 0.25, 0.1) * (width * 4.0 + 2.0));
}

vec3 septet_lit(Surface s, vec3 face, vec3 to_eye) {
    vec3 diffuse = s.color * (1.0 - s.metallic);
    vec3 mirror = mix(vec3(0.04), s.color, s.metallic);
    float width = max(s.roughness * s.roughness, 0.02);

    vec3 to_sun = septet_light[0].xyz;
    float sun = max(dot(s.normal, to_sun), 0.0);
#ifdef SHADOWS
    sun *= septet_sunlit(face, dot(face, to_sun));
#endif
    vec3 light = (diffuse + mirror * septet_gloss(s.normal, to_eye, to_sun, width)) * septet_light[1].rgb * sun;

    light += diffuse * mix(septet_light[3].rgb, septet_light[2].rgb, s.normal.y * 0.5 + 0.5);
    float head_on = clamp(dot(s.normal, to_eye), 0.0, 1.0);
    float grazing = (1.0 - head_on) * (1.0 - head_on);
    float upwards = clamp((2.0 * head_on * s.normal.y - to_eye.y) / (0.1 + 2.0 * width) + 0.5, 0.0, 1.0);
    light += mix(septet_light[3].rgb, septet_light[2].rgb * 2.0, upwards) *
             mix(mirror, vec3(1.0), grazing * grazing * (1.0 - s.roughness) * 0.5);

#ifdef POINT_LIGHTS
    for (int i = 0; i < septet_lamp_count; ++i) {
        vec4 lamp = septet_lamps[2 * i];
        vec3 way = lamp.xyz - v_position;
        float squared = max(dot(way, way), 1e-8);
        float far = squared * lamp.w;
        float left = max(1.0 - far, 0.0);
        way *= inversesqrt(squared);
        light += (diffuse + mirror * septet_gloss(s.normal, to_eye, way, width)) * septet_lamps[2 * i + 1].rgb *
                 (max(dot(s.normal, way), 0.0) * left * left / (1.0 + 12.0 * far));
    }
#endif
    // What is brighter than the knee is eased towards white, and not cut off.
    const float knee = 0.8;
    vec3 over = max(light - knee, 0.0);
    return min(light, knee) + over * (1.0 - knee) / (over + (1.0 - knee));
}

void main() {
    vec3 face = normalize(gl_FrontFacing ? v_normal : -v_normal);
    Surface s = Surface(v_color.rgb, v_color.a, face, septet_finish[1].rgb, septet_finish[2].x, septet_finish[2].y,
                        v_position, v_uv);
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
    s.emissive *= to_linear(texture(u_texture2, s.uv).rgb);
#endif
    s.emissive /= max(max(s.emissive.r, s.emissive.g), max(s.emissive.b, 1.0)); // clipping would change the hue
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
    vec3 shown = mix(septet_to_srgb(min(light + s.emissive, 1.0)), v_flash.rgb, v_flash.a);
    float alpha = v_opacity;
#ifdef BLENDED
    alpha *= clamp(s.alpha, 0.0, 1.0);
#endif
    float clear = 1.0 - clamp((away - septet_light[5].x) * septet_light[5].y, 0.0, 1.0);
    clear *= clear;
#ifdef GLOWS
    septet_color = vec4(shown, alpha * clear);
#else
    septet_color = vec4(mix(septet_light[4].rgb, shown, clear), alpha);
#endif
#endif
}
)";

} // namespace septet::polygon::surface_glsl

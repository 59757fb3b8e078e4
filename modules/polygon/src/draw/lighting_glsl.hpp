#pragma once

#include <string_view>

namespace septet::polygon {

/// The part of the surface shader that defines `septet_lit`: the linear light that a surface sends to the eye.
inline constexpr std::string_view lighting_glsl = R"(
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

// The height of the highlight: a GGX lobe, with a fitted term for what the surface hides of itself.
float septet_gloss(vec3 normal, vec3 to_eye, vec3 to_light, float width) {
    vec3 between = to_eye + to_light;
    float squared = max(dot(between, between), 1e-6);
    float along = dot(normal, between);
    float lobe = along * along / squared * (width * width - 1.0) + 1.00001;
    return width * width / (lobe * lobe * max(squared * 0.25, 0.1) * (width * 4.0 + 2.0));
}

#ifdef LIGHT_SHADOWS
uniform sampler2DShadow u_texture7;
uniform vec4 septet_atlas; // a map's width and height in the target; a texel in a map; a cube's focal length

float septet_lamplit(vec4 lamp, vec3 cone, vec4 map, vec3 normal, vec3 to_light) {
    bool single = map.xyz != vec3(0.0);
    vec3 way = v_position - lamp.xyz;
    float metres = 2.0 * septet_atlas.z * length(way) / (single ? length(map.xyz) : 1.0);
    float facing = dot(normal, to_light);
    way += (normal * (0.5 + 1.5 * sqrt(max(1.0 - facing * facing, 0.0))) + to_light) * metres;

    vec3 far = abs(way);
    float face = far.x >= max(far.y, far.z) ? 0.0 : far.y >= far.z ? 2.0 : 4.0;
    vec3 at = face == 0.0 ? way.zyx : face == 2.0 ? way.xzy : way.yxz;
    face += at.z < 0.0 ? 1.0 : 0.0;
    at = vec3(at.x * sign(at.z) * septet_atlas.w, at.y * septet_atlas.w, abs(at.z));
    if (single) {
        vec3 forward = -normalize(cone);
        at = vec3(dot(way, map.xyz), dot(way, cross(map.xyz, forward)), dot(way, forward));
        face = 0.0;
    }
    at.z = max(at.z, 1e-6);
    vec2 in_map = 0.5 + vec2(0.5, -0.5) * clamp(at.xy / at.z, -septet_atlas.w, septet_atlas.w);
    float depth = (1.0 - NEAREST_SHARE * inversesqrt(lamp.w) / at.z) / (1.0 - NEAREST_SHARE);
    vec3 uv = vec3((vec2(face, map.w) + in_map) * septet_atlas.xy, clamp(depth, 0.0, 1.0));
#ifdef SOFT_SHADOWS
    vec3 spread = vec3(septet_atlas.xy * septet_atlas.z, 0.0);
    return (textureLod(u_texture7, uv + spread * vec3(0.75, 0.2, 0.0), 0.0) +
            textureLod(u_texture7, uv + spread * vec3(-0.55, 0.55, 0.0), 0.0) +
            textureLod(u_texture7, uv + spread * vec3(-0.2, -0.75, 0.0), 0.0)) / 3.0;
#else
    return textureLod(u_texture7, uv, 0.0);
#endif
}
#endif

// A light is four vectors: its position and 1 / range squared; its light and whether that falls with the square of the
// distance; its cone; and its shadow map.
#ifdef LIGHT_GRID
uniform sampler2D u_texture8;
uniform vec4 septet_grid[5]; // rows for clip x, y and w, and for depth; the slices in an octave, and the first cell

vec4 septet_lamp(int at) {
    return texelFetch(u_texture8, ivec2(at & (GRID_WIDTH - 1), int(uint(at) / uint(GRID_WIDTH))), 0);
}

// Where the list of this pixel's lights starts, and how long it is.
ivec2 septet_lamp_list() {
    vec4 p = vec4(v_position, 1.0);
    vec2 clip = vec2(dot(septet_grid[0], p), dot(septet_grid[1], p)) / dot(septet_grid[2], p);
    float slice = log2(max(dot(septet_grid[3], p), 1.0)) * septet_grid[4].x;
    ivec3 cell = clamp(ivec3(vec3((clip * 0.5 + 0.5) * vec2(GRID_CELLS.xy), slice)), ivec3(0), GRID_CELLS - 1);
    return ivec2(septet_lamp(int(septet_grid[4].y) + (cell.z * GRID_CELLS.y + cell.y) * GRID_CELLS.x + cell.x).xy);
}

int septet_listed_lamp(int entry) {
    return 4 * int(septet_lamp(entry >> 2)[entry & 3]);
}
#else
uniform int septet_lamp_count;
uniform vec4 septet_lamps[MOST_LAMPS * 4];
#define septet_lamp(at) septet_lamps[at]
#define septet_lamp_list() ivec2(0, septet_lamp_count)
#define septet_listed_lamp(entry) (4 * (entry))
#endif

#ifdef SKY_LIGHT
uniform sampler2D u_texture6;

vec3 septet_sky_band(vec2 place, float band) {
    float pole = 0.5 * SKY_BANDS / float(textureSize(u_texture6, 0).y);
    return textureLod(u_texture6, vec2(place.x, (band + clamp(place.y, pole, 1.0 - pole)) / SKY_BANDS), 0.0).rgb;
}

vec3 septet_ambient(Surface s, vec3 diffuse, vec3 mirror, vec3 to_eye, float width) {
    // A rough surface mirrors more of what is along its normal.
    vec3 mirrored = mix(s.normal, reflect(-to_eye, s.normal), (1.0 - width) * (sqrt(1.0 - width) + width));
    vec2 place = septet_panorama_place(normalize(mirrored));
    float band = s.roughness * (SKY_BANDS - 1.0);
    float sharper = min(floor(band), SKY_BANDS - 2.0);
    vec3 seen = mix(septet_sky_band(place, sharper), septet_sky_band(place, sharper + 1.0), band - sharper);
    // Karis's fit of how much of that is mirrored, as a factor of the colour and a term.
    vec4 fit = s.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float grazing = min(fit.x * fit.x, exp2(-9.28 * max(dot(s.normal, to_eye), 0.0))) * fit.x + fit.y;
    vec2 share = vec2(-1.04, 1.04) * grazing + fit.zw;
    return (diffuse * septet_sky_band(septet_panorama_place(s.normal), SKY_BANDS - 1.0) +
            seen * max(mirror * share.x + share.y, 0.0)) * septet_light[2].w;
}
#else
vec3 septet_ambient(Surface s, vec3 diffuse, vec3 mirror, vec3 to_eye, float width) {
    float head_on = clamp(dot(s.normal, to_eye), 0.0, 1.0);
    float grazing = (1.0 - head_on) * (1.0 - head_on);
    float upwards = clamp((2.0 * head_on * s.normal.y - to_eye.y) / (0.1 + 2.0 * width) + 0.5, 0.0, 1.0);
    return diffuse * mix(septet_light[3].rgb, septet_light[2].rgb, s.normal.y * 0.5 + 0.5) +
           mix(septet_light[3].rgb, septet_light[2].rgb * 2.0, upwards) *
               mix(mirror, vec3(1.0), grazing * grazing * (1.0 - s.roughness) * 0.5);
}
#endif

vec3 septet_lit(Surface s, vec3 face, vec3 to_eye) {
    s.roughness = clamp(s.roughness, 0.0, 1.0);
    vec3 diffuse = s.color * (1.0 - s.metallic);
    vec3 mirror = mix(vec3(0.04), s.color, s.metallic);
    float width = max(s.roughness * s.roughness, 0.02);

    vec3 to_sun = septet_light[0].xyz;
    float sun = max(dot(s.normal, to_sun), 0.0);
#ifdef SHADOWS
    sun *= septet_sunlit(face, dot(face, to_sun));
#endif
    vec3 light = (diffuse + mirror * septet_gloss(s.normal, to_eye, to_sun, width)) * septet_light[1].rgb * sun;
    light += septet_ambient(s, diffuse, mirror, to_eye, width) * s.occlusion;

#ifdef LOCAL_LIGHTS
    ivec2 list = septet_lamp_list();
    for (int i = 0; i < list.y; ++i) {
        int at = septet_listed_lamp(list.x + i);
        vec4 lamp = septet_lamp(at);
        vec4 color = septet_lamp(at + 1);
        vec3 way = lamp.xyz - v_position;
        float squared = max(dot(way, way), 1e-8);
        float far = squared * lamp.w;
        way *= inversesqrt(squared);
        float left = max(1.0 - far, 0.0);
        float thinning = 1.0 + 12.0 * far;
        float share = max(dot(s.normal, way), 0.0);
        vec4 cone = vec4(0.0);
#ifdef SHAPED_LIGHTS
        // As if it were ten centimetres wide, which keeps it finite.
        if (color.w > 0.5) {
            left = max(1.0 - far * far, 0.0);
            thinning = (far + 0.01 * lamp.w) / INVERSE_SQUARE_FIT;
        }
        cone = septet_lamp(at + 2);
        share *= smoothstep(0.0, 1.0, dot(cone.xyz, way) + cone.w);
#endif
        share *= left * left / thinning;
#ifdef LIGHT_SHADOWS
        vec4 map = septet_lamp(at + 3);
        if (share > 0.0 && map.w >= 0.0) share *= septet_lamplit(lamp, cone.xyz, map, face, way);
#endif
        light += (diffuse + mirror * septet_gloss(s.normal, to_eye, way, width)) * color.rgb * share;
    }
#endif
    return light;
}
)";

} // namespace septet::polygon

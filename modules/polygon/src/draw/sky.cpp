#include "draw/sky.hpp"

#include "draw/shadow_maps.hpp"
#include "draw/surface_shader.hpp"

#include <glm/matrix.hpp>

#include <septet/engine/platform/uniform.hpp>

namespace septet::polygon {
namespace {

constexpr std::string_view sky_vertex = R"(
in vec3 a_position;
uniform mat4 u_transform; // from clip space to a direction in the world
out vec3 v_direction;

void main() {
    v_direction = mat3(u_transform) * vec3(a_position.xy, 1.0);
    gl_Position = vec4(a_position.xy, 1.0, 1.0);
}
)";

/// TEXTURED is a panorama, and EMISSIVE_TEXTURE one that holds linear light.
constexpr std::string_view sky_fragment = R"(
in vec3 v_direction;
uniform sampler2D u_texture0;
uniform vec4 u_sky[5]; // top, horizon, bottom, towards the sun and the exposure, its colour and strength
out vec4 color;

void main() {
    vec3 way = normalize(v_direction);
    float disc = 0.0;
#ifdef TEXTURED
    vec2 uv = septet_panorama_place(way);
    float pole = 0.5 / float(textureSize(u_texture0, 0).y);
    vec3 sky = texture(u_texture0, vec2(uv.x, clamp(uv.y, pole, 1.0 - pole))).rgb;
#else
    float low = 1.0 - abs(way.y);
    low *= low;
    vec3 sky = mix(way.y > 0.0 ? u_sky[0].rgb : u_sky[2].rgb, u_sky[1].rgb, low * low);
    float off = 1.0 - dot(way, u_sky[3].xyz);
    float sun = clamp(way.y * 30.0, 0.0, 1.0) * u_sky[4].a;
    disc = clamp((0.0007 - off) * 5000.0, 0.0, 1.0) * sun;
    sky = mix(sky, u_sky[4].rgb, min(0.55 / (1.0 + 90.0 * off) * sun + disc, 1.0));
#endif
#ifdef EMISSIVE_TEXTURE
    sky = septet_stored(sky * u_sky[3].w);
#elif defined(HDR_TARGET) || defined(TONE_MAPPED)
    sky = septet_stored(to_linear(sky) * (1.0 + 30.0 * disc));
#endif
#if !defined(TEXTURED) && !defined(HDR_TARGET)
    // A little noise hides the bands of eight bits.
    sky += (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 256.0;
#endif
    color = vec4(sky, 1.0);
}
)";

} // namespace

SkyPass::SkyPass() : shader_("polygon's sky", std::string(sky_fragment)) {}

void SkyPass::draw(RenderContext& context, Uploads& uploads, const Viewpoint& viewpoint, const Sky& sky, const Sun& sun,
                   const PictureSettings& settings) const {
    if (!sky.visible) return;
    // Without perspective all of the sky would be one colour.
    Camera3D camera = viewpoint.camera;
    camera.flat_height = 0;
    const glm::mat4 lens = camera.projection(context.screen());
    const glm::mat3 axes = glm::transpose(glm::mat3(viewpoint.view));
    const glm::mat3 to_world(axes[0] / lens[0].x, axes[1] / lens[1].y, -axes[2]);

    const std::array<glm::vec4, 5> values{
        sky.top.to_floats(), sky.horizon.to_floats(), sky.bottom.to_floats(),
        glm::vec4(-light_direction(sun), settings.exposure),
        glm::vec4(glm::vec3(sun.color.to_floats()), glm::clamp(sun.intensity, 0.0F, 1.0F))};
    const Uniform uniform{"u_sky", std::span<const glm::vec4>(values)};
    unsigned features = settings.output_features();
    if (sky.panorama) features |= feature::textured | (sky.panorama->hdr() ? feature::emissive_texture : 0);
    const IShader& program = program_with(context.renderer(), shader_, features, [&](std::string_view text) {
        return ShaderSource{shader_.name(), std::string(sky_vertex), shader_head(features).append(text)};
    });
    const ITexture* panorama = sky.panorama ? &uploads.panorama(sky.panorama) : nullptr;
    const SpriteInstance all{.corner = {-1, -1}, .across = {2, 0}, .down = {0, 2}};
    context.renderer().draw_sprites({&all, 1}, {.transform = glm::mat4(to_world),
                                                .textures = {panorama},
                                                .shader = &program,
                                                .uniforms = {&uniform, 1},
                                                .blend = Blend::replace,
                                                .depth_test = Compare::less_equal});
}

} // namespace septet::polygon

#include "draw/sky.hpp"

#include "draw/shadow_maps.hpp"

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

constexpr std::string_view sky_fragment = R"(
in vec3 v_direction;
uniform sampler2D u_texture0;
uniform vec4 u_sky[5]; // top, horizon, bottom, towards the sun, its colour and strength
out vec4 color;

void main() {
    vec3 way = normalize(v_direction);
#ifdef PANORAMA
    vec2 uv = vec2(atan(way.x, -way.z) / 6.2831853 + 0.5, acos(clamp(way.y, -1.0, 1.0)) / 3.1415927);
    float pole = 0.5 / float(textureSize(u_texture0, 0).y);
    color = vec4(texture(u_texture0, vec2(uv.x, clamp(uv.y, pole, 1.0 - pole))).rgb, 1.0);
#else
    float low = 1.0 - abs(way.y);
    low *= low;
    vec3 sky = mix(way.y > 0.0 ? u_sky[0].rgb : u_sky[2].rgb, u_sky[1].rgb, low * low);
    float off = 1.0 - dot(way, u_sky[3].xyz);
    float sun = (0.55 / (1.0 + 90.0 * off) + clamp((0.0007 - off) * 5000.0, 0.0, 1.0)) * clamp(way.y * 30.0, 0.0, 1.0);
    // A little noise hides the bands of eight bits.
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    color = vec4(mix(sky, u_sky[4].rgb, min(sun * u_sky[4].a, 1.0)) + grain / 256.0, 1.0);
#endif
}
)";

} // namespace

SkyPass::SkyPass() : shader_("polygon's sky", std::string(sky_fragment)) {}

void SkyPass::draw(RenderContext& context, Uploads& uploads, const Viewpoint& viewpoint, const Sky& sky,
                   const Sun& sun) const {
    if (!sky.visible) return;
    // Without perspective all of the sky would be one colour.
    Camera3D camera = viewpoint.camera;
    camera.flat_height = 0;
    const glm::mat4 lens = camera.projection(context.screen());
    const glm::mat3 axes = glm::transpose(glm::mat3(viewpoint.view));
    const glm::mat3 to_world(axes[0] / lens[0].x, axes[1] / lens[1].y, -axes[2]);

    const std::array<glm::vec4, 5> values{
        sky.top.to_floats(), sky.horizon.to_floats(), sky.bottom.to_floats(), glm::vec4(-light_direction(sun), 0),
        glm::vec4(glm::vec3(sun.color.to_floats()), glm::clamp(sun.intensity, 0.0F, 1.0F))};
    const Uniform uniform{"u_sky", std::span<const glm::vec4>(values)};
    const std::string_view variant = sky.panorama ? "#define PANORAMA\n" : "";
    const IShader& program = shader_.on(context.renderer(), variant, [&](std::string_view text) {
        return ShaderSource{shader_.name(), std::string(sky_vertex), std::string(variant).append(text)};
    });
    const ITexture* panorama =
        sky.panorama ? &uploads.texture(sky.panorama, {TextureFilter::linear, TextureWrap::repeat}, false) : nullptr;
    const SpriteInstance all{.corner = {-1, -1}, .across = {2, 0}, .down = {0, 2}};
    context.renderer().draw_sprites({&all, 1}, {.transform = glm::mat4(to_world),
                                                .textures = {panorama},
                                                .shader = &program,
                                                .uniforms = {&uniform, 1},
                                                .blend = Blend::replace,
                                                .depth_test = Compare::less_equal});
}

} // namespace septet::polygon

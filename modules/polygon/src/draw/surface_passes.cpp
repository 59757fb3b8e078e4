#include "draw/surface_passes.hpp"

#include "draw/linear_light.hpp"
#include "draw/surface_shader.hpp"

#include <algorithm>

namespace septet::polygon {
namespace {

using UniformVectors = std::span<const glm::vec4>;

/// The height of the picture in which `Outline::width` counts.
constexpr float outline_picture_height = 540;
constexpr std::size_t most_outline_copies = 16;

} // namespace

void SurfacePasses::begin_picture(const RenderContext& context, const Viewpoint& viewpoint, const ShadowMaps& maps,
                                  const PictureSettings& settings) {
    viewpoint_ = &viewpoint;
    settings_ = &settings;
    context_ = &context;
    draw_sun_shadows(maps);
    lighting_.light_shadows().draw_changed(
        viewpoint, [this](std::span<std::uint32_t> copies, const glm::mat4& to_clip) {
            list_.each_batch_among(copies, [&](const Finish& finish, std::span<const MeshInstance> instances) {
                draw_caster(finish, instances, to_clip);
            });
        });
}

void SurfacePasses::draw_caster(const Finish& finish, std::span<const MeshInstance> instances,
                                const glm::mat4& to_clip) {
    draw_silhouette(finish, instances,
                    {.transform = to_clip, .depth_test = Compare::less, .write_depth = true, .write_color = false}, 0);
}

void SurfacePasses::draw_sun_shadows(const ShadowMaps& maps) {
    const int side = maps.side();
    if (side == 0) return shadow_target_.reset();
    if (!shadow_target_ || shadow_target_->depth().size().y != side) {
        shadow_target_ =
            renderer_.create_target({side * int{ShadowMaps::count}, side}, {.format = TargetFormat::depth});
    }
    renderer_.begin_pass({.target = shadow_target_.get(), .clear_depth = 1.0F, .clear_stencil = 0});
    for (std::size_t map = 0; map < ShadowMaps::count; ++map) {
        const IntRect half{{side * static_cast<int>(map), 0}, {side, side}};
        renderer_.begin_pass({.target = shadow_target_.get(), .viewport = half});
        const glm::mat4 to_clip = maps.to_clip(map);
        list_.each_batch(1U << map, [&](const Finish& finish, std::span<const MeshInstance> instances) {
            draw_caster(finish, instances, to_clip);
        });
    }
}

void SurfacePasses::draw_opaque() {
    list_.each_batch(in_camera_pass, [&](const Finish& finish, std::span<const MeshInstance> instances) {
        draw_lit(finish, instances, {.blend = Blend::replace, .write_depth = true});
    });
}

void SurfacePasses::draw_see_through() {
    list_.each_see_through([&](const Finish& finish, std::span<const MeshInstance> instances) {
        // A figure that fades would show its limbs through its body, unless its nearest surface is found first.
        if ((finish.features & (feature::skinned | feature::blended)) == feature::skinned) {
            draw_lit(finish, instances, {.write_depth = true, .write_color = false});
        }
        draw_lit(finish, instances, {.blend = (finish.features & feature::glows) != 0 ? Blend::add : Blend::alpha});
    });
}

// The entity marks its shape in the stencil, and is then drawn in a ring of copies wherever there is no mark. Unlike
// a hull that is pushed out along its normals, that gives an even line round any mesh.
void SurfacePasses::draw_outlines(glm::ivec2 pixels) {
    const Camera3D& camera = viewpoint_->camera;
    const glm::vec4 eye = camera.flat_height > 0 ? glm::vec4(-viewpoint_->forward, 0) : glm::vec4(camera.position, 1);
    std::uint8_t mark = 0;
    for (const DrawList::Outlined& entity : list_.outlined) {
        mark = static_cast<std::uint8_t>(mark % 255 + 1);
        const auto draw_ring = [&](const DrawState& state, std::size_t count) {
            std::array<MeshInstance, most_outline_copies> ring;
            for (std::size_t copy = entity.first; copy < entity.end; ++copy) {
                if ((list_.copies()[copy].passes & in_camera_pass) == 0) continue;
                ring.fill(list_.instance(copy));
                draw_silhouette(list_.finish(copy), std::span(ring).first(count), state, feature::outline);
            }
        };
        const Color color = entity.outline.color;
        outline_ = {settings_->format.hdr ? in_linear_light(color) : color.to_floats(), glm::vec4(0, 0, 1, 0), eye};
        draw_ring({.transform = viewpoint_->to_clip,
                   .write_color = false,
                   .stencil = {Compare::always, mark, StencilAction::replace}},
                  1);

        const float width =
            std::max(1.0F, entity.outline.width * static_cast<float>(pixels.y) / outline_picture_height);
        const glm::vec2 step = 2 * width / glm::vec2(pixels);
        const std::size_t count = width < 3.5F ? most_outline_copies / 2 : most_outline_copies;
        outline_[1] = glm::vec4(step, count, 4 * step.y / viewpoint_->projection[1].y);
        draw_ring({.transform = viewpoint_->to_clip,
                   .depth_test = entity.outline.through_walls ? Compare::always : Compare::less_equal,
                   .stencil = {Compare::not_equal, mark, StencilAction::replace}},
                  count);
    }
}

void SurfacePasses::draw_lit(const Finish& finish, std::span<const MeshInstance> instances, DrawState state) {
    for (const ITexture* texture : {finish.textures.color, finish.textures.normal, finish.textures.metallic_roughness,
                                    finish.textures.occlusion}) {
        if (texture != nullptr) context_->check_drawable(*texture);
    }
    unsigned features = finish.features | settings_->output_features();
    if ((features & feature::unlit) == 0) features |= lighting_.features();
    if (!settings_->normal_textures) features &= ~feature::normal_texture;
    state.transform = viewpoint_->to_clip;
    state.depth_test = Compare::less_equal;
    if ((features & feature::shadows) != 0) state.textures[texture_unit::sun_shadows] = &shadow_target_->depth();
    uniforms_.clear();
    lighting_.give_to(state, uniforms_);
    draw(finish, instances, state, features);
}

void SurfacePasses::draw_silhouette(const Finish& finish, std::span<const MeshInstance> instances,
                                    const DrawState& state, unsigned features) {
    // What does not change the shape is left out, so that there are few programs.
    features |= feature::silhouette | feature::unlit | (finish.features & feature::skinned);
    const bool has_holes = (finish.features & (feature::cut_out | feature::blended)) != 0;
    if (has_holes) features |= feature::cut_out;
    if (has_holes || finish.shader) features |= finish.features & (feature::textured | feature::tiled);
    uniforms_.clear();
    uniforms_.push_back({"septet_outline", UniformVectors(outline_)});
    draw(finish, instances, state, features);
}

void SurfacePasses::draw(const Finish& finish, std::span<const MeshInstance> instances, DrawState state,
                         unsigned features) {
    const std::array<glm::vec4, 6> values{
        in_linear_light(finish.color),
        glm::vec4(glm::vec3(in_linear_light(finish.emissive)) * finish.emissive_strength, finish.tile),
        glm::vec4(finish.roughness, finish.metallic, finish.cutoff, 0),
        finish.source,
        glm::vec4(finish.normal_strength, finish.occlusion_strength, glm::vec2(finish.textured_channels)),
        glm::vec4(finish.second_uvs)};
    const UniformVectors joints = UniformVectors(list_.joint_rows).subspan(finish.first_joint_row, finish.joint_rows);
    uniforms_.insert(uniforms_.end(), {{"septet_finish", UniformVectors(values)},
                                       {"septet_joints", joints},
                                       {"u_eye", viewpoint_->camera.position},
                                       {"u_time", context_->shader_time()}});
    if (finish.uniforms.values) append_uniforms(uniforms_, *finish.uniforms.values, *finish.shader);
    state.textures[texture_unit::color] = finish.textures.color;
    state.textures[texture_unit::emissive] = finish.textures.emissive;
    state.textures[texture_unit::normal] = finish.textures.normal;
    state.textures[texture_unit::metallic_roughness] = finish.textures.metallic_roughness;
    state.textures[texture_unit::occlusion] = finish.textures.occlusion;
    state.shader = &surface_program(renderer_, finish.shader ? *finish.shader : plain_, features);
    state.uniforms = uniforms_;
    state.cull = finish.cull;
    renderer_.draw_mesh(*finish.mesh, instances, state);
}

} // namespace septet::polygon

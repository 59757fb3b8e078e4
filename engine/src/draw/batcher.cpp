#include "draw/batcher.hpp"

#include "draw/effect_chain.hpp"
#include "draw/sprite_glsl.hpp"

#include <algorithm>

#include <utility>

namespace septet::detail {
namespace {

bool draw_alike(Material a, const Material& b) {
    if (a.shading != nullptr && b.shading != nullptr && *a.shading == *b.shading) a.shading = b.shading;
    return a == b;
}

/// By a pixel on each side, for `SMOOTH` in the shader.
void grow_by_a_pixel(SpriteInstance& quad) {
    const glm::vec2 lengths(glm::length(quad.across), glm::length(quad.down));
    if (!(lengths.x > 0 && lengths.y > 0)) return;
    const glm::vec2 share = 1.0F / lengths;
    quad.corner -= quad.across * share.x + quad.down * share.y;
    quad.across *= 1 + 2 * share.x;
    quad.down *= 1 + 2 * share.y;
    quad.uv = quad.uv.grown(quad.uv.size * share);
}

glm::mat4 to_clip_from_pixels(const RenderContext& context) {
    return projection_2d({glm::vec2(0), glm::vec2(context.pass().viewport->size)});
}

} // namespace

void Batcher::begin(const RenderContext& context) {
    context_ = &context;
    material_ = {};
    quad_count_ = 0;
    triangles_.vertices.clear();
    light_.reset();
}

void Batcher::light_with(const LightMap& light) {
    light_ = light;
    // Laid over a see-through picture, it would also darken the states underneath.
    light_is_laid_ = context_->screen().background.a < 255;
}

void Batcher::enter_layer(int layer) {
    if (!light_ || layer <= light_->last_layer) return;
    finish();
    light_.reset();
}

void Batcher::switch_to(const Material& material) {
    if (material != material_ && !draw_alike(material, material_)) flush();
    material_ = material;
}

SpriteInstance* Batcher::add_quads(const Material& material, std::size_t count) {
    if (!triangles_.vertices.empty()) flush();
    switch_to(material);
    if (quad_count_ + count > quads_.size()) quads_.resize(std::max(quad_count_ + count, 2 * quads_.size()));
    return quads_.data() + std::exchange(quad_count_, quad_count_ + count);
}

void Batcher::add_triangles(const Material& material, std::span<const MeshVertex> corners) {
    if (quad_count_ > 0) flush();
    switch_to(material);
    triangles_.vertices.insert(triangles_.vertices.end(), corners.begin(), corners.end());
}

void Batcher::finish() {
    flush();
    lay_light();
}

void Batcher::lay_light() {
    if (!light_ || std::exchange(light_is_laid_, true)) return;
    const glm::vec2 scale = context_->view_scale();
    const glm::vec2 size = light_->area.size * scale;
    const SpriteInstance all{.corner = (light_->area.position - context_->view().position) * scale,
                             .across = {size.x, 0},
                             .down = {0, size.y}};
    context_->renderer().draw_sprites(
        {&all, 1},
        {.transform = to_clip_from_pixels(*context_), .textures = {light_->light}, .blend = Blend::multiply_2x});
}

const ITexture* Batcher::upload_of(const Texture* texture) const {
    if (texture == nullptr) return nullptr;
    const ITexture& upload = texture->on(context_->renderer(), context_->screen().scaling == Scaling::smooth);
    context_->check_drawable(upload);
    return &upload;
}

const IShader* Batcher::program_for(bool lit) {
    const Shading* shading = material_.shading;
    const bool of_quads = quad_count_ > 0;
    const bool has_effect = shading != nullptr && shading->shader;
    const bool smooth = of_quads && context_->screen().scaling == Scaling::smooth;
    const bool normals = of_quads && lit && light_->directions != nullptr && shading != nullptr && shading->normal_map;
    if (!has_effect && !smooth && !lit && (shading == nullptr || shading->glow <= 1)) return nullptr;
    if (smooth) std::for_each_n(quads_.begin(), quad_count_, grow_by_a_pixel);

    const std::array<ShaderFeature, 4> features{{{"FRAME", of_quads && (has_effect || smooth || normals)},
                                                 {"SMOOTH", smooth},
                                                 {"LIT", lit},
                                                 {"NORMALS", normals}}};
    if (!plain_) plain_.emplace("the sprite shader", std::string(sprite_glsl::plain));
    const Shader& shader = has_effect ? *shading->shader : *plain_;

    const glm::vec2 premultiplied(material_.blend == Blend::premultiplied,
                                  material_.blend == Blend::premultiplied || material_.blend == Blend::multiply);
    uniforms_.assign({{"u_time", context_->shader_time()},
                      {"u_screen", glm::vec2(context_->screen().size)},
                      {"septet_alpha", premultiplied},
                      {"septet_glow", shading != nullptr ? shading->glow : 0.0F},
                      {"septet_to_world", glm::vec4(context_->view().position, 1.0F / context_->view_scale())}});
    if (lit) uniforms_.push_back({"septet_to_light", glm::vec4(light_->area.position, 1.0F / light_->area.size)});
    if (has_effect) append_uniforms(uniforms_, shading->uniforms, shader);

    return &shader.on(context_->renderer(), features, [&](std::string_view defines, std::string_view text) {
        return ShaderSource{
            shader.name(), std::string(sprite_glsl::vertex),
            effect_stage(shader, std::string(defines).append(sprite_glsl::head), text, sprite_glsl::tail)};
    });
}

void Batcher::flush() {
    if (quad_count_ == 0 && triangles_.vertices.empty()) return;
    const Shading* shading = material_.shading;
    if (shading != nullptr && (shading->unlit || shading->glow > 0 || shading->normal_map)) lay_light();
    // What multiplies the picture would apply the light a second time.
    const bool multiplies = material_.blend == Blend::multiply || material_.blend == Blend::multiply_2x;
    const bool lit = light_ && light_is_laid_ && !multiplies && (shading == nullptr || !shading->unlit);

    DrawState state{.transform = to_clip_from_pixels(*context_),
                    .textures = {upload_of(material_.texture)},
                    .shader = material_.shader,
                    .blend = material_.blend,
                    .scissor = context_->scissor_of(material_.clip)};
    if (state.shader == nullptr) state.shader = program_for(lit);
    if (state.shader != material_.shader) state.uniforms = uniforms_;
    if (lit) {
        const Texture* normal_map = shading != nullptr ? shading->normal_map.get() : nullptr;
        state.textures = {state.textures[0], light_->light, upload_of(normal_map), light_->directions};
    }

    IRenderer& renderer = context_->renderer();
    if (quad_count_ > 0) return renderer.draw_sprites({quads_.data(), std::exchange(quad_count_, 0)}, state);
    if (mesh_renderer_ != renderer.identity()) mesh_ = renderer.create_mesh({});
    mesh_renderer_ = renderer.identity();
    mesh_->update(triangles_);
    triangles_.vertices.clear();
    const MeshInstance in_place;
    renderer.draw_mesh(*mesh_, {&in_place, 1}, state);
}

} // namespace septet::detail

#include "draw/post_chain.hpp"

#include "draw/effects_glsl.hpp"
#include "draw/surface_shader.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::polygon {
namespace {

Shader bundled_effect(std::string_view text) {
    return {"polygon's post effect", std::string(text)};
}

bool effect_is_on(const PostEffect& effect) {
    return effect.strength > 0;
}

RenderPass with_clear_depth(RenderPass pass) {
    pass.clear_depth = 1.0F;
    pass.clear_stencil = 0;
    return pass;
}

} // namespace

PostChain::PostChain(IRenderer& renderer)
    : renderer_(renderer),
      bundled_{bundled_effect(effects_glsl::anti_aliasing), bundled_effect(effects_glsl::vignette),
               bundled_effect(effects_glsl::bloom), bundled_effect(effects_glsl::greyscale)},
      brightest_(bundled_effect(effects_glsl::brightest)),
      blur_(bundled_effect(effects_glsl::blur)),
      smooth_copy_(bundled_effect(effects_glsl::smooth_copy)),
      blocky_copy_(bundled_effect(effects_glsl::blocky_copy)) {}

glm::ivec2 PostChain::begin(const Picture3D& picture, const RenderPass& screen) {
    if (!(picture.resolution >= Picture3D::min_resolution && picture.resolution <= Picture3D::max_resolution)) {
        throw Error(fmt::format("Picture3D: the resolution is {}, but must be from {} to {}", picture.resolution,
                                Picture3D::min_resolution, Picture3D::max_resolution));
    }
    const glm::ivec2 size =
        renderer_.fit_target_size(glm::round(glm::vec2(screen.viewport->size) * picture.resolution));
    if (size != screen.viewport->size || std::ranges::any_of(picture.effects, effect_is_on)) {
        start(world_, size);
    } else {
        world_.reset();
        renderer_.begin_pass(with_clear_depth(screen));
    }
    return size;
}

void PostChain::finish(const Picture3D& picture, const RenderPass& screen, const Camera3D& camera, float time) {
    // What is drawn next finds the depth and the stencil as it would after an effect.
    if (!world_) return renderer_.begin_pass(with_clear_depth(screen));
    const ITexture* latest = &world_->color();
    const glm::ivec2 size = latest->size();
    const bool resized = size != screen.viewport->size;
    auto left = std::ranges::count_if(picture.effects, effect_is_on) + (resized ? 1 : 0);
    for (const PostEffect& effect : picture.effects) {
        if (!effect_is_on(effect)) continue;
        const Shader& shader = effect.shader ? *effect.shader : bundled_.at(static_cast<std::size_t>(effect.effect));
        const ITexture* glow = !effect.shader && effect.effect == Effect::bloom ? &make_glow(*latest) : nullptr;
        const ITexture& from = *latest;
        if (--left == 0) {
            renderer_.begin_pass(screen);
        } else {
            latest = &start(between_[static_cast<std::size_t>(left % 2)], size).color();
        }
        uniforms_.assign({{"u_time", time},
                          {"u_strength", effect.strength},
                          {"septet_lens", glm::vec3(camera.nearest, camera.farthest, camera.flat_height)}});
        append_uniforms(uniforms_, effect.uniforms, shader);
        run(shader, from, glow);
    }
    if (!resized) return;
    renderer_.begin_pass(screen);
    uniforms_.clear();
    run(picture.filter == TextureFilter::nearest ? blocky_copy_ : smooth_copy_, *latest);
}

IRenderTarget& PostChain::start(Target& target, glm::ivec2 size) {
    if (!target || target->color().size() != size)
        target = renderer_.create_target(size, {.filter = TextureFilter::linear});
    const RenderPass pass{.target = target.get(), .clear_color = colors::transparent};
    renderer_.begin_pass(&target == &world_ ? with_clear_depth(pass) : pass);
    return *target;
}

const ITexture& PostChain::make_glow(const ITexture& from) {
    // The blur's step is a share of the picture, so that the glow is the same in any window.
    constexpr float step = 0.009F;
    const glm::ivec2 size = glm::max(from.size() / 4, 1);
    start(glow_[0], size);
    uniforms_.clear();
    run(brightest_, from);
    start(glow_[1], size);
    uniforms_.assign({{"u_step", glm::vec2(step * static_cast<float>(size.y) / static_cast<float>(size.x), 0)}});
    run(blur_, glow_[0]->color());
    start(glow_[0], size);
    uniforms_.assign({{"u_step", glm::vec2(0, step)}});
    run(blur_, glow_[1]->color());
    return glow_[0]->color();
}

void PostChain::run(const Shader& shader, const ITexture& from, const ITexture* glow) {
    const IShader& program = shader.on(renderer_, "effect", [&](std::string_view text) {
        if (text.find("effect") == std::string_view::npos) {
            throw Error(shader.name() + ": a post effect's shader needs `vec4 effect(vec2 uv)`");
        }
        return ShaderSource{shader.name(), {}, fmt::format("{}{}{}", effects_glsl::head, text, effects_glsl::tail)};
    });
    uniforms_.push_back({"u_pixel", 1.0F / glm::vec2(from.size())});
    const SpriteInstance all{.across = {1, 0}, .down = {0, 1}};
    renderer_.draw_sprites({&all, 1}, {.transform = projection_2d({{0, 0}, {1, 1}}),
                                       .textures = {&from, &world_->depth(), glow},
                                       .shader = &program,
                                       .uniforms = uniforms_,
                                       .blend = Blend::premultiplied});
}

} // namespace septet::polygon

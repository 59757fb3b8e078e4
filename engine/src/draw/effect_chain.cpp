#include "draw/effect_chain.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>

#include "draw/effects_glsl.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet {
namespace detail {
namespace {

/// By `EffectKind`.
constexpr std::array effect_texts{
    effects_glsl::anti_aliasing, effects_glsl::vignette, effects_glsl::bloom, effects_glsl::greyscale,
    effects_glsl::grading,       effects_glsl::blur,     effects_glsl::crt};

struct EffectSetting {
    EffectKind kind;
    std::string_view name;
    int length;
    float usual; ///< Of each of its numbers.
};
constexpr std::array<EffectSetting, 8> effect_settings{{{EffectKind::bloom, "u_threshold", 1, 0.92F},
                                                        {EffectKind::vignette, "u_color", 3, 0},
                                                        {EffectKind::grading, "u_brightness", 1, 1},
                                                        {EffectKind::grading, "u_contrast", 1, 1},
                                                        {EffectKind::grading, "u_saturation", 1, 1},
                                                        {EffectKind::grading, "u_tint", 3, 1},
                                                        {EffectKind::crt, "u_curve", 1, 0.06F},
                                                        {EffectKind::crt, "u_lines", 1, 0.45F}}};

bool effect_is_on(const PostEffect& effect) {
    return effect.strength > 0;
}

bool is_built_in(const PostEffect& effect, EffectKind kind) {
    return !effect.shader && effect.effect == kind;
}

void check_setting(EffectKind kind, const std::string& name, std::size_t length) {
    for (const EffectSetting& setting : effect_settings) {
        if (setting.kind != kind || setting.name != name) continue;
        if (std::cmp_equal(length, setting.length)) return;
        throw Error(
            fmt::format("the effect {}: {} takes {} numbers, not {}", enum_name(kind), name, setting.length, length));
    }
    std::string known;
    for (const EffectSetting& setting : effect_settings) {
        if (setting.kind == kind) known.append(known.empty() ? "; it has " : ", ").append(setting.name);
    }
    throw Error(fmt::format("the effect {} has no uniform \"{}\"{}", enum_name(kind), name, known));
}

void check_effect(const PostEffect& effect) {
    if (!std::isfinite(effect.strength)) throw Error(fmt::format("an effect's strength cannot be {}", effect.strength));
    if (effect.shader) return;
    for (const auto& [name, numbers] : effect.uniforms) check_setting(effect.effect, name, numbers.size());
    if (effect.effect != EffectKind::grading || !effect.texture) return;
    if (const glm::ivec2 size = effect.texture->size(); size.y < 2 || size.x != size.y * size.y) {
        throw Error(
            fmt::format("{}: a colour table is a row of as many squares as it is pixels high, such as 256 x 16, "
                        "but this is {} x {}",
                        effect.texture.path(), size.x, size.y));
    }
}

float threshold_of(const PostEffect& bloom) {
    const auto given = bloom.uniforms.find(effect_settings[0].name);
    return given != bloom.uniforms.end() ? given->second[0] : effect_settings[0].usual;
}

} // namespace

bool any_is_on(std::span<const PostEffect> effects) {
    return std::ranges::any_of(effects, effect_is_on);
}

std::string effect_stage(const Shader& shader, std::string_view head, std::string_view text, std::string_view tail) {
    if (text.find("effect") == std::string_view::npos)
        throw Error(shader.name() + ": an effect's shader needs `vec4 effect(vec2 uv)`");
    return fmt::format("{}#line 1\n{}{}", head, text, tail);
}

void EffectChain::run(std::span<const PostEffect> effects, const Job& job) {
    // Steps of a blur, as shares of the picture's height, so that it looks the same in any window.
    constexpr float bloom_step = 0.009F;
    constexpr float blur_step = 0.005F;
    const glm::ivec2 size = job.from.color().size();
    const bool resized = size != job.to.viewport->size;
    const auto is_step = [&](const PostEffect& effect) {
        return effect_is_on(effect) && !(job.format.hdr && is_built_in(effect, EffectKind::bloom));
    };
    auto left = std::ranges::count_if(effects, is_step);
    const bool copies = resized || (left == 0 && !job.format.hdr);
    if (copies) ++left;
    TargetPool::Lease latest;
    if (job.format.hdr) latest = tone_mapped(effects, job, left == 0);
    for (const PostEffect& effect : effects) {
        if (!is_step(effect)) continue;
        check_effect(effect);
        const TargetPool::Lease source = latest;
        const ITexture& from = (source ? *source : job.from).color();
        TargetPool::Lease blur;
        if (is_built_in(effect, EffectKind::bloom)) blur = blurred(job, from, threshold_of(effect), bloom_step);
        if (is_built_in(effect, EffectKind::blur)) blur = blurred(job, from, -1, blur_step * effect.strength);
        const ITexture* extra = effect.texture ? &effect.texture->on(job.renderer) : nullptr;
        if (--left == 0) {
            job.renderer.begin_pass(job.to);
        } else {
            latest = begin(job, size);
        }

        uniforms_.assign({{"u_time", job.time},
                          {"u_strength", effect.strength},
                          {"u_screen", glm::vec2(job.screen_size)},
                          {"septet_lens", glm::vec3(job.camera.nearest, job.camera.farthest, job.camera.flat_height)}});
        for (const auto& [kind, name, length, usual] : effect_settings) {
            if (is_built_in(effect, kind))
                uniforms_.push_back(length == 1 ? Uniform{name, usual} : Uniform{name, glm::vec3(usual)});
        }
        const Shader& shader =
            effect.shader ? *effect.shader : built_in(effect_texts.at(static_cast<std::size_t>(effect.effect)));
        append_uniforms(uniforms_, effect.uniforms, shader);
        draw(job, shader, from, blur ? &blur->color() : nullptr, extra);
    }
    if (!copies) return;
    job.renderer.begin_pass(job.to);
    uniforms_.clear();
    draw(job, built_in(job.filter == TextureFilter::nearest ? effects_glsl::blocky_copy : effects_glsl::smooth_copy),
         (latest ? *latest : job.from).color());
}

TargetPool::Lease EffectChain::tone_mapped(std::span<const PostEffect> effects, const Job& job, bool last) {
    float strength = 0;
    float threshold = std::numeric_limits<float>::max();
    for (const PostEffect& effect : effects) {
        if (!effect_is_on(effect) || !is_built_in(effect, EffectKind::bloom)) continue;
        check_effect(effect);
        strength += effect.strength;
        threshold = std::min(threshold, threshold_of(effect));
    }
    const TargetPool::Lease glow = strength > 0 ? glow_of(job, threshold, strength) : nullptr;
    TargetPool::Lease result;
    if (last) {
        job.renderer.begin_pass(job.to);
    } else {
        result = begin(job, job.from.color().size());
    }
    uniforms_.assign(
        {{"u_tone_mapping", static_cast<int>(job.format.tone_mapping)}, {"u_strength", glow ? 1.0F : 0.0F}});
    static const std::string text = std::string(tone_mapping_glsl()).append(effects_glsl::tone_mapping);
    draw(job, built_in(text), job.from.color(), glow ? &glow->color() : nullptr);
    return result;
}

// Each level is half as large as the one before, and is then enlarged and added to that.
TargetPool::Lease EffectChain::glow_of(const Job& job, float threshold, float strength) {
    constexpr float share_spread = 0.35F;
    constexpr int least_height = 6;
    std::array<TargetPool::Lease, 10> levels;
    glm::ivec2 size = glm::max(job.from.color().size() / 4, 1);
    std::size_t count = 1;
    while (count < levels.size() && size.y >> count >= least_height) ++count;

    levels[0] = begin(job, size, TargetFormat::hdr);
    uniforms_.assign({{"u_threshold", threshold}, {"u_strength", strength * share_spread / static_cast<float>(count)}});
    draw(job, built_in(effects_glsl::light_above), job.from.color());
    for (std::size_t level = 1; level < count; ++level) {
        size = glm::max(size / 2, 1);
        levels[level] = begin(job, size, TargetFormat::hdr);
        uniforms_.clear();
        draw(job, built_in(effects_glsl::spread_light), levels[level - 1]->color());
    }
    for (std::size_t level = count - 1; level > 0; --level) {
        job.renderer.begin_pass({.target = levels[level - 1].get()});
        uniforms_.clear();
        draw(job, built_in(effects_glsl::spread_light), levels[level]->color());
    }
    return levels[0];
}

TargetPool::Lease EffectChain::begin(const Job& job, glm::ivec2 size, TargetFormat format) {
    TargetPool::Lease target = targets_.borrow(job.renderer, size, {.filter = TextureFilter::linear, .format = format});
    job.renderer.begin_pass({.target = target.get(), .clear_color = colors::transparent});
    return target;
}

TargetPool::Lease EffectChain::blurred(const Job& job, const ITexture& from, float threshold, float step) {
    // A longer step would show its samples, so a wide blur is several narrow ones.
    constexpr float longest_step = 0.01F;
    constexpr float most_rounds = 16;
    const float rounds = glm::clamp(std::ceil(step * step / (longest_step * longest_step)), 1.0F, most_rounds);
    step = std::min(step / std::sqrt(rounds), longest_step);

    const glm::ivec2 size = glm::max(from.size() / 4, 1);
    TargetPool::Lease latest = begin(job, size);
    uniforms_.assign({{"u_threshold", threshold}});
    draw(job, built_in(effects_glsl::brightest), from);
    const glm::vec2 across(step * static_cast<float>(size.y) / static_cast<float>(size.x), 0);
    for (int pass = 0; pass < 2 * static_cast<int>(rounds); ++pass) {
        const TargetPool::Lease source = std::exchange(latest, begin(job, size));
        uniforms_.assign({{"u_step", pass % 2 == 0 ? across : glm::vec2(0, step)}});
        draw(job, built_in(effects_glsl::blur_along), source->color());
    }
    return latest;
}

const Shader& EffectChain::built_in(std::string_view text) {
    const auto found = built_in_.find(text.data());
    if (found != built_in_.end()) return found->second;
    return built_in_.try_emplace(text.data(), "a built-in effect", std::string(text)).first->second;
}

void EffectChain::draw(const Job& job, const Shader& shader, const ITexture& from, const ITexture* blur,
                       const ITexture* extra) {
    const IShader& program = shader.on(job.renderer, "effect", [&](std::string_view text) {
        return ShaderSource{shader.name(), {}, effect_stage(shader, effects_glsl::head, text, effects_glsl::tail)};
    });
    uniforms_.push_back({"u_pixel", 1.0F / glm::vec2(from.size())});
    const SpriteInstance all{.across = {1, 0}, .down = {0, 1}};
    job.renderer.draw_sprites({&all, 1}, {.transform = projection_2d({{0, 0}, {1, 1}}),
                                          .textures = {&from, &job.from.depth(), blur, extra},
                                          .shader = &program,
                                          .uniforms = uniforms_,
                                          .blend = Blend::premultiplied});
}

} // namespace detail

std::string_view tone_mapping_glsl() {
    return detail::effects_glsl::tone_curves;
}

void PostEffect::visit(IVisitor& v) {
    v.field("effect", effect, {.tooltip = "Used if there is no shader"});
    v.field("strength", strength, {.min = 0});
    v.field("shader", shader);
    v.field("uniforms", uniforms);
    v.field("texture", texture);
}

void ScreenEffects::visit(IVisitor& v) {
    v.field("world", world, {.tooltip = "For what is under the UI"});
    v.field("all", all, {.tooltip = "For the UI too"});
}

} // namespace septet

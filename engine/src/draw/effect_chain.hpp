#pragma once

#include <septet/engine/draw/picture_format.hpp>
#include <septet/engine/draw/post_effect.hpp>
#include <septet/engine/platform/uniform.hpp>
#include <septet/engine/view/camera3d.hpp>

#include "draw/target_pool.hpp"

namespace septet::detail {

bool any_is_on(std::span<const PostEffect> effects);

/// A program round a text that defines `vec4 effect(vec2 uv)`. Throws if it does not.
std::string effect_stage(const Shader& shader, std::string_view head, std::string_view text, std::string_view tail);

/// Takes a picture through post effects.
class EffectChain {
public:
    struct Job {
        IRenderer& renderer;
        const IRenderTarget& from;
        RenderPass to;                                ///< It has a viewport.
        TextureFilter filter = TextureFilter::linear; ///< If that has another size than `from`.
        glm::ivec2 screen_size{};
        Camera3D camera{};
        float time = 0;
        PictureFormat format{}; ///< Of `from`.
    };

    explicit EffectChain(TargetPool& targets) : targets_(targets) {}

    void run(std::span<const PostEffect> effects, const Job& job);

private:
    /// Begins a pass that clears a borrowed target.
    TargetPool::Lease begin(const Job& job, glm::ivec2 size, TargetFormat format = TargetFormat::color);
    /// Takes an HDR picture through the blooms among the effects and its tone mapping. Null if it is the `last` step.
    TargetPool::Lease tone_mapped(std::span<const PostEffect> effects, const Job& job, bool last);
    /// The light of an HDR picture that is above `threshold`, spread both near and far.
    TargetPool::Lease glow_of(const Job& job, float threshold, float strength);
    /// What is at least as bright as `threshold`, small and blurred by steps of that share of the picture's height.
    TargetPool::Lease blurred(const Job& job, const ITexture& from, float threshold, float step);
    const Shader& built_in(std::string_view text);
    /// Into the pass that has been begun, with what is in `uniforms_`.
    void draw(const Job& job, const Shader& shader, const ITexture& from, const ITexture* blur = nullptr,
              const ITexture* extra = nullptr);

    TargetPool& targets_;
    std::map<const char*, Shader> built_in_; ///< By text. Each is made when it is first wanted.
    std::vector<Uniform> uniforms_;
};

} // namespace septet::detail

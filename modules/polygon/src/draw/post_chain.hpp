#pragma once

#include <septet/engine/assets/shader.hpp>
#include <septet/engine/platform/uniform.hpp>
#include <septet/polygon/picture.hpp>

namespace septet::polygon {

/// Takes the picture of the world through its effects and onto the scene's pass.
class PostChain {
public:
    explicit PostChain(IRenderer& renderer);

    /// Begins the pass to draw the world in, and gives its size. With nothing to do afterwards that is `screen` itself.
    /// Throws if the resolution is out of range.
    glm::ivec2 begin(const Picture3D& picture, const RenderPass& screen);
    void finish(const Picture3D& picture, const RenderPass& screen, const Camera3D& camera, float time);

private:
    using Target = std::unique_ptr<IRenderTarget>;

    /// Begins a pass that clears it, after making it if it is not of that size.
    IRenderTarget& start(Target& target, glm::ivec2 size);
    const ITexture& make_glow(const ITexture& from);
    /// Into the pass that has been begun, with what is in `uniforms_`.
    void run(const Shader& shader, const ITexture& from, const ITexture* glow = nullptr);

    IRenderer& renderer_;
    std::array<Shader, 4> bundled_; ///< By `Effect`.
    Shader brightest_;
    Shader blur_;
    Shader smooth_copy_;
    Shader blocky_copy_;
    Target world_; ///< Null if the world is drawn straight to the screen. Effects read its depth.
    std::array<Target, 2> between_;
    std::array<Target, 2> glow_;
    std::vector<Uniform> uniforms_;
};

} // namespace septet::polygon

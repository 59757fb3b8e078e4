#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/shader.hpp>
#include <septet/engine/assets/texture.hpp>

#include <map>

namespace septet {

/// Values for a shader's own uniforms, by name. One number is a `float`, and two to four are a `vec2` to a `vec4`:
/// `{{"u_speed", {2}}, {"u_wind", {1, 0, 0}}}`.
using Uniforms = std::map<std::string, std::vector<float>, std::less<>>;

/// For drawing with `IRenderer`. The results refer to `values`. Throws, with the shader's name, for a wrong length.
void append_uniforms(std::vector<Uniform>& to, const Uniforms& values, const Shader& shader);

/// How a 2D picture is coloured and lit: a component for an entity's sprite, and a part of a tile layer's style.
/// Neighbours with equal shading are still one draw call.
struct Shading {
    /// GLSL that defines `vec4 effect(vec2 uv)`, as a `PostEffect`'s does; see docs/effects.md.
    Asset<Shader> shader{};
    Uniforms uniforms{};
    /// Laid out as the picture's own texture is, with red to the right and green up.
    Asset<Texture> normal_map{};
    bool unlit = false; ///< It keeps its own colours, however dark or bright its place is.
    float glow = 0;     ///< The least light that it has, which lights nothing else. 1 gives its full colours.

    bool operator==(const Shading& other) const;
    void visit(IVisitor& v);
};

} // namespace septet

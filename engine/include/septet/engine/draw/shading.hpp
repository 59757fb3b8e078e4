#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/shader.hpp>
#include <septet/engine/assets/texture.hpp>

#include <map>

namespace septet {

/// Values for a shader's own uniforms, by name. One number is a `float`, and two to four are a `vec2` to a `vec4`:
/// `{{"u_speed", {2}}, {"u_wind", {1, 0, 0}}}`.
using Uniforms = std::map<std::string, std::vector<float>, std::less<>>;

/// Converts uniforms for drawing with `IRenderer`. The results point into `values`. Throws, with the shader's name, for
/// a value of the wrong length.
void append_uniforms(std::vector<Uniform>& to, const Uniforms& values, const Shader& shader);

/// A 2D material: the shader, normal map and glow of an entity's sprite, tile, backdrop, polygon or trail. A tile layer
/// has one in its style. Consecutive draws with equal shading are still one draw call.
struct Shading {
    /// A file of GLSL that defines `vec4 effect(vec2 uv)`, as for a `PostEffect`; see docs/effects.md.
    Asset<Shader> shader{};
    Uniforms uniforms{}; ///< Values for the shader's uniforms, by name.
    /// A normal map with the same layout as the picture's texture, with red to the right and green up. It follows flips
    /// and turns.
    Asset<Texture> normal_map{};
    bool unlit = false; ///< If true, 2D light is ignored and the picture keeps its own colours, as a sky should.
    /// The least light that the picture gets; it lights nothing else. At 1 the picture has its full colours in the
    /// dark, and above 1 it is brighter still.
    float glow = 0;

    bool operator==(const Shading& other) const;
    void visit(IVisitor& v);
};

} // namespace septet

#pragma once

#include <septet/engine/assets/float_image.hpp>
#include <septet/engine/assets/image.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// The resources that a renderer makes. A resource may outlive its renderer, but is of no use then.
namespace septet {

class Assets;

/// How a texture is sampled: `nearest` keeps pixels sharp, `linear` blends them, and `mipmapped` is trilinear.
enum class TextureFilter : std::uint8_t { nearest, linear, mipmapped };
enum class TextureWrap : std::uint8_t { clamp, repeat, mirror };

/// What a render target keeps besides depth and stencil.
enum class TargetFormat : std::uint8_t {
    color, ///< Eight bits a channel.
    hdr,   ///< 16-bit floats, if `IRenderer::has_hdr_targets`.
    depth, ///< No colour, as for a shadow map.
};

/// The filter and wrapping of a texture or a render target.
struct TextureOptions {
    TextureFilter filter = TextureFilter::nearest;
    TextureWrap wrap = TextureWrap::clamp;
    std::optional<TextureWrap> wrap_y{};       ///< The vertical wrapping, if it differs from `wrap`.
    TargetFormat format = TargetFormat::color; ///< Only for a target.
    /// Only for a target: above 1 it is multisampled, as far as the graphics card allows. Its textures are read as
    /// usual.
    int samples = 1;

    bool operator==(const TextureOptions&) const = default;
};

/// A texture on the graphics card. The coordinate (0, 0) is the top left corner, also in a render target's picture.
class ITexture {
public:
    virtual ~ITexture() = default;

    virtual glm::ivec2 size() const = 0;
    /// Overwrites the part that starts at `at`. Throws if it does not fit.
    virtual void update(const Image& image, glm::ivec2 at) = 0;
    /// Replaces the whole texture with floats, at any size. They are exact under the filter `nearest`, and otherwise
    /// have 16 bits and no mipmaps. Throws if the pixels do not fill their size, or the renderer has no float textures.
    virtual void assign(const FloatImage& image);
};

/// About how much memory a target of that size takes.
inline std::size_t target_bytes(glm::ivec2 size) {
    return 8 * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

/// A picture to draw into, with depth and stencil buffers.
class IRenderTarget {
public:
    virtual ~IRenderTarget() = default;

    /// Its colours are premultiplied by alpha; draw it with `Blend::premultiplied` if it is not opaque.
    virtual const ITexture& color() const = 0;
    virtual const ITexture& depth() const = 0;
};

/// GLSL as OpenGL 3.3 and ES 3.0 share it, without a `#version` line. An empty stage is the built-in one.
struct ShaderSource {
    std::string name{}; ///< For messages.
    std::string vertex{};
    std::string fragment{};
};

class IShader {
public:
    virtual ~IShader() = default;
};

struct MeshVertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec2 uv{};
    Color color{};
};

/// Which joints of a skin move a vertex, and by how much each. The weights add up to one.
struct VertexSkin {
    std::array<std::uint16_t, 4> joints{};
    glm::vec4 weights{1, 0, 0, 0};
};

/// Triangles, anticlockwise from the front. With no indices, every three vertices are a triangle.
struct MeshData {
    std::vector<MeshVertex> vertices{};
    std::vector<std::uint32_t> indices{};
    std::vector<VertexSkin> skin{}; ///< One for each vertex, or none.
    /// If the triangles came from a file, this reads them again, so that whatever is built from them can reload too.
    std::function<MeshData(Assets&)> source{};
    std::vector<glm::vec2> second_uvs{}; ///< More texture coordinates: one for each vertex, or none.
};

class IMesh {
public:
    virtual ~IMesh() = default;

    /// Replaces the whole mesh, at any size; earlier draws are not affected. Throws as `IRenderer::create_mesh` does,
    /// and then changes nothing.
    virtual void update(const MeshData& data) = 0;
};

} // namespace septet

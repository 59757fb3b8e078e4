#pragma once

#include <septet/engine/assets/image.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// What a renderer makes and keeps. Each may outlive its renderer, but is of no use then.
namespace septet {

class Assets;

enum class TextureFilter : std::uint8_t { nearest, linear, mipmapped };
enum class TextureWrap : std::uint8_t { clamp, repeat, mirror };

struct TextureOptions {
    TextureFilter filter = TextureFilter::nearest;
    TextureWrap wrap = TextureWrap::clamp;
    std::optional<TextureWrap> wrap_y{}; ///< Up and down, if that differs.
};

/// The texture coordinate (0, 0) is the top left corner, also for a render target's picture.
class ITexture {
public:
    virtual ~ITexture() = default;

    virtual glm::ivec2 size() const = 0;
    /// Overwrites the part that starts at `at`. Throws if it does not fit.
    virtual void update(const Image& image, glm::ivec2 at) = 0;
};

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

/// Triangles, anticlockwise from the front. With no indices, each three vertices are one.
struct MeshData {
    std::vector<MeshVertex> vertices{};
    std::vector<std::uint32_t> indices{};
    std::vector<VertexSkin> skin{}; ///< One for each vertex, or none.
    /// If the triangles came from a file: makes them from it again, so that what is built of them can reload with it.
    std::function<MeshData(Assets&)> source{};
};

class IMesh {
public:
    virtual ~IMesh() = default;

    /// Replaces all of it, at any size; earlier draws keep what they drew. Throws as `IRenderer::create_mesh` does, and
    /// then changes nothing.
    virtual void update(const MeshData& data) = 0;
};

} // namespace septet

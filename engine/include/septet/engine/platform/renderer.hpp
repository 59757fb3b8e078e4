#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/platform/render_resources.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>

namespace septet {

/// Where the draws that follow go, and what is cleared first. Pixels count from the top left.
struct RenderPass {
    IRenderTarget* target = nullptr;   ///< Null is the window.
    std::optional<IntRect> viewport{}; ///< By default the whole target. Only this part is cleared.
    std::optional<Color> clear_color{};
    std::optional<float> clear_depth{};
    std::optional<std::uint8_t> clear_stencil{};
};

/// A blend mode. Under `multiply_2x`, middle grey changes nothing and white doubles what is there.
enum class Blend : std::uint8_t { alpha, premultiplied, add, multiply, replace, multiply_2x };
enum class Compare : std::uint8_t { always, never, less, less_equal, equal, not_equal, greater_equal, greater };
enum class Cull : std::uint8_t { none, back, front };
enum class StencilAction : std::uint8_t { keep, zero, replace, increment, decrement, invert };

/// A pixel is drawn if `reference` passes `test` against the stored stencil value. `on_pass` then changes that value.
struct Stencil {
    Compare test = Compare::always;
    std::uint8_t reference = 0;
    StencilAction on_pass = StencilAction::keep;
};

struct Uniform; // in uniform.hpp

/// A run of a mesh's indices, or of its vertices if it has none.
struct IndexRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// All that a draw depends on. Nothing carries over from the draw before.
struct DrawState {
    glm::mat4 transform{1};                     ///< To clip space, where y is up.
    std::array<const ITexture*, 12> textures{}; ///< `u_texture0` to `u_texture11`. Null is white.
    const IShader* shader = nullptr;            ///< Null is the built-in shader: texture times colour.
    std::span<const Uniform> uniforms{};
    Blend blend = Blend::alpha;
    Compare depth_test = Compare::always;
    bool write_depth = false;
    bool write_color = true;
    Cull cull = Cull::none;
    Stencil stencil{};
    std::optional<IntRect> scissor{};
    std::optional<IndexRange> range{}; ///< For a mesh: the part to draw, if not all. Throws if it is not inside.
};

/// One textured parallelogram of a sprite batch. The texture's corner `uv.position` lands on `corner`.
/// To a shader, the lowest bit of `gl_VertexID` says whether a vertex is across, and the next whether it is down.
struct SpriteInstance {
    glm::vec2 corner{};
    glm::vec2 across{}; ///< The edge along which u grows.
    glm::vec2 down{};   ///< The edge along which v grows.
    Rect uv{{0, 0}, {1, 1}};
    Color color{};
    /// Replaces the picture's colours and keeps its shape. The alpha is the strength.
    Color flash = colors::transparent;
};

struct MeshInstance {
    glm::mat4 transform{1};
    Color color{};
    Color flash = colors::transparent; ///< Replaces the colour. The alpha is the strength.
};

/// Totals since the renderer was made.
struct RenderStats {
    std::uint64_t draw_calls = 0;
    std::uint64_t sprites = 0;
    std::uint64_t triangles = 0;
};

/// Identifies a renderer. No two renderers of a program ever have the same id.
enum class RendererId : std::uint64_t { none }; // NOLINT(performance-enum-size): its values are a count

/// The graphics card. Systems mostly draw through `RenderContext`, which sorts and batches for them.
class IRenderer {
public:
    IRenderer();
    IRenderer(const IRenderer&) = delete;
    IRenderer& operator=(const IRenderer&) = delete;
    virtual ~IRenderer();

    /// The size of the window's drawable, in pixels. If the window is larger than a target can be, the picture is drawn
    /// smaller and stretched.
    virtual glm::ivec2 size() const = 0;
    /// The longest side that a texture or a target can have, in pixels.
    virtual int max_texture_side() const;
    /// Whether a target can have `TargetFormat::hdr`. OpenGL ES 3.0 does not promise that.
    virtual bool has_hdr_targets() const;
    /// `wanted`, shrunk in proportion if a target cannot be so large, and at least 1 by 1.
    glm::ivec2 fit_target_size(glm::ivec2 wanted) const;

    virtual std::unique_ptr<ITexture> create_texture(const Image& image, const TextureOptions& options) = 0;
    virtual std::unique_ptr<IRenderTarget> create_target(glm::ivec2 size, const TextureOptions& options) = 0;
    /// Throws `name:line: cause` with the line of your source.
    virtual std::unique_ptr<IShader> create_shader(const ShaderSource& source) = 0;
    /// Throws if an index is out of range, or the skin or the second uvs are not as long as the vertices.
    virtual std::unique_ptr<IMesh> create_mesh(const MeshData& data) = 0;

    /// Begins a pass, which ends the pass before it.
    virtual void begin_pass(const RenderPass& pass) = 0;
    /// Each of these is one draw call, which draws in the order given.
    virtual void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& state) = 0;
    virtual void draw_mesh(const IMesh& mesh, std::span<const MeshInstance> instances, const DrawState& state) = 0;

    /// Reads back a target's picture, with straight alpha. Null reads the window, before it is presented.
    virtual Image read_pixels(const IRenderTarget* target) = 0;
    virtual RenderStats stats() const = 0;

    /// Keep this beside a cached resource, to tell whether the resource belongs to this renderer. The renderer's
    /// address would not do, since an address can be reused.
    RendererId identity() const { return identity_; }

private:
    RendererId identity_;
};

/// The transform that makes `area` fill the viewport, with y down.
glm::mat4 projection_2d(const Rect& area);

} // namespace septet

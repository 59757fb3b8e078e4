#pragma once

#include <septet/engine/assets/texture.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/draw/picture_format.hpp>
#include <septet/engine/math/transform2d.hpp>
#include <septet/engine/view/camera3d.hpp>

#include <functional>

namespace septet {

class Entity;
class Scene;
struct PostEffect;
struct Shading;
struct Viewport;
namespace detail {
class Batcher;
class Compositor;
struct DrawingTools;
struct PictureSetup;
} // namespace detail

/// Layers are drawn from low to high. Any number will do; these are the ones that bundled systems use.
namespace layers {
inline constexpr int background = -2000;
inline constexpr int ground = -1000;
inline constexpr int shadows = -100;
inline constexpr int actors = 0;
inline constexpr int above = 1000;
inline constexpr int light = 1950; ///< 2D light falls on the layers below this one.
inline constexpr int effects = 2000;
inline constexpr int ui = 3000;
inline constexpr int debug = 4000;
} // namespace layers

/// `world` moves with `Camera2D`; `screen` is in the pixels of `Screen` and does not.
enum class Space : std::uint8_t { world, screen };

/// Where a draw goes in the queue, which is sorted by layer, then by depth, then by the order of the calls.
struct DrawOrder {
    int layer = layers::actors;
    float depth = 0; ///< Higher is in front. Top-down games give the y of the feet.
    Space space = Space::world;
};

/// A rectangle of a texture, or of plain colour.
struct Quad {
    const Texture* texture = nullptr; ///< Null draws plain colour. The texture must live until the frame is drawn.
    IntRect source{};                 ///< In the texture's pixels. Empty means the whole texture.
    glm::vec2 position{};             ///< Where the pivot goes.
    glm::vec2 size{};                 ///< Zero means the size of `source`.
    glm::vec2 pivot{};  ///< The point that it turns about: (0, 0) is the top left corner, (1, 1) the bottom right.
    float rotation = 0; ///< In radians, clockwise.
    /// Flips mirror the picture inside the rectangle, which stays where it is. `flip_diagonal` swaps x and y, and is
    /// applied first.
    bool flip_x = false;
    bool flip_y = false;
    bool flip_diagonal = false;
    Color color{};
    /// Replaces the picture's colours and keeps its shape. The alpha is the strength.
    Color flash = colors::transparent;
    Blend blend = Blend::alpha;
    /// A whole shader program. It replaces all that `shading` and a smooth screen would do.
    const IShader* shader = nullptr;
    const Shading* shading = nullptr; ///< It must live until the frame is drawn.
    bool between_pixels = false;      ///< On a smooth screen, stops the quad from being snapped to the window's pixels.
};

/// How a polygon or a line is blended and shaded.
struct Paint {
    Blend blend = Blend::alpha;
    const Shading* shading = nullptr; ///< As for a quad, except that `normal_map` is ignored.
};

/// A point of a ribbon. The colour and the thickness change evenly from each point to the next.
struct LinePoint {
    glm::vec2 position{};
    Color color{};
    float thickness = 1;
};

/// The light that falls on a 2D world. It is stored at half strength, so middle grey leaves a colour as it is.
struct LightMap {
    Rect area{}; ///< What the textures cover, in world pixels.
    const ITexture* light = nullptr;
    /// For normal maps; it may be null. Its upper half holds each light times (1 + x) / 2, where (x, y) is the
    /// direction towards that light. Its lower half holds the same for y.
    const ITexture* directions = nullptr;
    int last_layer = layers::light - 1;
};

/// What systems draw with in the Render pass. Calls are queued, and are drawn by `DrawOrder` once every system has run.
/// Consecutive draws with the same texture become one draw call. Each `Viewport` and each pane of split screen has a
/// Render pass of its own, with its own cameras and screen.
///
/// The camera and each upright quad are snapped to whole pixels of the window, separately, so that still things keep
/// their distance and tiles show no seams.
class RenderContext {
    /// The transform, fade and clip that apply to every draw.
    struct Modifiers {
        Transform2D transform{};
        float opacity = 1;
        std::uint32_t clip = 0; ///< Counted from 1 among this picture's clips.
    };

public:
    /// Keeps a transform, a clip or a fade in force for as long as it lives. Scopes nest.
    class [[nodiscard]] Scope {
    public:
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { context_.use(outer_); }

    private:
        friend class RenderContext;
        Scope(RenderContext& context, const Modifiers& inner) : context_(context), outer_(context.modifiers_) {
            context.use(inner);
        }

        RenderContext& context_;
        Modifiers outer_;
    };

    /// For making textures, shaders and targets. Draw with it only inside `custom`.
    IRenderer& renderer() const { return renderer_; }
    const Screen& screen() const { return screen_; }
    /// The part of the world that is on screen in this picture.
    const Rect& view() const { return view_; }
    /// How far `view` has been moved from the camera's exact place, to lie on a whole pixel of the window.
    glm::vec2 view_rounding() const { return view_rounding_; }
    /// How far the camera has scrolled in the last step, without its `offset`. Zero after a cut.
    glm::vec2 view_motion() const { return view_motion_; }
    /// How many pixels of the window one pixel of the world covers.
    glm::vec2 view_scale() const { return pixels_per_unit_[0]; }
    /// How many pixels of the window one unit of that space covers.
    glm::vec2 scale_of(Space space) const { return pixels_per_unit_[static_cast<std::size_t>(space)]; }
    /// The 3D camera of this picture, interpolated between steps.
    const Camera3D& camera_3d() const { return camera_3d_; }
    /// The interpolation factor: how far this picture is from the step before last, 0, to the last step, 1.
    float alpha() const { return alpha_; }
    /// Where to draw an entity: between its last two positions.
    glm::vec3 position(const Entity& entity) const;
    /// Game time in seconds, for a shader. It starts again from zero at 3,600.
    float shader_time() const { return shader_time_; }
    /// The viewport or split-screen pane that is being drawn; null for the scene's own picture.
    const Viewport* viewport() const { return viewport_; }
    /// Whether a draw with that order appears in this picture. Other draws are dropped anyway, so ask only to spare
    /// costly work.
    bool shows(const DrawOrder& order) const;
    int first_layer() const;

    /// Moves, turns and scales what is drawn:
    /// `const auto turned = context.transformed(Transform2D::about(card.center(), 0.2F));`
    Scope transformed(const Transform2D& transform);
    /// Clips drawing to the box. Under a transform that turns, it clips to the box's upright bounding box.
    Scope clipped(const Rect& box, Space space);
    /// Multiplies the opacity of each draw separately, so where two draws overlap the lower shows through.
    Scope faded(float opacity);
    /// Whether a transform that turns or scales is in force. Nothing is then snapped to whole pixels.
    bool is_turned() const { return !modifiers_.transform.only_moves(); }

    void draw(const Quad& quad, const DrawOrder& order = {});
    void fill(const Rect& rect, Color color, const DrawOrder& order = {});
    void fill(const Circle& circle, Color color, const DrawOrder& order = {});
    void fill_rounded(const Rect& rect, float radius, Color color, const DrawOrder& order = {});
    /// The line lies inside the rectangle.
    void outline(const Rect& rect, Color color, float thickness = 1, const DrawOrder& order = {});
    void outline(const Circle& circle, Color color, float thickness = 1, const DrawOrder& order = {});
    void line(glm::vec2 from, glm::vec2 to, Color color, float thickness = 1, const DrawOrder& order = {});
    /// The polygon may be concave, but must not cross itself.
    void fill_polygon(std::span<const glm::vec2> corners, Color color, const DrawOrder& order = {},
                      const Paint& paint = {});
    /// These lines are centred on the points, and their corners are mitred.
    void outline_polygon(std::span<const glm::vec2> corners, Color color, float thickness = 1,
                         const DrawOrder& order = {}, const Paint& paint = {});
    void polyline(std::span<const glm::vec2> points, Color color, float thickness = 1, const DrawOrder& order = {},
                  const Paint& paint = {});
    void ribbon(std::span<const LinePoint> points, const DrawOrder& order = {}, const Paint& paint = {});
    /// A line between two points of a 3D world, drawn on top of that world. Its thickness is in the screen's pixels.
    void line_3d(glm::vec3 from, glm::vec3 to, Color color, float thickness = 1, int layer = layers::debug);

    /// Calls `draw` at its turn in the queue, to use the renderer directly. It may begin passes of its own.
    void custom(const DrawOrder& order, std::function<void(IRenderer&)> draw);
    /// For `custom`: the pass that the scene is drawn in, with nothing to clear.
    const RenderPass& pass() const { return pass_; }
    /// For `custom`: the matrix from that space to clip space, including the transforms that were in force.
    glm::mat4 transform(Space space) const;
    /// For `custom`: the clip that was in force, for `DrawState::scissor`; and the opacity from `faded`.
    std::optional<IntRect> scissor() const { return scissor_of(modifiers_.clip); }
    float opacity() const { return modifiers_.opacity; }
    /// For `custom`: a render target that is yours until this picture is drawn. Its first contents are undefined.
    IRenderTarget& borrow_target(glm::ivec2 size, TextureFilter filter);
    /// For `custom`: calls `draw` in a cleared pass of that size, which `pass()` gives meanwhile. It then applies the
    /// effects to the result, and draws that onto the picture. `filter` is used if `size` is not the picture's.
    void draw_through(std::span<const PostEffect> effects, glm::ivec2 size, TextureFilter filter,
                      FunctionRef<void()> draw, const PictureFormat& format = {});
    /// For `custom`, at `first_layer`: lights this picture.
    void light_with(const LightMap& light);
    /// For `custom`: whether anything in the queue has a normal map.
    bool has_normal_maps() const;
    /// Throws if the texture is the picture of the viewport that is being drawn.
    void check_drawable(const ITexture& texture) const;

private:
    friend class detail::Batcher;
    friend class detail::Compositor;
    enum class ShapeKind : std::uint8_t { filled, closed, open };

    RenderContext(IRenderer& renderer, detail::DrawingTools& tools, const detail::PictureSetup& setup);
    glm::vec2 camera_of(Space space) const { return space == Space::world ? camera_pixel_ : glm::vec2(0); }
    void use(const Modifiers& modifiers);
    std::optional<IntRect> scissor_of(std::uint32_t clip) const;
    template <bool Modified> void add_quad(const Quad& quad, const DrawOrder& order);
    void add_shape(ShapeKind kind, std::size_t count, FunctionRef<LinePoint(std::size_t)> point_at,
                   const DrawOrder& order, const Paint& paint);
    /// Draws the queue: the layers below `layers::ui` through one chain, and then all of it through the other.
    void flush(std::span<const PostEffect> under_ui, std::span<const PostEffect> over_all);

    IRenderer& renderer_;
    detail::DrawingTools& tools_;
    Screen screen_;
    Rect view_;
    glm::vec2 view_rounding_{};
    glm::vec2 view_motion_{};
    Camera3D camera_3d_;
    float alpha_;
    float shader_time_;
    RenderPass pass_;
    const Viewport* viewport_;
    const Entity* owner_;                        ///< The viewport's entity; null for a pane.
    const ITexture* own_picture_;                ///< What the viewport is drawn into.
    bool split_;                                 ///< This is the scene's own picture, and panes show the world.
    std::array<glm::vec2, 2> pixels_per_unit_{}; ///< By `Space`.
    glm::vec2 camera_pixel_{};
    Modifiers modifiers_;
    bool modified_ = false; ///< Whether a transform or a fade is in force.
};

} // namespace septet

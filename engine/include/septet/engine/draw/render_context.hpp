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

/// Where something goes in the queue: by layer, then by depth, then in the order of the calls.
struct DrawOrder {
    int layer = layers::actors;
    float depth = 0; ///< Higher is in front. Top-down games give the y of the feet.
    Space space = Space::world;
};

/// A rectangle of a texture, or of plain colour.
struct Quad {
    const Texture* texture = nullptr; ///< It must live until the picture is drawn.
    IntRect source{};                 ///< In the texture's pixels. Empty is all of it.
    glm::vec2 position{};             ///< Where the pivot goes.
    glm::vec2 size{};                 ///< Zero is the source's.
    glm::vec2 pivot{};                ///< What it turns about: (0, 0) is the top left corner, (1, 1) the bottom right.
    float rotation = 0;               ///< In radians, clockwise.
    /// Flips change the picture inside the rectangle, which stays where it is. The diagonal one, which swaps x and y,
    /// comes first.
    bool flip_x = false;
    bool flip_y = false;
    bool flip_diagonal = false;
    Color color{};
    Color flash = colors::transparent; ///< Replaces the colour, but not the outline, by as much as its alpha.
    Blend blend = Blend::alpha;
    const IShader* shader = nullptr;  ///< A whole program, in place of all that `shading` and a smooth screen do.
    const Shading* shading = nullptr; ///< It must live until the picture is drawn.
    bool between_pixels = false;      ///< On a smooth screen it is not moved to whole pixels of the window.
};

/// How a polygon or a line goes onto the picture.
struct Paint {
    Blend blend = Blend::alpha;
    const Shading* shading = nullptr; ///< As a quad's, but that its `normal_map` does not count.
};

/// A point of a ribbon. The colour and the thickness change evenly from one to the next.
struct LinePoint {
    glm::vec2 position{};
    Color color{};
    float thickness = 1;
};

/// The light that falls on a 2D world, at half its strength, so that middle grey leaves a colour as it is.
struct LightMap {
    Rect area{}; ///< What the textures cover, in world pixels.
    const ITexture* light = nullptr;
    /// For normal maps; it may be null. The upper half has each light times (1 + x) / 2, where x is of the direction
    /// towards that light, and the lower half likewise for y.
    const ITexture* directions = nullptr;
    int last_layer = layers::light - 1;
};

/// What the Render pass draws through. Calls are queued, and drawn in order of `DrawOrder` when every system has run;
/// neighbours with the same texture become one draw call. Each `Viewport` and each pane of split screen has a Render
/// pass of its own, with its own cameras and screen.
///
/// The camera and each upright quad are moved to whole pixels of the window, separately, so that still things keep
/// their distance and tiles show no seams.
class RenderContext {
    /// What is done to all that is drawn.
    struct Modifiers {
        Transform2D transform{};
        float opacity = 1;
        std::uint32_t clip = 0; ///< Counted from 1 among this picture's clips.
    };

public:
    /// Keeps a transform, a clip or a fade in force for as long as it lives. They nest.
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
    /// The same for either space.
    glm::vec2 scale_of(Space space) const { return pixels_per_unit_[static_cast<std::size_t>(space)]; }
    /// `Camera3D` as it stands in this picture.
    const Camera3D& camera_3d() const { return camera_3d_; }
    /// How far this picture is from the step before last, 0, to the last, 1.
    float alpha() const { return alpha_; }
    /// Where to draw an entity: between its last two positions.
    glm::vec3 position(const Entity& entity) const;
    /// Seconds of game time for a shader. They start again at 3,600.
    float shader_time() const { return shader_time_; }
    /// The viewport or the pane that this picture is for; null for the scene's own.
    const Viewport* viewport() const { return viewport_; }
    /// Whether this picture has what is drawn there. The rest is dropped, so ask only to spare costly work.
    bool shows(const DrawOrder& order) const;
    int first_layer() const;

    /// `const auto turned = context.transformed(Transform2D::about(card.center(), 0.2F));`
    Scope transformed(const Transform2D& transform);
    /// Nothing is drawn outside the box; or, under a transform that turns, outside the upright box round it.
    Scope clipped(const Rect& box, Space space);
    /// Each thing is faded by itself, so that what it covers shows through.
    Scope faded(float opacity);
    /// Whether a transform that turns or scales is in force, so that nothing is moved to whole pixels.
    bool is_turned() const { return !modifiers_.transform.only_moves(); }

    void draw(const Quad& quad, const DrawOrder& order = {});
    void fill(const Rect& rect, Color color, const DrawOrder& order = {});
    void fill(const Circle& circle, Color color, const DrawOrder& order = {});
    void fill_rounded(const Rect& rect, float radius, Color color, const DrawOrder& order = {});
    /// The line lies inside the rectangle.
    void outline(const Rect& rect, Color color, float thickness = 1, const DrawOrder& order = {});
    void outline(const Circle& circle, Color color, float thickness = 1, const DrawOrder& order = {});
    void line(glm::vec2 from, glm::vec2 to, Color color, float thickness = 1, const DrawOrder& order = {});
    /// It may be concave, but must not cross itself.
    void fill_polygon(std::span<const glm::vec2> corners, Color color, const DrawOrder& order = {},
                      const Paint& paint = {});
    /// The middle of these lines lies on the points, and their corners are mitred.
    void outline_polygon(std::span<const glm::vec2> corners, Color color, float thickness = 1,
                         const DrawOrder& order = {}, const Paint& paint = {});
    void polyline(std::span<const glm::vec2> points, Color color, float thickness = 1, const DrawOrder& order = {},
                  const Paint& paint = {});
    void ribbon(std::span<const LinePoint> points, const DrawOrder& order = {}, const Paint& paint = {});
    /// Between two points of a 3D world. Nothing in that world hides it, and its thickness is in the screen's pixels.
    void line_3d(glm::vec3 from, glm::vec3 to, Color color, float thickness = 1, int layer = layers::debug);

    /// Calls `draw` at its turn in the queue, to use the renderer directly. It may begin passes of its own.
    void custom(const DrawOrder& order, std::function<void(IRenderer&)> draw);
    /// For `custom`: the pass that the scene is drawn in, with nothing to clear.
    const RenderPass& pass() const { return pass_; }
    /// For `custom`: from that space to clip space, by way of the transforms that were in force.
    glm::mat4 transform(Space space) const;
    /// For `custom`: the clips that were in force, for `DrawState::scissor`; and the fades.
    std::optional<IntRect> scissor() const { return scissor_of(modifiers_.clip); }
    float opacity() const { return modifiers_.opacity; }
    /// For `custom`: a target that is yours until this picture is drawn. What it holds at first is undefined.
    IRenderTarget& borrow_target(glm::ivec2 size, TextureFilter filter);
    /// For `custom`: calls `draw` in a clear pass of that size, which is `pass()` meanwhile, and takes what it draws
    /// through the effects and onto the picture. `filter` is for a size that is not the picture's.
    void draw_through(std::span<const PostEffect> effects, glm::ivec2 size, TextureFilter filter,
                      FunctionRef<void()> draw, const PictureFormat& format = {});
    /// For `custom`, at `first_layer`: lights this picture.
    void light_with(const LightMap& light);
    /// For `custom`: whether anything in the queue has a normal map.
    bool has_normal_maps() const;
    /// Throws if that is the picture of the viewport that is being drawn.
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
    const Entity* owner_;                        ///< Of the viewport; null for a pane.
    const ITexture* own_picture_;                ///< Of the viewport.
    bool split_;                                 ///< It is the scene's own picture, and panes show the world.
    std::array<glm::vec2, 2> pixels_per_unit_{}; ///< By `Space`.
    glm::vec2 camera_pixel_{};
    Modifiers modifiers_;
    bool modified_ = false; ///< By more than a clip.
};

} // namespace septet

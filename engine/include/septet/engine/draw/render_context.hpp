#pragma once

#include <septet/engine/assets/texture.hpp>
#include <septet/engine/view/camera3d.hpp>

#include <functional>

namespace septet {

class Entity;
class Scene;
namespace detail {
class DrawQueue;
}

/// Layers are drawn from low to high. Any number will do; these are the ones that bundled systems use.
namespace layers {
inline constexpr int background = -2000;
inline constexpr int ground = -1000;
inline constexpr int shadows = -100;
inline constexpr int actors = 0;
inline constexpr int above = 1000;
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
    const IShader* shader = nullptr;
};

/// What the Render pass draws through. Calls are queued, and drawn in order of `DrawOrder` when every system has run;
/// neighbours with the same texture become one draw call.
///
/// The camera and each upright quad are moved to whole pixels of the window, separately, so that still things keep
/// their distance and tiles show no seams.
class RenderContext {
public:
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
    /// `Camera3D` as it stands in this picture.
    const Camera3D& camera_3d() const { return camera_3d_; }
    /// How far this picture is from the step before last, 0, to the last, 1.
    float alpha() const { return alpha_; }
    /// Where to draw an entity: between its last two positions.
    glm::vec3 position(const Entity& entity) const;

    void draw(const Quad& quad, const DrawOrder& order = {});
    void fill(const Rect& rect, Color color, const DrawOrder& order = {});
    void fill(const Circle& circle, Color color, const DrawOrder& order = {});
    /// The line lies inside the rectangle.
    void outline(const Rect& rect, Color color, float thickness = 1, const DrawOrder& order = {});
    void outline(const Circle& circle, Color color, float thickness = 1, const DrawOrder& order = {});
    void line(glm::vec2 from, glm::vec2 to, Color color, float thickness = 1, const DrawOrder& order = {});
    /// Between two points of a 3D world. Nothing in that world hides it, and its thickness is in the screen's pixels.
    void line_3d(glm::vec3 from, glm::vec3 to, Color color, float thickness = 1, int layer = layers::debug);

    /// Calls `draw` at its turn in the queue, to use the renderer directly. It may begin passes of its own.
    void custom(const DrawOrder& order, std::function<void(IRenderer&)> draw);
    /// For `custom`: the pass that the scene is drawn in, with nothing to clear.
    const RenderPass& pass() const { return pass_; }
    /// For `custom`: from that space to clip space.
    glm::mat4 transform(Space space) const;

private:
    friend class Scene;
    RenderContext(IRenderer& renderer, detail::DrawQueue& queue, const Screen& screen, const Rect& view, float alpha,
                  IRenderTarget* target);
    void flush();

    IRenderer& renderer_;
    detail::DrawQueue& queue_;
    Screen screen_;
    Rect view_;
    glm::vec2 view_rounding_{};
    glm::vec2 view_motion_{};
    Camera3D camera_3d_;
    float alpha_;
    RenderPass pass_;
    std::array<glm::vec2, 2> pixels_per_unit_{}; ///< By `Space`.
    glm::vec2 camera_pixel_{};
};

} // namespace septet

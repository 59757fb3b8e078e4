#pragma once

#include <septet/engine/draw/post_effect.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/engine/view/camera3d.hpp>

#include <limits>

namespace septet {

/// An extra view of the scene, with cameras of its own: a minimap, a mirror or a monitor. The Render pass runs once
/// more for each viewport. A viewport never shows the UI, which is whatever is drawn in `Space::screen` from
/// `layers::ui` up to `layers::debug`.
///
///     scene.spawn().add<Viewport>({.area = {{252, 4}, {64, 36}}, .camera = {.zoom = 0.1F}, .player = 0});
struct Viewport {
    IntRect area{}; ///< The rectangle that shows the picture. An empty one shows it nowhere.
    /// With `screen`, `area` is in the pixels of `Screen`, and the HUD keeps clear of it. With `world`, `area` is
    /// measured from the entity, as for a monitor on a wall.
    Space space = Space::screen;
    int layer = layers::ui; ///< The draw layer that `area` is on.
    Color tint{};           ///< Multiplies the colours of the picture in `area`.
    /// Render to texture: if set, the picture has this texture's size, and replaces the texture's image wherever that
    /// is drawn.
    Asset<Texture> texture{};

    Camera2D camera{};    ///< The viewport's 2D camera, which takes the viewport for the whole screen.
    Camera3D camera_3d{}; ///< The viewport's 3D camera.
    /// The entity that the cameras stay on. This needs the bundle of pixel or of polygon. In 3D, a camera component on
    /// the viewport's entity says how they follow.
    EntityId follows{};
    std::optional<int> player{}; ///< If set, `follows` is kept on the `Player` with this index.

    int first_layer = std::numeric_limits<int>::min(); ///< The lowest draw layer that the viewport shows.
    /// The highest draw layer that the viewport shows. The picture gets 2D light only if its layers include
    /// `layers::light`.
    int last_layer = layers::ui - 1;
    std::optional<Color> background{}; ///< If unset, it is the background of the scene's `Screen`.
    std::vector<PostEffect> effects{}; ///< Post-processing effects for this viewport alone.

    /// State that the scene writes, to interpolate between steps.
    Camera2D previous_camera{.cut = true};
    Camera3D previous_camera_3d{.cut = true};

    /// The `Screen` that the viewport's cameras see, given the scene's own.
    Screen screen(const Screen& outer) const;
    void visit(IVisitor& v);
};

/// Scene component: split screen. While the scene has two or more players, each of the first four gets a pane.
struct SplitScreen {
    static constexpr std::size_t max_panes = 4;
    /// How two players share the screen. Of three players the last has the lower half, and four have a quarter each.
    enum class Layout : std::uint8_t { side_by_side, stacked };

    bool enabled = false;                 ///< Turns split screen on.
    Layout layout = Layout::side_by_side; ///< How two players share the screen.
    int gap = 2;                          ///< The width of the line between the panes, in the screen's pixels.
    Color gap_color = colors::black;      ///< The colour of that line.
    /// In an online match, each machine shows only its own player's pane, over the whole screen.
    bool own_views = true;
    /// While true, the screen shows one picture through the scene's own cameras, as when a cutscene holds the camera.
    bool joined = false;
    /// State that `ViewportSystem` writes: a pane for each player, in order of index. Each has the zoom and the lens of
    /// the scene's own cameras. A game may give a pane `effects`.
    std::vector<Viewport> panes{};

    void visit(IVisitor& v);
};

/// The players' panes. There are none unless the screen is split.
std::span<Viewport> split_panes(Scene& scene);
std::span<const Viewport> split_panes(const Scene& scene);

/// Whether this is an online match with `SplitScreen::own_views`. Each pane is then the whole screen, and only the
/// local player's pane is shown.
bool has_own_views(const Scene& scene);

/// A part of the screen and the cameras that it shows, for converting between the screen and the world. Screen points
/// are in the pixels of the scene's `Screen`. It does not depend on the window, so game logic may use it.
struct CameraView {
    Rect area{};
    Screen screen{}; ///< The screen as these cameras see it.
    Camera2D camera{};
    Camera3D camera_3d{};
    const Viewport* viewport = nullptr; ///< Null for the scene's own cameras. It is valid until the next step.

    /// The part of a 2D world that it shows.
    Rect bounds() const { return camera.view(screen); }
    glm::vec2 to_world(glm::vec2 point) const { return camera.to_world(own_point(point), screen); }
    glm::vec2 to_screen(glm::vec2 world) const { return outer_point((world - bounds().position) * camera.zoom); }
    /// The same as `Camera3D::ray` and `Camera3D::to_screen`.
    Ray3D ray(glm::vec2 point) const { return camera_3d.ray(own_point(point), screen); }
    std::optional<glm::vec2> to_screen_3d(glm::vec3 world) const;

private:
    glm::vec2 own_point(glm::vec2 point) const {
        return (point - area.position) * (glm::vec2(screen.size) / area.size);
    }
    glm::vec2 outer_point(glm::vec2 point) const {
        return area.position + point * (area.size / glm::vec2(screen.size));
    }
};

/// The frontmost view at a point of the screen: a `Viewport` in screen space, a pane, or else the scene's own cameras.
CameraView camera_view_at(const Scene& scene, glm::vec2 point);
/// The point of a 2D world that is under the mouse, through whichever view the mouse is in.
glm::vec2 pointer_in_world(const Scene& scene);
/// In split screen, the pane of the player who is nearest to that position. Otherwise the scene's own cameras.
CameraView camera_view_near(const Scene& scene, glm::vec3 position);
/// As `camera_view_near` at the entity's position, except that a player always gets their own pane.
CameraView camera_view_of(const Entity& entity);
/// The area of that player's pane. Nothing if the screen is not split, the player has no pane, or `has_own_views`.
std::optional<Rect> pane_of(const Scene& scene, int player);

/// Keeps a split-screen pane for each player.
/// Gather: reads Player and Screen; writes SplitScreen's panes, and the `follows` of each Viewport that has a `player`.
class ViewportSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet

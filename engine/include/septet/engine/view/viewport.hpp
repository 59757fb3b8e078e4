#pragma once

#include <septet/engine/draw/post_effect.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/engine/view/camera3d.hpp>

#include <limits>

namespace septet {

/// One more picture of the scene, through cameras of its own: a minimap, a mirror, a monitor. The Render pass runs once
/// for each. It shows no interface, which is what is drawn in `Space::screen` from `layers::ui` up to `layers::debug`.
///
///     scene.spawn().add<Viewport>({.area = {{252, 4}, {64, 36}}, .camera = {.zoom = 0.1F}, .player = 0});
struct Viewport {
    /// Where it is shown: in the pixels of `Screen`, or in `Space::world` from its entity. Empty shows it nowhere.
    IntRect area{};
    Space space = Space::screen;
    int layer = layers::ui; ///< That it is shown on.
    Color tint{};           ///< Of the picture in `area`.
    /// If there is one, the picture has its size, and takes the place of its image wherever that is drawn.
    Asset<Texture> texture{};

    Camera2D camera{}; ///< To it, the viewport is the whole screen.
    Camera3D camera_3d{};
    EntityId follows{};          ///< The bundles of pixel and polygon keep the cameras on this entity.
    std::optional<int> player{}; ///< Keeps `follows` on the entity of the `Player` with this index.

    int first_layer = std::numeric_limits<int>::min(); ///< It shows the layers from this one to `last_layer`.
    int last_layer = layers::ui - 1;
    std::optional<Color> background{}; ///< By default the screen's.
    std::vector<PostEffect> effects{};

    /// Kept by the scene, to draw between steps.
    Camera2D previous_camera{.cut = true};
    Camera3D previous_camera_3d{.cut = true};

    /// What its cameras take for the screen, given the scene's.
    Screen screen(const Screen& outer) const;
    void visit(IVisitor& v);
};

/// Scene component: gives each player a part of the screen, while there are two or more.
struct SplitScreen {
    static constexpr std::size_t max_panes = 4;
    /// How two players share the screen. Of three the last has the lower half, and four have a quarter each.
    enum class Layout : std::uint8_t { side_by_side, stacked };

    bool enabled = false;
    Layout layout = Layout::side_by_side;
    int gap = 2; ///< Between the panes, in the screen's pixels.
    Color gap_color = colors::black;
    bool own_views = true; ///< In an online match, each pane is the whole screen of its player's machine.
    bool joined = false;   ///< Shows the scene's own picture for now, as while a cutscene holds the camera.
    /// Kept by `ViewportSystem`, in order of `player`. Each has the zoom and the lens of the scene's own cameras, and
    /// may be given `effects`.
    std::vector<Viewport> panes{};

    void visit(IVisitor& v);
};

/// The panes that the screen shows now. None unless it is split.
std::span<Viewport> split_panes(Scene& scene);
std::span<const Viewport> split_panes(const Scene& scene);

/// Whether each of those is the whole screen, and only the local player's is shown.
bool has_own_views(const Scene& scene);

/// A part of the screen, with the cameras that it shows. Points on the screen are in the pixels of the scene's
/// `Screen`. It depends on no window, so game logic may use it.
struct CameraView {
    Rect area{};
    Screen screen{}; ///< What the cameras take for the screen.
    Camera2D camera{};
    Camera3D camera_3d{};
    const Viewport* viewport = nullptr; ///< Null for the scene's own cameras. It holds until the next step.

    /// The part of a 2D world that it shows.
    Rect bounds() const { return camera.view(screen); }
    glm::vec2 to_world(glm::vec2 point) const { return camera.to_world(own_point(point), screen); }
    glm::vec2 to_screen(glm::vec2 world) const { return outer_point((world - bounds().position) * camera.zoom); }
    /// As those of `Camera3D`.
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

/// What is in front at a point of the screen: a `Viewport` in screen space, a pane, or else the scene's own cameras.
CameraView camera_view_at(const Scene& scene, glm::vec2 point);
/// The point of a 2D world that is under the mouse, in whichever of those it is.
glm::vec2 pointer_in_world(const Scene& scene);
/// In split screen, the pane of the player who is nearest to that place; or else the scene's own cameras.
CameraView camera_view_near(const Scene& scene, glm::vec3 position);
/// The same for an entity, but a player always has their own pane.
CameraView camera_view_of(const Entity& entity);
/// In split screen the area of that player's pane, if they have one and it is not a view of their own.
std::optional<Rect> pane_of(const Scene& scene, int player);

/// Gather: reads Player and Screen; writes SplitScreen's panes, and whom each Viewport follows.
class ViewportSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet

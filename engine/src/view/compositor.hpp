#pragma once

#include <septet/engine/platform/arena.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/viewport.hpp>

#include "draw/drawing_tools.hpp"

namespace septet::detail {

/// Makes a scene's picture: its viewports, the panes of split screen, its own view, and the effects over all of them.
class Compositor {
public:
    /// Gives a `Screen` that has a `least_size` the shape of the window.
    static void follow_window(Scene& scene);
    /// Notes where the cameras stand, to draw between that and where the step leaves them.
    void begin_step(Scene& scene);
    void render(const Scene& scene, IRenderer& renderer, const RenderOptions& options);

    static bool has_effects_over_all(const Scene& scene);
    /// Calls `draw` with the target to draw in, and takes that through `ScreenEffects::all` onto the options' target.
    /// It may render this scene, which then leaves them out.
    void draw_under_effects(const Scene& scene, IRenderer& renderer, const RenderOptions& options,
                            FunctionRef<void(IRenderTarget*)> draw);

private:
    /// What a viewport has drawn. It is outside the arena, since an asset may show its target.
    struct Picture {
        const Viewport* viewport = nullptr; ///< Null until this picture has met it.
        const Entity* entity = nullptr;     ///< Null for a pane.
        std::shared_ptr<IRenderTarget> target{};
        Texture texture{Image({1, 1})}; ///< Shows the target.
    };

    void render_views(const Scene& scene, IRenderer& renderer, const RenderOptions& options);
    void prepare_pictures(const Scene& scene, IRenderer& renderer, glm::vec2 scale);
    void paint(const Scene& scene, IRenderer& renderer, const RenderOptions& options, const Picture& picture);
    static void run_render_pass(const Scene& scene, RenderContext& context, bool debug_draw);
    void show_pictures(RenderContext& context) const;

    DrawingTools tools_;
    Camera2D previous_camera_;
    Camera3D previous_camera_3d_;
    /// By whether it is a pane, since those may show the others, and by its entity or its place among the panes.
    std::map<std::pair<bool, std::uint64_t>, OutsidePtr<Picture>> pictures_;
    RendererId pictures_renderer_{};
    bool under_effects_ = false;
};

} // namespace septet::detail

#pragma once

#include <septet/engine/platform/renderer.hpp>

#include "inspector/inspector_context.hpp"
#include "inspector/picking.hpp"

namespace septet::editor {

/// The game's picture inside the inspector, in which the pointer selects, moves and spawns.
class GamePane {
public:
    /// Fits the picture into `room`, which is in Dear ImGui's pixels. Gives true if the target is new, and so blank.
    bool arrange(IRenderer& renderer, const Screen& screen, const Rect& room, float scale);
    /// Nothing before `arrange`.
    std::optional<GameView> view() const;
    /// Whether the pointer was on the picture, and on nothing in front of it.
    bool hovered() const { return hovered_; }

    void show(InspectorContext& context, bool selecting);
    /// A button that offers the prefabs, to spawn in the middle of the picture.
    void show_spawn_button(InspectorContext& context);

private:
    void follow_pointer(InspectorContext& context);
    void mark_selection(const InspectorContext& context) const;
    void show_prefabs(InspectorContext& context);

    std::unique_ptr<IRenderTarget> target_;
    RendererId renderer_identity_{};
    Rect area_;
    float scale_ = 1;
    float zoom_ = 1; ///< Dear ImGui's pixels to one of the screen.
    bool hovered_ = false;
    std::optional<EntityDrag> drag_;
    bool dragging_ = false;
    glm::vec2 spawn_at_{}; ///< In the screen's pixels.
    std::string prefab_search_;
};

} // namespace septet::editor

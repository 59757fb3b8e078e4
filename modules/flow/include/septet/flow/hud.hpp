#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/ui/painter.hpp>

namespace septet::flow {

/// Scene component: what the HUD shows.
struct Hud {
    bool hearts = true; ///< Of each `Hero` whose maximum health is above 1.
    bool tools = true;
    bool counters = true; ///< Of the items that are `counted`.
    bool prompts = true;  ///< Over what a player can use.
    std::string notice{}; ///< A line at the bottom of the screen, for `notice_seconds`. It may have markup.
    float notice_seconds = 0;

    void visit(IVisitor& v);
};

void post_notice(Scene& scene, std::string text, float seconds = 2);

/// In a Render pass: room of that size at an edge or corner of the screen, clear of all that has been asked for in this
/// picture. So pieces from any bundles never overlap. Those of one anchor stack inwards, in the order of their systems.
/// Throws if the scene has no `FlowBundle`.
Rect hud_box(const Scene& scene, ui::Anchor anchor, glm::vec2 size);

/// The same in the corner that belongs to a player: one of the screen's, or in split screen the top left of their pane.
Rect player_hud_box(const Scene& scene, int player, glm::vec2 size);

/// What players call an item, in their language.
std::string title_of(const Scene& scene, std::string_view item);

/// Draws an item's picture round that point.
void draw_item(const Scene& scene, ui::Painter& paint, std::string_view item, glm::vec2 center);

/// Render: frees the room that `hud_box` gave out in the last picture, and takes that of each Viewport.
class HudLayoutSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Hears ChestOpened and Locked, and posts a notice. Animate: counts that down. Render: draws each hero's hearts in its
/// corner, the counters, prompts and the notice.
class HudSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::flow

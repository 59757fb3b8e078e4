#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/ui/painter.hpp>

namespace septet::flow {

/// Scene component: what the HUD shows.
struct Hud {
    /// Shows the health of each `Hero` whose maximum is above 1, in that player's corner. A maximum above 40 is shown
    /// as a share of 40 hearts.
    bool hearts = true;
    bool tools = true; ///< Shows the selected tool, in a topdown game.
    /// Shows the counts of the items that are `counted`: at the top right, or at the top if several players share the
    /// screen. The counts of an `OwnInventory` are in its player's corner.
    bool counters = true;
    /// Shows the `prompt` of the `Usable` that a player can use, beside that entity: in top view, in side view and in
    /// 3D.
    bool prompts = true;
    /// A message at the bottom of the screen, which may have markup. `post_notice` sets it, and so do chests and locks.
    std::string notice{};
    float notice_seconds = 0; ///< The time until the notice is cleared. It counts down.

    void visit(IVisitor& v);
};

/// Shows a message at the bottom of the screen, in place of any earlier notice.
void post_notice(Scene& scene, std::string text, float seconds = 2);

/// Reserves a box of that size at an edge or a corner of the screen. Call it in a Render pass. The box overlaps no
/// other box that was reserved in this frame. Boxes at one anchor stack inwards, in the order of their systems. Throws
/// if the scene has no `FlowBundle`.
Rect hud_box(const Scene& scene, ui::Anchor anchor, glm::vec2 size);

/// As `hud_box`, in the corner that belongs to a player: a corner of the screen, or in split screen the top left of the
/// player's pane.
Rect player_hud_box(const Scene& scene, int player, glm::vec2 size);

/// An item's title, translated. An item with no title goes by its name.
std::string title_of(const Scene& scene, std::string_view item);

/// Draws an item's icon, centred on that point.
void draw_item(const Scene& scene, ui::Painter& paint, std::string_view item, glm::vec2 center);

/// Render: frees the boxes that `hud_box` reserved in the last frame, and reserves the area of each Viewport on the
/// screen.
class HudLayoutSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Posts a notice on ChestOpened and Locked. Animate: counts the notice's time down. Render: draws each hero's hearts,
/// the item counters, the prompts and the notice.
class HudSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::flow

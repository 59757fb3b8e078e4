#include "inspector/layout.hpp"

#include "gui/widgets.hpp"

#include <algorithm>

namespace septet::editor {
namespace {

constexpr float pane_gap = 4;

/// How far the gap was dragged in this frame.
glm::vec2 drag_gap(const char* id, const Rect& gap) {
    ImGui::SetCursorScreenPos(to_gui(gap.position));
    ImGui::InvisibleButton(id, to_gui(glm::max(gap.size, 1.0F)));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive())
        ImGui::GetWindowDrawList()->AddRectFilled(to_gui(gap.position), to_gui(gap.end()), packed(palette::chosen));
    return ImGui::IsItemActive() ? from_gui(ImGui::GetIO().MouseDelta) : glm::vec2(0);
}

/// A default that grows with the display, and what the user has added, which is kept within reason.
float pane_size(float room, float share, float most, float& extra) {
    const float usual = std::min(room * share, most);
    extra = std::clamp(extra, room * 0.05F - usual, room * 0.65F - usual);
    return std::floor(usual + extra);
}

} // namespace

Panes Layout::arrange() {
    const glm::vec2 display = from_gui(ImGui::GetIO().DisplaySize);
    const Rect all = Rect::between({pane_gap, ImGui::GetFrameHeight() + 10},
                                   display - glm::vec2(pane_gap, ImGui::GetTextLineHeight() + 7));
    const float details_left = all.right() - pane_size(all.size.x, 0.3F, 380, details_extra_);
    const float tree_right = all.left() + pane_size(details_left, 0.225F, 240, tree_extra_);
    const float tabs_top = all.bottom() - pane_size(all.size.y, 0.405F, 290, tabs_extra_);
    const Panes panes{
        .tree = Rect::between(all.position, {tree_right, tabs_top - pane_gap}),
        .game = Rect::between({tree_right + pane_gap, all.top()}, glm::vec2(details_left, tabs_top) - pane_gap),
        .tabs = Rect::between({all.left(), tabs_top}, {details_left - pane_gap, all.bottom()}),
        .details = Rect::between({details_left, all.top()}, all.end()),
        .status = {all.left() + pane_gap, all.bottom() + 3}};

    tree_extra_ += drag_gap("##tree gap", {{tree_right, all.top()}, {pane_gap, panes.tree.size.y}}).x;
    details_extra_ -= drag_gap("##details gap", {{details_left - pane_gap, all.top()}, {pane_gap, all.size.y}}).x;
    tabs_extra_ -= drag_gap("##tabs gap", {{all.left(), tabs_top - pane_gap}, {panes.tabs.size.x, pane_gap}}).y;
    return panes;
}

} // namespace septet::editor

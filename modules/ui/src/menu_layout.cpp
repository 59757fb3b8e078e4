#include "menu_layout.hpp"

#include "translation.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/ui/ui_bundle.hpp>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

using detail::Face;
using detail::Flow;
using detail::Node;

// In units.
constexpr float menu_indent = 9; ///< The room on each side of a row, for the cursor.
constexpr float slider_width = 62;
constexpr float column_gap = 16;
constexpr float title_gap = 7;

glm::vec2 size_of_words(const Scene& scene, std::string_view text, float width = 0) {
    return lay_out(scene, translation_of(scene, text), {.width = width, .markup = true}).size;
}

Edge edge_in(const Menu& shown) {
    return shown.panel ? Edge::dropped : Edge::outlined;
}

} // namespace

Node& MenuLayout::add_words(std::string_view text, Style style, Edge edge) {
    style.markup = true;
    Node& node = tree_.add({}, style);
    node.is.edge = edge;
    tree_.set_text(node, text);
    return node;
}

void MenuLayout::add_arrow(Arrow direction, Anchor anchor, glm::vec2 offset, Color color, Edge edge) {
    Node& node = tree_.add({Flow::stack, Face::arrow},
                           {.anchor = anchor, .color = color, .offset = offset * tree_.metrics().unit});
    node.is.arrow = direction;
    node.is.edge = edge;
}

void MenuLayout::add_row(const Menu& shown, int index) {
    const auto& theme = tree_.scene().session<Theme>();
    const float unit = tree_.metrics().unit;
    const MenuItem& item = shown.items[static_cast<std::size_t>(index)];
    const bool selected = index == shown.selected && item.enabled;
    const Edge edge = edge_in(shown);
    Node& row = tree_.add({Flow::stack, Face::item}, {.height = tree_.metrics().line + 2 * unit,
                                                      .padding = glm::vec2(menu_indent * unit, 0),
                                                      .color = selected ? theme.accent : theme.text,
                                                      .enabled = item.enabled});
    row.is.chosen = selected && shown.panel;
    rows_.push_back(&row);
    tree_.fill(row, [&] {
        // With no panel to line up against, labels follow the anchor.
        const int column = shown.panel || has_values_ ? 0 : static_cast<int>(shown.anchor) % 3;
        const auto side = static_cast<Anchor>(static_cast<int>(Anchor::left) + column);
        tree_.fill(add_words(item.label, {.anchor = side}, edge), [&] {
            const float nudge = std::fmod(tree_.scene().unscaled_time(), 0.8) < 0.4 ? 0 : 1;
            if (selected) add_arrow(Arrow::right, Anchor::left, {nudge - 6, 0}, theme.accent, edge);
        });
        if (item.level) {
            tree_
                .add({Flow::stack, Face::bar}, {.width = slider_width * unit,
                                                .height = 7 * unit,
                                                .anchor = Anchor::right,
                                                .color = selected       ? theme.accent
                                                         : item.enabled ? theme.frame
                                                                        : theme.muted,
                                                .offset = {unit, 0}})
                .is.fraction = *item.level;
        } else if (!item.value.empty()) {
            tree_.fill(add_words(item.value, {.anchor = Anchor::right}, edge), [&] {
                if (!selected || !item.change) return;
                add_arrow(Arrow::left, Anchor::left, {-5, 0}, theme.accent, edge);
                add_arrow(Arrow::right, Anchor::right, {4, 0}, theme.accent, edge);
            });
        }
    });
}

MenuLayout::MenuLayout(const Scene& scene, const Menu& shown) {
    tree_.begin(scene);
    const auto& theme = scene.session<Theme>();
    const detail::Metrics& metrics = tree_.metrics();
    const float unit = metrics.unit;
    const glm::vec2 padding(shown.panel ? std::ceil(metrics.padding * 0.625F) : 0);
    const glm::vec2 room = metrics.screen.size - shown.margin - glm::min(shown.margin, 8.0F) - padding * 2.0F;

    // It scrolls by whole rows, and is as wide as the items out of sight need too.
    const float title_room = room.x - 2 * menu_indent * unit;
    const glm::vec2 title = size_of_words(scene, shown.title, title_room);
    float label_width = 0;
    float value_width = 0;
    for (const MenuItem& item : shown.items) {
        label_width = std::max(label_width, size_of_words(scene, item.label).x);
        value_width = std::max(value_width, item.level ? slider_width * unit : size_of_words(scene, item.value).x);
    }
    has_values_ = value_width > 0;
    const float width = std::max(label_width + (has_values_ ? column_gap * unit + value_width : 0), title.x);
    const int count = static_cast<int>(shown.items.size());
    const float head = title.y == 0 ? 0 : title.y + (count == 0 ? 0 : title_gap * unit);
    const int rows = std::min(count, static_cast<int>(std::max((room.y - head) / (metrics.line + 2 * unit), 1.0F)));
    const int selected = std::clamp(shown.selected, 0, std::max(count - 1, 0));
    if (rows > 0)
        first_ = std::clamp(std::clamp(shown.progress.first_shown, selected - rows + 1, selected), 0, count - rows);

    if (shown.dim) tree_.base().style.background = theme.shadow.faded(0.6F);
    const Style frame{.width = width + 2 * (menu_indent * unit + padding.x),
                      .anchor = shown.anchor,
                      .margin = shown.margin,
                      .padding = padding,
                      .gap = 0.0F};
    tree_.fill(tree_.add({Flow::column, shown.panel ? Face::panel : Face::none}, frame), [&] {
        if (title.y > 0) {
            const Style heading{.margin = {menu_indent * unit, 0}, .color = theme.accent, .align = Align::center};
            add_words(shown.title, heading, edge_in(shown)).is.wraps = true;
        }
        if (title.y > 0 && count > 0) {
            tree_.fill(tree_.add({}, {.height = title_gap * unit}), [&] {
                if (shown.panel)
                    tree_.add({Flow::stack, Face::line}, {.height = 1, .margin = {2 * unit, 0}, .offset = {0, -unit}});
            });
        }
        tree_.fill(tree_.add({}, {}), [&] {
            tree_.fill(tree_.add({Flow::column}, {.gap = 0.0F}), [&] {
                for (int index = first_; index < first_ + rows; ++index) add_row(shown, index);
            });
            if (first_ > 0) add_arrow(Arrow::up, Anchor::top_right, {-4, 1}, theme.text, Edge::dropped);
            if (first_ + rows < count)
                add_arrow(Arrow::down, Anchor::bottom_right, {-4, -2}, theme.text, Edge::dropped);
        });
    });
    tree_.end();
}

const Node* MenuLayout::row_node(int index) const {
    const bool in_sight = index >= first_ && std::cmp_less(index - first_, rows_.size());
    return in_sight ? rows_[static_cast<std::size_t>(index - first_)] : nullptr;
}

Rect MenuLayout::row(int index) const {
    const Node* node = row_node(index);
    return node != nullptr ? node->box : Rect{};
}

Rect MenuLayout::slider(int index) const {
    const Node* node = row_node(index);
    return node != nullptr ? node->is.last->box : Rect{};
}

std::optional<int> MenuLayout::item_at(glm::vec2 point) const {
    const auto found = std::ranges::find_if(rows_, [&](const Node* node) { return node->box.contains(point); });
    return found != rows_.end() ? std::optional(first_ + static_cast<int>(found - rows_.begin())) : std::nullopt;
}

Rect item_box(const Scene& scene, const Menu& shown, int index) {
    return MenuLayout(scene, shown).row(index);
}

std::vector<Clickable> menu_clickables(const Scene& scene) {
    const std::vector<const Menu*>& open = scene.singleton<OpenMenus>().all;
    if (open.empty()) return {};
    const MenuLayout layout(scene, *open.back());
    std::vector<Clickable> all;
    for (const MenuItem& item : open.back()->items) {
        const Rect box = layout.row(static_cast<int>(all.size()));
        all.push_back({item.label, item.enabled && !box.empty() ? std::optional(box.center()) : std::nullopt});
    }
    return all;
}

void draw_menu(const Scene& scene, RenderContext& context, const Menu& shown, int layer) {
    detail::draw_nodes(MenuLayout(scene, shown).tree(), context, layer);
}

void MenuSystem::render(const Scene& scene, RenderContext& context) {
    for (const Menu* shown : scene.singleton<OpenMenus>().all) draw_menu(scene, context, *shown);
}

} // namespace septet::ui

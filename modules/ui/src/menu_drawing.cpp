#include "menu_layout.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/ui_bundle.hpp>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

constexpr float slider_width = 62;
constexpr float column_gap = 16;
constexpr float title_gap = 7;

void draw_item(const Scene& scene, Painter& paint, const Menu& shown, const MenuLayout& layout, int index) {
    const Theme& theme = paint.theme();
    const MenuItem& item = shown.items[static_cast<std::size_t>(index)];
    const bool selected = index == shown.selected && item.enabled;
    const Rect row = layout.row(index);
    TextStyle style{.color = selected       ? theme.accent
                             : item.enabled ? theme.text
                                            : theme.muted,
                    .edge = shown.panel ? Edge::dropped : Edge::outlined};
    const float top = row.top() + 1;

    if (selected && shown.panel) paint.fill(row, theme.frame.faded(0.2F));
    // With no panel to line up against, labels follow the anchor.
    const float share = shown.panel || layout.value_width > 0 ? 0 : pivot_of(shown.anchor).x;
    const TextLayout label = menu_text(scene, item.label, style);
    const float left = row.left() + menu_indent + std::floor((row.size.x - 2 * menu_indent - label.size.x) * share);
    paint.text(label, {left, top});
    if (selected) {
        const float nudge = std::fmod(scene.unscaled_time(), 0.8) < 0.4 ? 0 : 1;
        paint.arrow({left - 6 + nudge, row.center().y}, Arrow::right, theme.accent, style.edge);
    }

    if (item.level) {
        paint.bar(layout.slider(index), *item.level,
                  selected       ? theme.accent
                  : item.enabled ? theme.frame
                                 : theme.muted);
    } else if (!item.value.empty()) {
        style.anchor = Anchor::top_right;
        const Rect value = paint.text(menu_text(scene, item.value, style), {row.right() - menu_indent, top});
        if (selected && item.change) {
            paint.arrow({value.left() - 5, row.center().y}, Arrow::left, theme.accent, style.edge);
            paint.arrow({value.right() + 4, row.center().y}, Arrow::right, theme.accent, style.edge);
        }
    }
}

} // namespace

TextLayout menu_text(const Scene& scene, std::string_view text, TextStyle style) {
    style.markup = true;
    return lay_out(scene, translate(scene, text), style);
}

MenuLayout::MenuLayout(const Scene& scene, const Menu& shown) {
    const auto& theme = scene.session<Theme>();
    const Rect screen{{}, scene.singleton<Screen>().size};
    const glm::vec2 padding(shown.panel ? std::ceil(theme.padding * 0.625F) : 0);
    const glm::vec2 far_margin = glm::min(shown.margin, glm::vec2(8));
    const glm::vec2 room = screen.size - shown.margin - far_margin - padding * 2.0F;

    title = menu_text(scene, shown.title,
                      {.anchor = Anchor::top,
                       .color = theme.accent,
                       .edge = shown.panel ? Edge::dropped : Edge::outlined,
                       .width = room.x - 2 * menu_indent});
    row_height = title.line_height + 2;
    float label_width = 0;
    for (const MenuItem& item : shown.items) {
        label_width = std::max(label_width, menu_text(scene, item.label).size.x);
        value_width = std::max(value_width, item.level ? slider_width : menu_text(scene, item.value).size.x);
    }
    const float columns = label_width + (value_width > 0 ? column_gap + value_width : 0);
    const float width = std::max(columns, title.size.x) + 2 * menu_indent;
    const int count = static_cast<int>(shown.items.size());
    const float head = title.lines == 0 ? 0 : title.size.y + (count == 0 ? 0 : title_gap);

    rows = std::min(count, static_cast<int>(std::max((room.y - head) / row_height, 1.0F)));
    const int selected = std::clamp(shown.selected, 0, std::max(count - 1, 0));
    if (rows > 0)
        first = std::clamp(std::clamp(shown.progress.first_shown, selected - rows + 1, selected), 0, count - rows);

    const glm::vec2 list_size(width, static_cast<float>(rows) * row_height);
    box = place(list_size + glm::vec2(0, head) + padding * 2.0F, shown.anchor, screen, shown.margin);
    list = {box.position + padding + glm::vec2(0, head), list_size};
    title_at = {box.center().x, box.top() + padding.y};
}

Rect MenuLayout::row(int index) const {
    if (index < first || index >= first + rows) return {};
    return {list.position + glm::vec2(0, static_cast<float>(index - first) * row_height), {list.size.x, row_height}};
}

Rect MenuLayout::slider(int index) const {
    const Rect line = row(index);
    return {{line.right() - menu_indent - slider_width + 1, std::floor(line.center().y) - 3}, {slider_width, 7}};
}

Rect item_box(const Scene& scene, const Menu& shown, int index) {
    return MenuLayout(scene, shown).row(index);
}

void draw_menu(const Scene& scene, RenderContext& context, const Menu& shown, int layer) {
    Painter paint(scene, context, {.layer = layer, .space = Space::screen});
    const Theme& theme = paint.theme();
    const MenuLayout layout(scene, shown);
    if (shown.dim) paint.fill(paint.screen(), theme.shadow.faded(0.6F));
    if (shown.panel) paint.panel(layout.box);
    paint.text(layout.title, layout.title_at);
    if (shown.panel && layout.title.lines > 0 && layout.rows > 0) {
        paint.fill({layout.list.position + glm::vec2(2, -5), {layout.list.size.x - 4, 1}}, theme.frame.faded(0.45F));
    }
    for (int i = layout.first; i < layout.first + layout.rows; ++i) draw_item(scene, paint, shown, layout, i);

    const float edge = layout.list.right() - 4;
    if (layout.first > 0) paint.arrow({edge, layout.list.top() + 1}, Arrow::up, theme.text);
    if (std::cmp_less(layout.first + layout.rows, shown.items.size())) {
        paint.arrow({edge, layout.list.bottom() - 2}, Arrow::down, theme.text);
    }
}

void MenuSystem::render(const Scene& scene, RenderContext& context) {
    for (const Menu* shown : scene.singleton<OpenMenus>().all) draw_menu(scene, context, *shown);
}

} // namespace septet::ui

// The boxes that hold widgets, and the widgets that only show something.

#include <septet/ui/gui.hpp>

#include "gui/tree.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::ui {
namespace {

using detail::Face;
using detail::Flow;
using detail::Node;
using detail::Role;

Node& add_scroll(detail::Tree& tree, glm::length_t axis, const Style& style) {
    Node& node = tree.add({axis == 0 ? Flow::row : Flow::column, Face::none, Role::scroll}, style);
    node.is.scrolls = axis;
    node.style.clip = true;
    return node;
}

} // namespace

void Gui::row(const Style& style, Content content) {
    tree_.fill(tree_.add({Flow::row}, style), content);
}

void Gui::column(const Style& style, Content content) {
    tree_.fill(tree_.add({Flow::column}, style), content);
}

void Gui::stack(const Style& style, Content content) {
    tree_.fill(tree_.add({Flow::stack}, style), content);
}

void Gui::grid(int columns, const Style& style, Content content) {
    if (columns < 1) throw Error(fmt::format("Gui::grid: it needs at least one column, not {}", columns));
    Node& node = tree_.add({Flow::grid}, style);
    node.is.columns = columns;
    tree_.fill(node, content);
}

void Gui::panel(const Style& style, Content content) {
    Node& node = tree_.add({Flow::column, Face::panel}, style);
    node.is.padding = glm::vec2(tree_.metrics().padding);
    tree_.fill(node, content);
}

void Gui::scroll(const Style& style, Content content) {
    tree_.fill(add_scroll(tree_, 1, style), content);
}

void Gui::scroll_row(const Style& style, Content content) {
    tree_.fill(add_scroll(tree_, 0, style), content);
}

void Gui::list(int count, const Style& style, FunctionRef<void(int)> row) {
    Node& node = add_scroll(tree_, 1, style);
    const float gap = node.style.gap.value_or(0);
    node.style.gap = 0;
    node.is.content.x = node.row_size.x;
    // Until a row has been measured, each is taken to be as low as a line of text.
    const float pitch = node.row_size.y > 0 ? node.row_size.y + gap : tree_.metrics().line;
    const float height = node.fresh ? tree_.metrics().screen.size.y : node.size.y;
    const float total = static_cast<float>(std::max(count, 0));
    const float top = std::min(node.scrolled, std::max(total * pitch - height, 0.0F));
    // With one more at each end, for the focus to move to.
    const int first = static_cast<int>(std::clamp(top / pitch - 1.5F, 0.0F, total));
    const int end = std::min(static_cast<int>(std::clamp((top + height) / pitch + 2, 0.0F, total)), count);
    const auto skip = [&](int rows) { tree_.add({}, {}).is.content.y = static_cast<float>(std::max(rows, 0)) * pitch; };
    tree_.fill(node, [&] {
        skip(first);
        for (int index = first; index < end; ++index) {
            node.is.unnamed = index + 1; // so that it is the same node wherever the list has scrolled to
            Node& line = tree_.add({Flow::row}, {.margin = {0, gap / 2}});
            if (!line.fresh) node.row_size = {std::max(node.row_size.x, line.natural.x), line.natural.y};
            tree_.fill(line, [&] { row(index); });
            if (line.is.children == 1) line.is.first->style.grow = 1;
        }
        node.is.unnamed = -2;
        skip(count - end);
    });
}

void Gui::modal(bool& open, const Style& style, Content content) {
    if (!open) return;
    Node& root = tree_.add_layer(tree_.open_box().id ^ detail::id_of(style.id));
    root.is.modal = true;
    root.style.background = scene_.session<Theme>().shadow.faded(0.6F);
    tree_.fill(root, [&] { panel(style, content); });
    if (tree_.response.cancelled == root.id) open = false;
}

void Gui::label(std::string_view text, const Style& style) {
    tree_.add_text(text, style);
}

void Gui::label(const TextLayout& layout, const TextPart& part, const Style& style) {
    Node& node = tree_.add({}, style);
    node.layout = layout;
    node.layout.style.anchor = Anchor::top_left;
    node.part = part;
    node.part.lines = std::clamp(layout.lines - part.first_line, 0, std::max(part.lines, 0));
    node.text_look = 0;
    node.is.has_text = true;
    node.is.content = {layout.size.x, static_cast<float>(node.part.lines) * layout.line_height};
}

void Gui::title(std::string_view text, Style style) {
    if (!style.color) style.color = scene_.session<Theme>().accent;
    if (!style.align) style.align = Align::center;
    if (style.text_scale == 1 && scene_.singleton<Screen>().scaling == Scaling::smooth) style.text_scale = 1.3F;
    label(text, style);
}

void Gui::image(const Icon& picture, const Style& style) {
    const glm::vec2 size = picture.source.empty() ? picture.texture->size() : picture.source.size;
    Node& node = tree_.add({Flow::stack, Face::image}, style);
    node.picture = picture;
    node.is.content = size * (style.width > 0 ? style.width / size.x : style.height > 0 ? style.height / size.y : 1);
    if (!style.anchor && !(style.grow > 0)) node.style.anchor = Anchor::center;
}

void Gui::bar(float fraction, const Style& style) {
    Node& node = tree_.add({Flow::stack, Face::bar}, style);
    node.is.fraction = fraction;
    node.is.content.x = 24 * tree_.metrics().unit;
    if (!(style.height > 0)) node.style.height = 7 * tree_.metrics().unit;
}

void Gui::arrow(Arrow direction, const Style& style) {
    Node& node = tree_.add({Flow::stack, Face::arrow}, style);
    node.is.arrow = direction;
    node.is.edge = Edge::dropped;
    node.is.content = glm::vec2(5 * tree_.metrics().unit);
}

void Gui::separator() {
    const bool upright = tree_.open_box().is.kind.flow == Flow::row;
    tree_.add({Flow::stack, Face::line}, {.width = upright ? 1.0F : 0, .height = upright ? 0 : 1.0F});
}

void Gui::space() {
    tree_.add({}, {.grow = 1});
}

Style& Gui::style() {
    return tree_.open_box().style;
}

bool Gui::highlighted() const {
    return tree_.is_highlighted(tree_.open_box());
}

bool Gui::dragged() const {
    return tree_.attention.carried == tree_.open_box().id;
}

float Gui::seconds() const {
    return static_cast<float>(scene_.unscaled_time() - tree_.open_box().since);
}

bool Gui::cancelled() {
    tree_.asks_for_cancel = true;
    return tree_.response.cancelled == tree_.open_box().is.layer->id;
}

} // namespace septet::ui

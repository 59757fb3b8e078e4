// The widgets that take input, but for the text field.

#include "gui/controls.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/ui/gui.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::ui {
namespace detail {

Node& add_labelled(Tree& tree, Role role, std::string_view label, const Style& style,
                   FunctionRef<void(Node& row)> add_control) {
    Node& row = tree.add({Flow::row, label.empty() ? Face::none : Face::item, role}, style, label);
    if (!label.empty()) row.is.padding = glm::vec2(3, 1) * tree.metrics().unit;
    row.is.gap = 6 * tree.metrics().unit;
    tree.fill(row, [&] {
        if (!label.empty()) tree.add_text(label, {.grow = 1, .markup = style.markup, .translate = style.translate});
        add_control(row);
    });
    return row;
}

Node& add_field_box(Tree& tree) {
    const Metrics& metrics = tree.metrics();
    Node& box = tree.add({Flow::row, Face::field}, {.grow = 1, .clip = true});
    box.is.padding = glm::vec2(4, 1) * metrics.unit;
    box.is.content.x = metrics.control_width() - 2 * box.is.padding.x;
    return box;
}

bool add_popup(Tree& tree, const Node& beside, FunctionRef<void(Node& panel)> content) {
    Node& root = tree.add_layer(beside.id);
    root.is.modal = true;
    root.is.beside = &beside;
    tree.fill(root, [&] {
        Node& panel = tree.add({Flow::column, Face::panel}, {});
        panel.is.padding = glm::vec2(3 * tree.metrics().unit);
        tree.fill(panel, [&] { content(panel); });
    });
    return tree.response.cancelled == root.id;
}

} // namespace detail

namespace {

using detail::Face;
using detail::Flow;
using detail::Node;
using detail::Role;

bool is_activated(const detail::Tree& tree, const Node& node) {
    return node.is.enabled && tree.response.activated == node.id;
}

Node& add_button(detail::Tree& tree, Face face, std::string_view label, bool chosen, const Style& style) {
    Node& node = tree.add({Flow::stack, face, Role::button}, style, label);
    node.is.padding = (face == Face::button ? glm::vec2(7, 2) : glm::vec2(3, 1)) * tree.metrics().unit;
    node.is.chosen = chosen;
    if (face == Face::button && !style.align) node.style.align = Align::center;
    if (chosen && node.is.enabled && !style.color) node.is.ink = tree.scene().session<Theme>().accent;
    tree.set_text(node, label);
    return node;
}

} // namespace

std::string_view Choices::operator[](int index) const {
    if (index < 0 || index >= size()) return {};
    const auto at = static_cast<std::size_t>(index);
    return views_.empty() ? std::string_view(strings_[at]) : views_[at];
}

bool Gui::button(std::string_view label, const Style& style) {
    return is_activated(tree_, add_button(tree_, Face::button, label, false, style));
}

bool Gui::button(const Style& style, Content content) {
    Node& node = tree_.add({Flow::column, Face::button, Role::button}, style);
    node.is.padding = glm::vec2(3 * tree_.metrics().unit);
    tree_.fill(node, content);
    return is_activated(tree_, node);
}

bool Gui::item(std::string_view label, bool chosen, const Style& style) {
    return is_activated(tree_, add_button(tree_, Face::item, label, chosen, style));
}

bool Gui::toggle(std::string_view label, bool& on, const Style& style) {
    const Node& whole = detail::add_labelled(tree_, Role::button, label, style, [&](const Node& row) {
        if (is_activated(tree_, row)) on = !on;
        const float side = 9 * tree_.metrics().unit;
        tree_.add({Flow::stack, Face::check}, {.width = side, .height = side}).is.chosen = on;
    });
    return is_activated(tree_, whole);
}

bool Gui::slider(std::string_view label, float& value, const SliderRange& range, const Style& style) {
    const float span = range.max - range.min;
    if (!(span > 0 && std::isfinite(span) && range.step >= 0)) {
        throw Error(fmt::format("Gui::slider \"{}\": it cannot go from {} to {} in steps of {}", label, range.min,
                                range.max, range.step));
    }
    bool changed = false;
    const auto move_to = [&](float from_min, float step) {
        if (step > 0) from_min = std::round(from_min / step) * step;
        const float next = std::clamp(range.min + from_min, range.min, range.max);
        changed = std::exchange(value, next) != next;
    };
    detail::add_labelled(tree_, Role::slider, label, style, [&](const Node& row) {
        const detail::Metrics& metrics = tree_.metrics();
        Node& track = tree_.add({Flow::stack, Face::slider}, {.height = 7 * metrics.unit, .grow = 1});
        track.is.content.x = metrics.control_width();
        const detail::Attention& attention = tree_.attention;
        if (row.is.enabled && tree_.response.nudged == row.id) {
            const float step = range.step > 0 ? range.step : span / 10;
            move_to((std::isfinite(value) ? value - range.min : 0) + step * static_cast<float>(tree_.response.nudge),
                    step);
        } else if (row.is.enabled && attention.pressed == row.id &&
                   track.transform.source_of(attention.pressed_at).x >= track.box.left() - row.is.gap) {
            const float along = track.transform.source_of(attention.pointer).x - track.box.left() - track.size.y / 2;
            move_to(span * along / std::max(track.size.x - track.size.y, 1.0F), range.step);
        }
        track.is.fraction = value > range.min ? std::min((value - range.min) / span, 1.0F) : 0;
    });
    return changed;
}

bool Gui::tabs(int& chosen, const Choices& labels, const Style& style) {
    const int before = chosen;
    Node& strip = tree_.add({Flow::row}, style);
    strip.is.gap = tree_.metrics().unit;
    tree_.fill(strip, [&] {
        for (int index = 0; index < labels.size(); ++index) {
            const Style tab{.grow = 1, .markup = style.markup, .translate = style.translate};
            if (is_activated(tree_, add_button(tree_, Face::button, labels[index], index == before, tab)))
                chosen = index;
        }
    });
    return chosen != before;
}

bool Gui::drop_down(std::string_view label, int& chosen, const Choices& choices, const Style& style) {
    const int before = chosen;
    const Style words{.markup = style.markup, .translate = style.translate};
    detail::add_labelled(tree_, Role::button, label, style, [&](Node& row) {
        Node& box = detail::add_field_box(tree_);
        row.open = row.is.enabled && choices.size() > 0 && (row.open || is_activated(tree_, row));
        const auto add_choices = [&](Node& panel) {
            panel.is.content.x = box.size.x - 2 * panel.is.padding.x;
            const float line = tree_.metrics().line + 2 * tree_.metrics().unit;
            scroll({.height = choices.size() > 6 ? 6.5F * line : 0, .gap = 0.0F}, [&] {
                for (int index = 0; index < choices.size(); ++index) {
                    Style each = words;
                    each.focus = index == before;
                    if (!item(choices[index], index == before, each)) continue;
                    chosen = index;
                    row.open = false;
                }
            });
        };
        if (row.open && detail::add_popup(tree_, box, add_choices)) row.open = false;
        tree_.fill(box, [&] {
            Node& shown = tree_.add_text(choices[chosen], words);
            shown.is.wraps = false;
            shown.style.grow = 1;
            arrow(Arrow::down);
        });
    });
    return chosen != before;
}

bool Gui::draggable(const Payload& payload, const Style& style, Content content) {
    Node& node = tree_.add({Flow::column, Face::none, Role::draggable}, style);
    node.is.payload_kind = detail::id_of(payload.kind);
    node.is.payload = payload.value;
    tree_.fill(node, content);
    return is_activated(tree_, node);
}

std::optional<int> Gui::drop_target(std::string_view kind, const Style& style, Content content) {
    Node& node = tree_.add({Flow::column, Face::none, Role::target}, style);
    node.is.payload_kind = detail::id_of(kind);
    tree_.fill(node, content);
    if (!node.is.enabled || tree_.response.dropped_on != node.id) return std::nullopt;
    return tree_.response.dropped;
}

} // namespace septet::ui

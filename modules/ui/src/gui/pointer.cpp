// What the mouse does to an interface.

#include "gui/tree.hpp"

#include <algorithm>
#include <ranges>

namespace septet::ui::detail {
namespace {

bool stops_pointer(const Node& node) {
    const Kind kind = node.is.kind;
    return kind.role != Role::none || kind.face == Face::panel || node.is.has_tooltip || node.style.background ||
           node.style.picture.texture;
}

/// It, or the nearest box round it, that passes the test.
template <class Test> Node* nearest_outer(Node* node, Test test) {
    while (node != nullptr && !test(*node)) node = node->is.parent;
    return node;
}

Node* widget_round(Node* node) {
    return nearest_outer(node, [](const Node& each) { return each.is.kind.role >= Role::button; });
}

bool is_on_scroll_bar(const Node& node, glm::vec2 point, const Metrics& metrics) {
    if (!node.is.scrolls || !(node.extent > 0)) return false;
    const glm::length_t across = 1 - *node.is.scrolls;
    return node.transform.source_of(point)[across] >= node.box.end()[across] - metrics.scroll_bar();
}

void drag_thumb(Node& scroll, const Tree& tree) {
    const glm::length_t along = scroll.is.scrolls.value_or(1);
    const float thumb = thumb_of(scroll, tree.metrics()).size[along];
    const float middle = scroll.transform.source_of(tree.attention.pointer)[along] - tree.attention.grip[along];
    const float share = (middle - thumb / 2 - scroll.box.position[along]) / std::max(scroll.size[along] - thumb, 1.0F);
    scroll.scrolled = std::clamp(share, 0.0F, 1.0F) * scroll.extent;
}

void turn_wheel(Node* hit, glm::vec2 notches, const Metrics& metrics) {
    Node* scroll = nearest_outer(hit, [](const Node& each) { return each.is.scrolls && each.extent > 0; });
    if (scroll == nullptr) return;
    const float turn = scroll->is.scrolls == 0 ? notches.x + notches.y : notches.y;
    scroll->scrolled = std::clamp(scroll->scrolled + turn * 3 * metrics.line, 0.0F, scroll->extent);
}

void press(Tree& tree, Node* hit) {
    Attention& attention = tree.attention;
    Node& layer = tree.active_layer();
    Node* widget =
        hit != nullptr && is_on_scroll_bar(*hit, attention.pointer, tree.metrics()) ? hit : widget_round(hit);
    const bool in_popup = hit != nullptr && layer.is.beside != nullptr;
    if (!in_popup && (widget == nullptr || widget->id != attention.editing.field)) attention.editing.field = 0;
    if (hit == nullptr && layer.is.beside != nullptr) tree.response.cancelled = layer.id;
    attention.carried = 0;
    if (widget == nullptr || !widget->is.enabled) return;

    attention.pressed = widget->id;
    attention.pressed_at = attention.pointer;
    attention.grip = attention.pointer - widget->bounds.center();
    tree.response.just_pressed = true;
    if (widget->takes_focus()) layer.focus = widget->id;
    if (widget->is.scrolls) {
        const Rect thumb = thumb_of(*widget, tree.metrics());
        const glm::vec2 point = widget->transform.source_of(attention.pointer);
        const bool on_thumb = thumb.grown(glm::vec2(2 * tree.metrics().unit)).contains(point);
        attention.grip = on_thumb ? point - thumb.center() : glm::vec2(0);
    }
}

/// The place under the pointer for what is dragged, whatever lies in that place already.
Node* target_for(const Tree& tree, const Node& carried) {
    for (Node* node : std::views::reverse(tree.shown())) {
        if (node->is.kind.role == Role::target && node->is.enabled && node->is.layer == carried.is.layer &&
            node->is.payload_kind == carried.is.payload_kind && !node->carried &&
            node->contains(tree.attention.pointer))
            return node;
    }
    return nullptr;
}

void hold(Tree& tree, Node& pressed, bool down) {
    Attention& attention = tree.attention;
    const bool has_moved = glm::distance(attention.pointer, attention.pressed_at) > 3 * tree.metrics().unit;
    if (pressed.is.kind.role == Role::draggable && has_moved) attention.carried = pressed.id;
    if (attention.carried != 0) {
        const Node* target = target_for(tree, pressed);
        attention.hovered = target != nullptr ? target->id : 0;
    } else if (attention.hovered != pressed.id) {
        attention.hovered = 0;
    }
    if (down && pressed.is.scrolls) drag_thumb(pressed, tree);
    if (down) return;

    if (attention.carried != 0) {
        tree.response.dropped_on = attention.hovered;
        tree.response.dropped = pressed.is.payload;
    } else if (pressed.is.kind.role == Role::button || pressed.is.kind.role == Role::draggable) {
        tree.response.activated = attention.hovered;
    }
    attention.pressed = attention.carried = 0;
}

std::string_view first_text_in(const Node& node) {
    if (node.is.has_text) return node.text;
    for (const Node& child : Children{node})
        if (const std::string_view text = first_text_in(child); !text.empty()) return text;
    return {};
}

/// Near the middle of the part that takes the click, where nothing else is in the way.
std::optional<glm::vec2> point_on(const Tree& tree, const Node& node) {
    const bool has_control = node.is.kind.role == Role::slider || node.is.kind.role == Role::field;
    const Rect& box = has_control ? node.is.last->box : node.box;
    constexpr std::array shares{0.5F, 0.3F, 0.7F, 0.1F, 0.9F};
    for (const float y : shares) {
        for (const float x : shares) {
            const glm::vec2 point = node.transform.point(box.position + box.size * glm::vec2(x, y));
            Node* hit = node_at(tree, point);
            if (node.is.kind.role == Role::target ? hit != nullptr && hit->is_within(&node)
                                                  : widget_round(hit) == &node)
                return point;
        }
    }
    return std::nullopt;
}

} // namespace

Node* node_at(const Tree& tree, glm::vec2 point) {
    const Node* layer = &tree.active_layer();
    for (Node* node : std::views::reverse(tree.shown())) {
        if (node->bounds.contains(point) && node->is.layer == layer && node != layer && !node->carried &&
            stops_pointer(*node) && node->contains(point))
            return node;
    }
    return nullptr;
}

bool follow_pointer(Tree& tree, const PointerInput& input) {
    Attention& attention = tree.attention;
    attention.pointer = input.position;
    const bool carried_by_keys = attention.carried != 0 && attention.pressed == 0;
    if (input.pressed || (input.moved && !carried_by_keys)) attention.by_pointer = true;
    if (!attention.by_pointer && input.wheel == glm::vec2(0)) return false;

    Node* hit = node_at(tree, input.position);
    const Node* widget = widget_round(hit);
    attention.hovered = widget != nullptr && widget->is.enabled ? widget->id : 0;
    const Node* explained = nearest_outer(hit, [](const Node& each) { return each.is.has_tooltip; });
    attention.explained = explained != nullptr ? explained->id : 0;
    if (input.moved && attention.hovered != 0 && attention.pressed == 0 && attention.editing.field == 0 &&
        !carried_by_keys)
        tree.active_layer().focus = attention.hovered;
    if (input.wheel != glm::vec2(0)) turn_wheel(hit, input.wheel, tree.metrics());
    if (input.pressed) press(tree, hit);
    Node* pressed = tree.find(attention.pressed);
    if (pressed != nullptr) hold(tree, *pressed, input.down);
    return hit != nullptr || pressed != nullptr || tree.active_layer().is.modal;
}

void lose_pointer(Tree& tree) {
    Attention& attention = tree.attention;
    if (attention.pressed != 0) attention.carried = 0;
    attention.hovered = attention.explained = attention.pressed = 0;
}

void list_clickables(const Tree& tree, std::vector<Clickable>& all) {
    for (const Node* node : tree.nodes()) {
        if (node->is.kind.role < Role::target) continue;
        all.push_back({node->name.empty() ? std::string(first_text_in(*node)) : node->name,
                       node->is.enabled && node->visible ? point_on(tree, *node) : std::nullopt});
    }
}

} // namespace septet::ui::detail

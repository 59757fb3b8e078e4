// What keyboard and pad do to an interface.

#include "gui/tree.hpp"

#include <algorithm>

namespace septet::ui::detail {
namespace {

const Node* scroll_round(const Node& node) {
    const Node* outer = node.is.parent;
    while (outer != nullptr && !outer->is.scrolls) outer = outer->is.parent;
    return outer;
}

/// While something is being dragged, only its targets can have the focus.
bool can_focus(const Node& node, const Node& root, const Node* carried) {
    if (node.is.layer != &root) return false;
    if (carried == nullptr) return node.takes_focus();
    return node.is.kind.role == Role::target && node.is.enabled && node.is.payload_kind == carried->is.payload_kind;
}

const Node* carried_by_keys(const Tree& tree) {
    return tree.attention.pressed == 0 ? tree.find(tree.attention.carried) : nullptr;
}

/// The one that can have the focus with the lowest cost, if any has a cost.
template <class Cost> Node* cheapest(const Tree& tree, const Node& root, const Node* carried, Cost cost_of) {
    Node* best = nullptr;
    float least = std::numeric_limits<float>::infinity();
    for (Node* node : tree.nodes()) {
        if (!can_focus(*node, root, carried)) continue;
        const std::optional<float> cost = cost_of(*node);
        if (!cost || !(*cost < least)) continue;
        best = node;
        least = *cost;
    }
    return best;
}

constexpr float last_resort = 1e5F;

Node* nearest_focusable(const Tree& tree, const Node& root, const Node* carried, std::optional<glm::vec2> point) {
    return cheapest(tree, root, carried, [&](const Node& node) {
        return (point ? glm::distance(*point, node.bounds.center()) : 0) + (node.visible ? 0 : last_resort);
    });
}

/// Straight ahead counts for more than near. What scrolls with the focus comes first, also if it is out of sight.
std::optional<float> cost_of_move(const Node& from, const Node& to, glm::length_t along, float sign) {
    const Node* scroll = scroll_round(to);
    if (!to.visible && (scroll == nullptr || !from.is_within(scroll))) return std::nullopt;
    const glm::vec2 way = to.bounds.center() - from.bounds.center();
    const glm::vec2 gap = glm::abs(way) - (to.bounds.size + from.bounds.size) * 0.5F;
    const glm::length_t across = 1 - along;
    const bool overlapping = gap[along] < -0.5F;
    if (!(way[along] * sign > 0.5F) ||
        (overlapping && (gap[across] > -0.5F || way[along] * sign <= std::abs(way[across]))))
        return std::nullopt;
    const bool leaves = scroll_round(from) != nullptr && scroll != scroll_round(from);
    return std::max(gap[along], 0.0F) + 3 * std::max(gap[across], 0.0F) + 0.1F * glm::length(way) +
           (leaves ? last_resort : 0);
}

void give_focus(Node& node) {
    node.is.layer->focus = node.id;
    Rect box = node.box;
    for (Node* outer = node.is.parent; outer != nullptr; outer = outer->is.parent) {
        if (!outer->is.scrolls) continue;
        const glm::length_t along = *outer->is.scrolls;
        const float by = std::min(box.position[along] - outer->box.position[along],
                                  std::max(box.end()[along] - outer->box.end()[along], 0.0F));
        outer->scrolled = std::clamp(outer->scrolled + by, 0.0F, outer->extent);
        box.position[along] -= by;
    }
}

/// True if the widget has a use of its own for that direction.
bool steer(Tree& tree, Node& focus, glm::ivec2 direction) {
    if (focus.is.kind.role == Role::slider && direction.y == 0) {
        tree.response.nudged = focus.id;
        tree.response.nudge = direction.x;
        return true;
    }
    if (!focus.is.scrolls) return false;
    const float by = static_cast<float>(direction[*focus.is.scrolls]) * tree.metrics().line;
    const float before = std::exchange(focus.scrolled, std::clamp(focus.scrolled + by, 0.0F, focus.extent));
    return focus.scrolled != before;
}

void confirm(Tree& tree, Node& focus) {
    Node& root = *focus.is.layer;
    if (const Node* carried = carried_by_keys(tree)) {
        tree.response.dropped_on = focus.id;
        tree.response.dropped = carried->is.payload;
        root.focus = std::exchange(tree.attention.carried, 0);
        root.focus_point = focus.bounds.center();
        return;
    }
    const bool draggable = focus.is.kind.role == Role::draggable;
    if (Node* target = draggable ? nearest_focusable(tree, root, &focus, focus.bounds.center()) : nullptr) {
        tree.attention.carried = focus.id;
        give_focus(*target);
    } else {
        tree.response.activated = focus.id;
    }
}

} // namespace

void follow_keys(Tree& tree, const KeyInput& input) {
    Attention& attention = tree.attention;
    if ((input.direction == glm::ivec2(0) && !input.confirm && !input.cancel) || attention.pressed != 0) return;
    Node& root = tree.active_layer();
    Node* focus = tree.find(root.focus);
    // After the mouse, the first direction only shows where the focus is, unless that can be seen already.
    const bool hidden = std::exchange(attention.by_pointer, false) && attention.hovered != root.focus;
    if (attention.editing.field != 0 && !attention.editing.letter_grid) {
        // Keys fire no actions now, so this is a pad.
        if (input.cancel) attention.editing.field = 0;
        attention.editing.letter_grid = !input.cancel;
    } else if (input.cancel && !input.confirm) {
        if (attention.carried == 0) tree.response.cancelled = root.id;
        if (attention.carried != 0) root.focus = std::exchange(attention.carried, 0);
    } else if (focus != nullptr && input.confirm) {
        confirm(tree, *focus);
    } else if (focus != nullptr && !hidden && !steer(tree, *focus, input.direction)) {
        const glm::length_t along = input.direction.y != 0 ? 1 : 0;
        const auto sign = static_cast<float>(input.direction[along]);
        Node* next = cheapest(tree, root, carried_by_keys(tree),
                              [&](const Node& node) { return cost_of_move(*focus, node, along, sign); });
        if (next != nullptr) give_focus(*next);
    }
}

void settle_focus(const Tree& tree, Node& root) {
    const Node* carried = carried_by_keys(tree);
    if (carried != nullptr && carried->is.layer != &root) carried = nullptr;
    Node* focus = cheapest(tree, root, carried, [](const Node& node) {
        return node.fresh && node.style.focus ? std::optional(0.0F) : std::nullopt;
    });
    if (focus != nullptr) give_focus(*focus);
    focus = tree.find(root.focus);
    if (focus == nullptr || !can_focus(*focus, root, carried))
        focus = nearest_focusable(tree, root, carried, root.focus_point);
    root.focus = focus != nullptr ? focus->id : 0;
    if (focus != nullptr) root.focus_point = focus->bounds.center();
}

Node* focus_next(const Tree& tree, int step) {
    const Node& root = tree.active_layer();
    const std::span<Node* const> nodes = tree.nodes();
    const std::ptrdiff_t count = std::ssize(nodes);
    const std::ptrdiff_t from = std::ranges::find(nodes, root.focus, &Node::id) - nodes.begin();
    for (std::ptrdiff_t distance = 1; distance < count; ++distance) {
        Node* node = nodes[static_cast<std::size_t>((from + step * distance + count) % count)];
        if (!can_focus(*node, root, nullptr)) continue;
        give_focus(*node);
        return node;
    }
    return nullptr;
}

} // namespace septet::ui::detail

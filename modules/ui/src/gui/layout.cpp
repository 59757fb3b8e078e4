// Sizes and positions. Widths are settled first, since the height of a text that wraps depends on its width. For each
// axis, sizes are measured from the leaves up, and the room is shared out from the root down.

#include "gui/tree.hpp"

#include <algorithm>

namespace septet::ui::detail {
namespace {

using Axis = glm::length_t;

bool runs_along(const Node& node, Axis axis) {
    return node.is.kind.flow == (axis == 0 ? Flow::row : Flow::column);
}

float fixed_size(const Node& node, Axis axis) {
    return axis == 0 ? node.style.width : node.style.height;
}

/// Its natural and its least size, with its margins.
glm::vec2 needs_of(const Node& node, Axis axis) {
    return glm::vec2(node.natural[axis], node.least[axis]) + 2 * node.style.margin[axis];
}

float gaps_of(const Node& node, std::size_t count) {
    return count > 1 ? node.gap() * static_cast<float>(count - 1) : 0;
}

std::size_t track_of(const Node& grid, int child, Axis axis) {
    return static_cast<std::size_t>(axis == 0 ? child % grid.is.columns : child / grid.is.columns);
}

class Layout {
public:
    Layout(const Tree& tree, Axis axis) : scene_(tree.scene()), metrics_(tree.metrics()), axis_(axis) {}

    void measure(Node& node) const {
        glm::vec2 needs = node.is.first != nullptr ? measure_children(node) : glm::vec2(0);
        const float own = node.is.content[axis_];
        const bool shrinks = node.is.kind.face == Face::image && node.style.grow > 0;
        needs = glm::max(needs, {own, shrinks                       ? 0
                                      : axis_ == 0 && node.is.wraps ? std::min(own, 4 * metrics_.line)
                                                                    : own});
        if (node.is.scrolls == axis_) {
            node.extent = needs.x;
            needs.y = std::min(needs.x, 2 * metrics_.line);
        }
        needs = glm::ceil(needs + frame_of(node));
        if (axis_ == 0) needs = glm::min(needs, node.is.widest);
        if (const float fixed = fixed_size(node, axis_); fixed > 0) needs = glm::vec2(fixed);
        node.natural[axis_] = needs.x;
        node.least[axis_] = needs.y;
    }

    /// Its own size is settled.
    void arrange(Node& node) const {
        float room = node.size[axis_] - frame_of(node);
        if (axis_ == 0 && node.is.wraps) wrap(node, room);
        if (node.is.scrolls == axis_) {
            const float whole = std::max(node.extent, room);
            node.extent = whole - std::exchange(room, whole);
            node.scrolled = std::clamp(node.scrolled, 0.0F, node.extent);
        }
        if (node.is.first == nullptr) return;
        if (runs_along(node, axis_)) {
            share_line(node, room);
        } else if (node.is.kind.flow == Flow::grid) {
            share_tracks(node, room);
        } else {
            for (Node& child : Children{node}) put(child, node.padding()[axis_], room);
        }
        for (Node& child : Children{node}) arrange(child);
    }

private:
    /// What it takes up besides its content.
    float frame_of(const Node& node) const {
        return 2 * node.padding()[axis_] + (node.is.scrolls == 1 - axis_ ? metrics_.scroll_bar() : 0);
    }

    glm::vec2 measure_children(Node& node) const {
        for (Node& child : Children{node}) measure(child);
        glm::vec2 needs{};
        if (node.is.kind.flow == Flow::grid) {
            node.tracks.clear();
            for (int index = 0; const Node& child : Children{node}) {
                const std::size_t track = track_of(node, index++, axis_);
                if (track == node.tracks.size()) node.tracks.emplace_back();
                node.tracks[track] = glm::max(node.tracks[track], needs_of(child, axis_));
            }
            for (const glm::vec2 track : node.tracks) needs += track;
            return needs + gaps_of(node, node.tracks.size());
        }
        const bool in_line = runs_along(node, axis_);
        for (const Node& child : Children{node})
            needs = in_line ? needs + needs_of(child, axis_) : glm::max(needs, needs_of(child, axis_));
        return in_line ? needs + gaps_of(node, static_cast<std::size_t>(node.is.children)) : needs;
    }

    void wrap(Node& node, float room) const {
        TextStyle& style = node.layout.style;
        const float width = room < node.text_size.x ? std::max(room, 1.0F) : 0;
        if (style.width != width) {
            style.width = width;
            node.layout = lay_out(scene_, node.text, TextStyle(style));
        }
        node.is.content.y = std::max(node.layout.size.y, node.layout.line_height);
    }

    /// Into the room that it has, which it fills unless it has an anchor or a size.
    void put(Node& child, float start, float room) const {
        const Style& style = child.style;
        const Node& parent = *child.is.parent;
        room -= 2 * style.margin[axis_];
        const bool on_screen = parent.is.parent == nullptr && !(style.grow > 0);
        const bool fills = !style.anchor && !on_screen && !(fixed_size(child, axis_) > 0);
        const float size = std::max(fills ? room : std::min(child.natural[axis_], room), child.least[axis_]);
        const float share = pivot_of(style.anchor.value_or(Anchor::center))[axis_];
        child.position[axis_] = std::floor(start + style.margin[axis_] + (room - size) * share);
        child.size[axis_] = size;
    }

    /// Those that do not grow are given their natural size, or as near as there is room for. Those that grow share the
    /// rest, but for any whose share would be too small.
    void share_line(Node& node, float room) const {
        glm::vec2 still{};
        glm::vec2 growing{};
        float shares = 0;
        room -= gaps_of(node, static_cast<std::size_t>(node.is.children));
        const auto grows = [this](const Node& child) {
            return child.style.grow > 0 && !(fixed_size(child, axis_) > 0);
        };
        for (const Node& child : Children{node}) {
            room -= 2 * child.style.margin[axis_];
            (grows(child) ? growing : still) += glm::vec2(child.natural[axis_], child.least[axis_]);
            if (grows(child)) shares += child.style.grow;
        }
        const bool roomy = still.x + growing.x <= room;
        const float excess = still.x + growing.y - room;
        const float squeeze = excess > 0 && still.x > still.y ? std::min(excess / (still.x - still.y), 1.0F) : 0;
        constexpr float unsettled = -1;
        for (Node& child : Children{node}) {
            const float natural = child.natural[axis_];
            child.size[axis_] = grows(child) ? unsettled : natural + (child.least[axis_] - natural) * squeeze;
            room -= std::max(child.size[axis_], 0.0F);
        }
        for (bool again = shares > 0; std::exchange(again, false);) {
            for (Node& child : Children{node}) {
                const float smallest = roomy ? child.natural[axis_] : child.least[axis_];
                if (child.size[axis_] != unsettled || room * child.style.grow >= smallest * shares) continue;
                child.size[axis_] = smallest;
                room -= smallest;
                shares -= child.style.grow;
                again = true;
            }
        }
        float at = node.padding()[axis_];
        for (Node& child : Children{node}) {
            at += child.style.margin[axis_];
            child.position[axis_] = std::round(at);
            at += child.size[axis_] == unsettled ? room * child.style.grow / shares : child.size[axis_];
            child.size[axis_] = std::round(at) - child.position[axis_];
            at += child.style.margin[axis_] + node.gap();
        }
    }

    /// Columns share what room is left evenly; rows leave it.
    void share_tracks(Node& node, float room) const {
        glm::vec2 needs{};
        for (const glm::vec2 track : node.tracks) needs += track;
        const float spare = room - gaps_of(node, node.tracks.size()) - needs.x;
        const float more = axis_ == 0 ? std::max(spare, 0.0F) / static_cast<float>(node.tracks.size()) : 0;
        const float squeeze = spare < 0 && needs.x > needs.y ? std::min(-spare / (needs.x - needs.y), 1.0F) : 0;
        float at = node.padding()[axis_];
        for (glm::vec2& track : node.tracks) { // from here on, its start and its size
            const float size = track.x + (track.y - track.x) * squeeze + more;
            track = {std::round(at), std::round(at + size) - std::round(at)};
            at += size + node.gap();
        }
        for (int index = 0; Node & child : Children{node}) {
            const glm::vec2 track = node.tracks[track_of(node, index++, axis_)];
            put(child, track.x, track.y);
        }
    }

    const Scene& scene_;
    const Metrics& metrics_;
    Axis axis_;
};

} // namespace

void lay_out_nodes(const Tree& tree, Node& root) {
    root.size = tree.metrics().screen.size;
    for (const Axis axis : {0, 1}) {
        const Layout layout(tree, axis);
        layout.measure(root);
        layout.arrange(root);
    }
}

glm::vec2 Node::text_corner() const {
    const float lines = static_cast<float>(std::min(std::max(layout.lines, 1), part.lines));
    const Align reading = layout.right_to_left() && is.wraps ? Align::right : Align::left;
    const glm::vec2 share(static_cast<float>(style.align.value_or(reading)) * 0.5F, 0.5F);
    const Rect inside = box.grown(-padding());
    return inside.position + glm::floor((inside.size - glm::vec2(layout.size.x, lines * layout.line_height)) * share);
}

} // namespace septet::ui::detail

// From positions in a parent to places on the screen: scrolling, tweens, transforms, clips and the order of drawing.

#include "gui/tree.hpp"

#include <septet/engine/scene/scene.hpp>

#include <algorithm>

namespace septet::ui::detail {
namespace {

/// It has gone 99% of the way after the tween's time, also to a goal that moves.
template <class T> T glide_to(T& now, T goal, float share, float near) {
    now = glm::distance(now, goal) <= near ? goal : glm::mix(now, goal, share);
    return now;
}

class Placer {
public:
    Placer(const Tree& tree, std::vector<Node*>& shown) : tree_(tree), shown_(shown) {}

    float place_root(Node& root, float depth) {
        root.box = root.bounds = root.clip = tree_.metrics().screen;
        root.visible = true;
        root.depth = depth;
        shown_.push_back(&root);
        if (root.is.beside != nullptr && root.is.first != nullptr) put_beside(*root.is.first, root.is.beside->bounds);
        depth = place_children(root, depth + 1);
        return carried_ != nullptr ? place(*carried_, depth) : depth;
    }

private:
    /// Under it, or over it if there is more room.
    void put_beside(Node& popup, const Rect& owner) const {
        const Rect& screen = tree_.metrics().screen;
        const float gap = tree_.metrics().unit;
        const bool below =
            owner.bottom() + gap + popup.size.y <= screen.bottom() || owner.center().y < screen.center().y;
        const glm::vec2 wanted(owner.center().x - popup.size.x / 2,
                               below ? owner.bottom() + gap : owner.top() - gap - popup.size.y);
        popup.position = glm::max(glm::floor(glm::min(wanted, screen.end() - popup.size)), 0.0F);
    }

    /// Where what is dragged has its middle, on the screen.
    glm::vec2 carried_to(const Node& node) const {
        const Attention& attention = tree_.attention;
        if (attention.pressed != 0) return attention.pointer - attention.grip;
        const Node* target = tree_.find(node.is.layer->focus);
        if (target == nullptr) return node.bounds.center();
        return target->bounds.center() + glm::min(target->bounds.size, node.size) * 0.3F;
    }

    /// Gives its place in its parent, and leaves the rest in its style and its size.
    glm::vec2 glide(Node& node, glm::vec2 place, bool held) const {
        Style& style = node.style;
        const glm::vec4 background = style.background.value_or(colors::transparent).to_floats();
        if (!node.glide) node.glide = {place, node.size, style.rotation, style.scale, style.opacity, background};
        const float share = 1 - std::exp(-4.6F * tree_.scene().services().dt / style.tween);
        Glide& now = *node.glide;
        node.size = glide_to(now.size, node.size, share, 0.05F);
        style.rotation = glide_to(now.rotation, style.rotation, share, 0.0005F);
        style.scale = glide_to(now.scale, style.scale, share, 0.0005F);
        style.opacity = glide_to(now.opacity, style.opacity, share, 0.004F);
        const Color tone = Color::from_floats(glide_to(now.background, background, share, 0.004F));
        if (style.background) style.background = tone;
        return glide_to(now.place, place, held ? 1 : share, 0.05F);
    }

    /// Gives the first depth over all that it holds.
    float place(Node& node, float depth) {
        const Node& parent = *node.is.parent;
        const Style& style = node.style;
        const bool carried = &node == carried_;
        glm::vec2 origin = parent.box.position;
        if (parent.is.scrolls) origin[*parent.is.scrolls] -= std::round(parent.scrolled);
        glm::vec2 at = node.position + style.offset;
        if (carried) at = parent.transform.source_of(carried_to(node)) - node.size * 0.5F - origin;
        if (style.tween > 0) {
            at = glide(node, at, carried && tree_.attention.pressed != 0);
        } else {
            node.glide.reset();
        }

        node.box = {origin + at, node.size};
        node.transform = parent.transform;
        node.turned = parent.turned || style.rotation != 0 || style.scale != 1;
        if (node.turned) {
            const glm::vec2 pivot = node.box.position + node.size * pivot_of(style.pivot);
            node.transform = parent.transform * Transform2D::about(pivot, style.rotation, style.scale);
        }
        node.bounds = node.turned ? node.transform.bounds(node.box) : node.box;
        node.opacity = parent.opacity * std::clamp(style.opacity, 0.0F, 1.0F);
        node.carried = carried || parent.carried;
        node.clip = carried ? tree_.metrics().screen : parent.clip;
        node.clipped = !carried && (parent.clipped || parent.style.clip);
        if (!carried && parent.style.clip) {
            const float rim = parent.is.kind.face == Face::field ? 2 * tree_.metrics().unit : 0;
            const Rect inside = parent.bounds.grown({-rim, 0});
            node.clip = Rect::between(parent.clip.nearest_to(inside.position), parent.clip.nearest_to(inside.end()));
        }
        node.visible = node.opacity > 0 && style.scale != 0 && !node.clip.empty() && overlaps(node.bounds, node.clip);
        node.depth = depth;
        if (node.visible) shown_.push_back(&node);
        return node.is.first != nullptr ? place_children(node, depth + 1) : depth + 2;
    }

    /// Neighbours that cannot overlap share their depths, so that all their boxes are one draw call and all their texts
    /// another.
    float place_children(const Node& node, float depth) {
        const bool piled = node.is.kind.flow == Flow::stack || node.gap() < 0;
        float top = depth;
        bool any_raised = false;
        for (Node& child : Children{node}) {
            const Style& style = child.style;
            if (child.id == tree_.attention.carried) {
                carried_ = &child;
            } else if (style.raised) {
                any_raised = true;
            } else if (piled || style.offset != glm::vec2(0) || style.rotation != 0 || style.scale != 1 ||
                       style.tween > 0) {
                depth = top = place(child, top);
            } else {
                top = std::max(top, place(child, depth));
            }
        }
        if (!any_raised) return top;
        for (Node& child : Children{node})
            if (child.style.raised && &child != carried_) top = place(child, top);
        return top;
    }

    const Tree& tree_;
    std::vector<Node*>& shown_;
    Node* carried_ = nullptr; ///< It is placed last, over all else.
};

} // namespace

void place_nodes(const Tree& tree, Node& root, float& depth, std::vector<Node*>& shown) {
    depth = Placer(tree, shown).place_root(root, depth);
}

Rect thumb_of(const Node& scroll, const Metrics& metrics) {
    const glm::length_t along = scroll.is.scrolls.value_or(1);
    const float length = scroll.size[along];
    Rect thumb{scroll.box.end() - 3 * metrics.unit, glm::vec2(3 * metrics.unit)};
    thumb.size[along] =
        std::round(std::max(length * length / (length + scroll.extent), std::min(metrics.line, length / 2)));
    thumb.position[along] =
        scroll.box.position[along] + std::round((length - thumb.size[along]) * scroll.scrolled / scroll.extent);
    return thumb;
}

} // namespace septet::ui::detail

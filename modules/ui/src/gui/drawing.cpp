// How each kind of node looks.

#include "gui/tree.hpp"

#include <septet/engine/scene/scene.hpp>

#include <algorithm>

namespace septet::ui::detail {
namespace {

class NodePainter {
public:
    NodePainter(const Tree& tree, RenderContext& context, int layer, std::optional<float> depth)
        : tree_(tree),
          context_(context),
          paint_(tree.scene(), context, {.layer = layer, .space = Space::screen}),
          theme_(paint_.theme()),
          unit_(tree.metrics().unit),
          first_depth_(depth) {}

    void draw(const Node& node) {
        if (!node.clipped && !node.turned && node.opacity == 1) return draw_plainly(node);
        const auto moved = [&] {
            const auto turned = context_.transformed(node.transform);
            const auto faded = context_.faded(node.opacity);
            draw_plainly(node);
        };
        if (!node.clipped) return moved();
        const auto clipped = context_.clipped(node.clip, Space::screen);
        moved();
    }

private:
    void draw_plainly(const Node& node) {
        if (first_depth_) paint_.set_depth(*first_depth_ + node.depth);
        const bool lit = node.is.kind.role != Role::none && tree_.is_highlighted(node);
        if (node.style.picture.texture || (node.style.background && node.is.kind.face < Face::edited)) {
            draw_background(node, lit);
        } else {
            draw_face(node, lit);
        }
        if (node.is.scrolls && node.extent > 0) draw_scroll_bar(node, lit);
        if (!node.is.has_text) return;
        if (first_depth_) paint_.set_depth(*first_depth_ + node.depth + 1);
        paint_.text(node.layout, node.text_corner(), node.part);
    }

    void draw_background(const Node& node, bool lit) {
        const Style& style = node.style;
        if (style.picture.texture) {
            if (lit) paint_.box(node.box.grown(glm::vec2(unit_)), theme_.accent);
            paint_.panel(node.box, style.picture, style.background.value_or(colors::white));
        } else if (style.background && node.size == tree_.metrics().screen.size) {
            paint_.fill(node.box, *style.background);
        } else if (style.background && (lit || node.is.kind.face == Face::panel || node.is.kind.role >= Role::button)) {
            paint_.box(node.box, *style.background, lit ? theme_.accent : mix(*style.background, theme_.text, 0.3F));
        } else if (style.background) {
            paint_.box(node.box, *style.background);
        }
    }

    void draw_face(const Node& node, bool lit) {
        const Rect& box = node.box;
        switch (node.is.kind.face) {
        case Face::none:
            if (lit && !node.is.scrolls) paint_.box(box.grown(glm::vec2(unit_)), theme_.accent.faded(0.35F));
            break;
        case Face::panel: paint_.panel(box); break;
        case Face::button: draw_button(node, lit); break;
        case Face::item:
            if (lit || node.is.chosen) paint_.box(box, theme_.frame.faded(lit ? 0.36F : 0.16F));
            break;
        case Face::field: draw_field(node); break;
        case Face::edited: draw_caret(node); break;
        case Face::check:
            paint_.box(box, sunken_, rim_of(node));
            if (node.is.chosen) paint_.box(box.grown(glm::vec2(-2 * unit_)), active(node));
            break;
        case Face::slider: draw_slider(node); break;
        case Face::bar: paint_.bar(box, node.is.fraction, node.style.color.value_or(theme_.health)); break;
        case Face::arrow: paint_.arrow(box.center(), node.is.arrow, node.is.ink, node.is.edge); break;
        case Face::image: draw_image(node); break;
        case Face::line: paint_.fill(box, theme_.frame.faded(0.45F)); break;
        }
    }

    void draw_button(const Node& node, bool lit) {
        const bool down = lit && tree_.attention.pressed == node.id;
        if (theme_.button.texture) {
            if (lit) paint_.box(node.box.grown(glm::vec2(unit_)), theme_.accent);
            const bool dull = down || !node.is.enabled || node.is.chosen;
            return paint_.panel(node.box, theme_.button, dull ? Color::rgb(0xb4b4b4) : colors::white);
        }
        if (!node.is.enabled) return paint_.box(node.box, theme_.fill, raised_);
        const Color fill = down || node.is.chosen ? sunken_ : lit ? mix(theme_.fill, theme_.frame, 0.42F) : raised_;
        paint_.box(node.box, fill, lit ? theme_.accent : rim_);
    }

    /// For a part of a widget.
    Color rim_of(const Node& part) const {
        return !part.is.enabled ? raised_ : tree_.is_highlighted(*part.is.parent) ? theme_.accent : rim_;
    }
    Color active(const Node& node) const { return node.is.enabled ? theme_.accent : theme_.muted; }

    void draw_field(const Node& node) {
        if (theme_.field.texture) return paint_.panel(node.box, theme_.field);
        paint_.box(node.box, sunken_, node.is.chosen ? theme_.accent : rim_of(node));
    }

    void draw_caret(const Node& node) {
        const Editing& editing = tree_.attention.editing;
        const glm::vec2 corner = node.text_corner();
        const std::size_t end = editing.caret + editing.composed.size();
        if (editing.composed.empty()) {
            node.layout.each_box(std::min(editing.caret, editing.mark), std::max(editing.caret, editing.mark),
                                 [&](const Rect& box) { paint_.fill(box.moved(corner), theme_.frame.faded(0.55F)); });
        } else {
            node.layout.each_box(editing.caret, end, [&](const Rect& box) {
                paint_.fill({corner + glm::vec2(box.left(), box.bottom() - unit_), {box.size.x, unit_}}, theme_.text);
            });
        }
        if (std::fmod(tree_.scene().unscaled_time() - editing.since, 1.0) < 0.6) {
            const glm::vec2 top = corner + node.layout.caret(end) - glm::vec2(1, 0);
            paint_.fill({top, {unit_, node.layout.line_height}}, theme_.accent);
        }
    }

    void draw_slider(const Node& node) {
        const Rect& box = node.box;
        const float knob = box.size.y;
        const float reached = std::round((box.size.x - knob) * node.is.fraction);
        const Rect track = box.grown({0, -std::floor(knob / 2 - 1.5F * unit_)});
        paint_.box(track, sunken_);
        paint_.box({track.position, {reached + knob / 2, track.size.y}}, active(node));
        paint_.box({box.position + glm::vec2(reached, 0), {knob, knob}}, node.is.enabled ? theme_.text : theme_.muted,
                   rim_of(node));
    }

    void draw_image(const Node& node) {
        const Texture& texture = *node.picture.texture;
        const glm::vec2 own = node.picture.source.empty() ? texture.size() : node.picture.source.size;
        const glm::vec2 zoom = node.size / own;
        const glm::vec2 size = own * std::min(zoom.x, zoom.y);
        const Color tint = node.style.color.value_or(colors::white);
        context_.draw({.texture = &texture,
                       .source = node.picture.source,
                       .position = node.box.position + glm::floor((node.size - size) * 0.5F),
                       .size = size,
                       .color = node.is.enabled ? tint : tint.faded(0.45F)},
                      paint_.order());
    }

    void draw_scroll_bar(const Node& node, bool lit) {
        const Rect thumb = thumb_of(node, tree_.metrics());
        const glm::length_t along = node.is.scrolls.value_or(1);
        Rect track = thumb;
        track.position[along] = node.box.position[along];
        track.size[along] = node.size[along];
        paint_.box(track, sunken_);
        paint_.box(thumb, lit || tree_.attention.pressed == node.id ? theme_.accent : rim_);
    }

    const Tree& tree_;
    RenderContext& context_;
    Painter paint_;
    const Theme& theme_;
    float unit_;
    std::optional<float> first_depth_;
    Color sunken_ = mix(theme_.fill, theme_.shadow, 0.65F);
    Color raised_ = mix(theme_.fill, theme_.frame, 0.24F);
    Color rim_ = mix(theme_.fill, theme_.frame, 0.6F);
};

} // namespace

float draw_nodes(const Tree& tree, RenderContext& context, int layer, std::optional<float> depth) {
    NodePainter painter(tree, context, layer, depth);
    float top = 0;
    for (const Node* node : tree.shown()) {
        painter.draw(*node);
        top = std::max(top, node->depth);
    }
    return depth.value_or(0) + top + 2;
}

} // namespace septet::ui::detail

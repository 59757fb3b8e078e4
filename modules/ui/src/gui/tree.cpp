#include "gui/tree.hpp"

#include "translation.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace septet::ui::detail {
namespace {

constexpr double tooltip_seconds = 0.4;

NodeId mixed(NodeId id, std::uint64_t more) {
    id = (id ^ more) * 0x9e3779b97f4a7c15U;
    return (id ^ id >> 29U) | 1U;
}

std::uint64_t look_of_text(const Theme& theme, const Font& font) {
    std::uint64_t look = mixed(theme.icons.size(), std::bit_cast<std::uintptr_t>(&font));
    for (const Color color : {theme.accent, theme.muted}) look = mixed(look, std::bit_cast<std::uint32_t>(color));
    for (const Asset<Font>& other : theme.fallback_fonts)
        look = mixed(look, std::bit_cast<std::uintptr_t>(other.get()));
    return look;
}

void check_style(const Node& node) {
    const Style& its = node.style;
    const glm::vec2 pairs = its.margin + node.padding() + its.offset;
    const float rest = its.width + its.height + its.grow + node.gap() + its.rotation + its.scale + its.text_scale;
    if (std::isfinite(pairs.x + pairs.y + rest + its.opacity + its.tween)) return;
    const std::string& name = node.name.empty() ? node.text : node.name;
    throw Error(fmt::format("ui::Style{}: it has a number that is not finite",
                            name.empty() ? "" : fmt::format(" of \"{}\"", name)));
}

} // namespace

NodeId id_of(std::string_view name) {
    NodeId id = 0xcbf29ce484222325U;
    for (const char byte : name) id = (id ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3U;
    return id;
}

void Tree::begin(const Scene& scene) {
    scene_ = &scene;
    theme_ = &scene.session<Theme>();
    const Asset<Font> font = font_of(scene);
    const float unit = unit_of(scene);
    metrics_ = {unit, font->line_height(), theme_->padding * unit, {{}, scene.singleton<Screen>().size}};
    text_look_ = look_of_text(*theme_, *font);
    ++build_;
    last_order_.swap(order_);
    order_.clear();
    layers_.clear();
    shown_.clear();
    asks_for_cancel = false;
    open_ = &add_layer(0);
}

Node* Tree::find(NodeId id) const {
    const auto found = nodes_.find(id);
    return found != nodes_.end() && found->second->build == build_ ? found->second.get() : nullptr;
}

Node& Tree::claim(NodeId id) {
    // Nearly always it is where it was the last time.
    Node* node = order_.size() < last_order_.size() ? last_order_[order_.size()] : nullptr;
    for (; node == nullptr || node->id != id || node->build == build_;) {
        if (node != nullptr && node->id == id) id = mixed(id, static_cast<std::uint64_t>(open_->is.children));
        std::unique_ptr<Node>& kept = nodes_[id];
        if (!kept) {
            kept = std::make_unique<Node>();
            kept->id = id;
            kept->since = scene_->unscaled_time();
        }
        node = kept.get();
    }
    node->fresh = std::exchange(node->build, build_) == 0;
    order_.push_back(node);
    return *node;
}

Node& Tree::add_layer(NodeId owner) {
    Node& root = claim(mixed(owner, 1));
    root.is = {.layer = &root, .ink = theme_->text};
    root.style = {};
    layers_.push_back(&root);
    return root;
}

Node& Tree::add(Kind kind, const Style& style, std::string_view label) {
    Node& parent = *open_;
    const std::string_view name = style.id.empty() ? label : style.id;
    const NodeId own = name.empty() ? static_cast<NodeId>(++parent.is.unnamed) + 1 : id_of(name);
    Node& node = claim(mixed(mixed(parent.id, own), std::uint64_t{static_cast<std::uint8_t>(kind.role)}));

    const bool enabled = parent.is.enabled && parent.style.enabled && style.enabled;
    node.is = {.kind = kind,
               .parent = &parent,
               .layer = parent.is.layer,
               .enabled = enabled,
               .has_tooltip = !style.tooltip.empty(),
               .ink = enabled ? style.color.value_or(parent.style.color.value_or(parent.is.ink)) : theme_->muted,
               .gap = 3 * metrics_.unit};
    node.style = style;
    node.style.id = node.style.tooltip = {};
    if (node.fresh) node.name = name;
    if (node.is.has_tooltip && node.tooltip != style.tooltip) node.tooltip = style.tooltip;

    (parent.is.last != nullptr ? parent.is.last->is.next : parent.is.first) = &node;
    parent.is.last = &node;
    ++parent.is.children;
    if (enabled && kind.role >= Role::button) {
        for (Node* outer = &parent; outer != nullptr && !outer->is.holds_focusable; outer = outer->is.parent)
            outer->is.holds_focusable = true;
    }
    return node;
}

void Tree::fill(Node& box, FunctionRef<void()> content) {
    Node* const outer = std::exchange(open_, &box);
    content();
    open_ = outer;
    // The content may have set it through `Gui::style`.
    if (const std::string_view tooltip = std::exchange(box.style.tooltip, {}); !tooltip.empty()) {
        box.tooltip = tooltip;
        box.is.has_tooltip = true;
    }
}

void Tree::set_text(Node& node, std::string_view text) {
    const Style& style = node.style;
    const TextStyle& kept = node.layout.style;
    if (style.translate) text = translation_of(*scene_, text);
    if (node.text_look != text_look_ || node.text != text || kept.color != node.is.ink || kept.edge != node.is.edge ||
        kept.scale != style.text_scale || kept.markup != style.markup || kept.align != style.align) {
        node.text = text;
        check_style(node);
        node.layout = lay_out(*scene_, text,
                              {.color = node.is.ink,
                               .edge = node.is.edge,
                               .scale = style.text_scale,
                               .align = style.align,
                               .markup = style.markup});
        node.text_look = text_look_;
        node.text_size = {node.layout.size.x, std::max(node.layout.size.y, node.layout.line_height)};
        node.part = {};
    }
    node.is.has_text = true;
    node.is.content = node.text_size;
}

Node& Tree::add_text(std::string_view text, const Style& style) {
    Node& node = add({}, style);
    node.is.wraps = true;
    // On the bare screen it needs an edge to be read.
    const Node* outer = node.is.parent;
    while (outer != nullptr && outer->is.kind.face == Face::none && !outer->style.background &&
           !outer->style.picture.texture)
        outer = outer->is.parent;
    if (outer == nullptr && !style.background) node.is.edge = Edge::dropped;
    set_text(node, text);
    return node;
}

Node& Tree::active_layer() const {
    const auto found = std::find_if(layers_.rbegin(), layers_.rend(), [](const Node* root) { return root->is.modal; });
    return found != layers_.rend() ? **found : base();
}

bool Tree::is_highlighted(const Node& node) const {
    if (attention.by_pointer) return node.id == attention.hovered;
    return attention.has_keys && node.id == node.is.layer->focus;
}

void Tree::add_tooltip() {
    const bool busy = attention.pressed != 0 || attention.carried != 0 || attention.editing.field != 0;
    const NodeId wanted = attention.by_pointer ? attention.explained : attention.has_keys ? active_layer().focus : 0;
    const double now = scene_->unscaled_time();
    if (std::exchange(attention.tip, wanted) != wanted || busy) attention.tip_since = now;
    const Node* owner = find(wanted);
    while (owner != nullptr && !owner->is.has_tooltip) owner = owner->is.parent;
    if (owner == nullptr || now - attention.tip_since < tooltip_seconds) return;

    Node& root = add_layer(id_of("tooltip"));
    root.is.beside = owner;
    fill(root, [&] {
        Node& panel = add({Flow::column, Face::panel}, {});
        panel.is.padding = glm::vec2(6, 4) * metrics_.unit;
        panel.is.widest = 14 * metrics_.line;
        fill(panel,
             [&] { add_text(owner->tooltip, {.markup = owner->style.markup, .translate = owner->style.translate}); });
    });
}

void Tree::drop_unbuilt() {
    if (nodes_.size() == order_.size()) return;
    std::erase_if(nodes_, [this](const auto& kept) { return kept.second->build != build_; });
    for (NodeId* id : {&attention.pressed, &attention.carried, &attention.editing.field})
        if (find(*id) == nullptr) *id = 0;
}

void Tree::end() {
    add_tooltip();
    last_order_.clear();
    drop_unbuilt();
    for (const Node* node : order_) check_style(*node);
    float depth = 0;
    for (Node* root : layers_) {
        lay_out_nodes(*this, *root);
        place_nodes(*this, *root, depth, shown_);
        settle_focus(*this, *root);
    }
    response = {};
}

} // namespace septet::ui::detail

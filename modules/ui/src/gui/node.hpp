#pragma once

#include <septet/engine/math/transform2d.hpp>
#include <septet/ui/painter.hpp>
#include <septet/ui/style.hpp>

namespace septet::ui::detail {

/// The same in each step for the same widget. Zero is none.
using NodeId = std::uint64_t;

/// How a node lays out its children.
enum class Flow : std::uint8_t { stack, row, column, grid };
/// What is drawn for it, besides its text.
enum class Face : std::uint8_t { none, panel, button, item, field, edited, check, slider, bar, arrow, image, line };
/// What it does with input. Those from `button` on can have the focus.
enum class Role : std::uint8_t { none, scroll, target, button, slider, field, draggable };

struct Kind {
    Flow flow = Flow::stack;
    Face face = Face::none;
    Role role = Role::none;
};

/// What a tween has got to.
struct Glide {
    glm::vec2 place{};
    glm::vec2 size{};
    float rotation = 0;
    float scale = 1;
    float opacity = 1;
    glm::vec4 background{};
};

/// One box of an interface. It is kept for as long as each step builds it again.
struct Node {
    /// What each step starts afresh.
    struct Built {
        Kind kind{};
        Node* parent = nullptr;
        Node* layer = nullptr; ///< The root that it hangs from.
        Node* first = nullptr;
        Node* last = nullptr;
        Node* next = nullptr;
        int children = 0;
        int unnamed = 0; ///< Children that go by their place.
        int columns = 1;
        std::optional<glm::length_t> scrolls{}; ///< Along that axis.
        bool enabled = true;
        bool chosen = false;
        bool has_text = false;
        bool wraps = false;
        bool has_tooltip = false;
        bool holds_focusable = false;
        Color ink{};
        glm::vec2 padding{}; ///< These two are for a style that has none.
        float gap = 0;
        glm::vec2 content{}; ///< The size of its text or its picture.
        float widest = std::numeric_limits<float>::max();
        float fraction = 0; ///< Of a bar or a slider.
        Arrow arrow{};
        Edge edge = Edge::plain;
        NodeId payload_kind = 0;
        int payload = 0;
        // Of a root.
        bool modal = false;
        const Node* beside = nullptr; ///< A popup's owner.
    };

    NodeId id = 0;
    std::uint64_t build = 0; ///< The last that had it.
    bool fresh = true;       ///< The one before did not.
    double since = 0;
    Built is;
    Style style; ///< Without its views, which are in `name` and `tooltip`.

    // From the layout.
    glm::vec2 natural{};
    glm::vec2 least{};
    glm::vec2 position{}; ///< From its parent's corner.
    glm::vec2 size{};
    float extent = 0; ///< How far it can scroll.
    float scrolled = 0;

    // From placing.
    Rect box;    ///< On the screen, before `transform`.
    Rect bounds; ///< After it.
    Rect clip;
    Transform2D transform;
    float opacity = 1;
    float depth = 0;
    bool clipped = false;
    bool turned = false;
    bool visible = false;
    bool carried = false; ///< It is dragged, or in something that is.

    std::string name;
    std::string text; ///< As it is shown.
    std::uint64_t text_look = 0;
    glm::vec2 text_size{}; ///< Unwrapped.
    TextLayout layout;
    TextPart part;
    std::string tooltip;
    Icon picture;
    std::vector<glm::vec2> tracks; ///< Of a grid: the natural and the least size of each column or row.
    std::optional<Glide> glide;
    bool open = false;    ///< Of a drop-down.
    glm::vec2 row_size{}; ///< Of a list: the widest row so far, and the height of the last ones.
    NodeId focus = 0;     ///< Of a root.
    std::optional<glm::vec2> focus_point;

    glm::vec2 padding() const { return style.padding.value_or(is.padding); }
    float gap() const { return style.gap.value_or(is.gap); }
    /// A box that scrolls stands in for its content, if none of that can have the focus.
    bool takes_focus() const {
        return is.enabled && (is.kind.role >= Role::button || (is.scrolls && extent > 0 && !is.holds_focusable));
    }
    bool is_within(const Node* outer) const {
        const Node* each = this;
        while (each != nullptr && each != outer) each = each->is.parent;
        return each != nullptr;
    }
    bool contains(glm::vec2 point) const { return clip.contains(point) && box.contains(transform.source_of(point)); }
    /// Where its text is drawn.
    glm::vec2 text_corner() const;
};

/// `for (Node& child : Children{node})`.
struct Children {
    struct Iterator {
        Node* at;
        Node& operator*() const { return *at; }
        void operator++() { at = at->is.next; }
        bool operator==(const Iterator&) const = default;
    };

    const Node& parent;

    Iterator begin() const { return {parent.is.first}; }
    static Iterator end() { return {nullptr}; }
};

} // namespace septet::ui::detail

#pragma once

#include "gui/node.hpp"

#include <septet/engine/input/clickables.hpp>
#include <septet/engine/input/text_edit.hpp>

#include <unordered_map>

namespace septet::ui::detail {

/// The sizes that widgets are made of, from the theme and the screen.
struct Metrics {
    float unit = 1;
    float line = 11; ///< Of text.
    float padding = 8;
    Rect screen{};

    float scroll_bar() const { return 5 * unit; }
    float control_width() const { return 72 * unit; }
};

/// What input has done to an interface since it was last built.
struct Response {
    NodeId activated = 0;
    NodeId nudged = 0; ///< A slider, by `nudge` steps.
    int nudge = 0;
    NodeId dropped_on = 0;
    int dropped = 0;
    NodeId cancelled = 0; ///< A root.
    bool just_pressed = false;
};

/// The text field that is being edited.
struct Editing {
    NodeId field = 0;
    std::size_t caret = 0;
    std::size_t mark = 0; ///< The other end of the selection.
    std::string composed{};
    std::string original{};
    std::string shown{};
    float scrolled = 0;
    double since = 0; ///< For the caret's blinking.
    bool letter_grid = false;
    bool capitals = true;
};

/// What an interface remembers of the player.
struct Attention {
    glm::vec2 pointer{};
    bool by_pointer = false; ///< The mouse was used last, so the focus is not shown.
    bool has_keys = false;
    bool may_type = true; ///< Nothing modal is over it.
    int tabbed = 0;       ///< Tab has left a text field, forwards or backwards.
    NodeId hovered = 0;
    NodeId explained = 0; ///< Under the pointer, with a tooltip.
    NodeId pressed = 0;
    glm::vec2 pressed_at{};
    glm::vec2 grip{}; ///< From the middle of what is pressed, or of a scroll bar's thumb.
    NodeId carried = 0;
    NodeId tip = 0;
    double tip_since = 0;
    Editing editing{};
};

/// The nodes of one interface. A step builds them, which lays them out and places them; pictures draw them; and the
/// next step's input goes to them as they were seen.
class Tree {
public:
    void begin(const Scene& scene);
    /// Adds a child to the box that is open. `label` names a widget that has no id.
    Node& add(Kind kind, const Style& style, std::string_view label = {});
    /// Makes that the open box for the time of the call.
    void fill(Node& box, FunctionRef<void()> content);
    /// A root over all that has come before, as large as the screen.
    Node& add_layer(NodeId owner);
    void set_text(Node& node, std::string_view text);
    Node& add_text(std::string_view text, const Style& style);
    void end();

    const Scene& scene() const { return *scene_; }
    const Metrics& metrics() const { return metrics_; }
    Node& open_box() const { return *open_; }
    Node* find(NodeId id) const;
    /// In the order of building.
    std::span<Node* const> nodes() const { return order_; }
    /// Those that can be seen, from the bottom up.
    std::span<Node* const> shown() const { return shown_; }
    Node& base() const { return *layers_.front(); }
    /// The topmost that is modal, or else the base.
    Node& active_layer() const;
    bool is_highlighted(const Node& node) const;

    Response response;
    Attention attention;
    bool asks_for_cancel = false;

private:
    Node& claim(NodeId id);
    void add_tooltip();
    void drop_unbuilt();

    const Scene* scene_ = nullptr;
    const Theme* theme_ = nullptr;
    Metrics metrics_;
    std::uint64_t text_look_ = 0; ///< Changes with all in the theme that a text's layout depends on.
    std::uint64_t build_ = 0;
    std::unordered_map<NodeId, std::unique_ptr<Node>> nodes_;
    std::vector<Node*> order_;
    std::vector<Node*> last_order_;
    std::vector<Node*> layers_;
    std::vector<Node*> shown_;
    Node* open_ = nullptr;
};

NodeId id_of(std::string_view name);

/// Gives each node under a root its size and its position in its parent.
void lay_out_nodes(const Tree& tree, Node& root);
/// Puts them on the screen, and appends those in sight. `depth` is the first free one, before and after.
void place_nodes(const Tree& tree, Node& root, float& depth, std::vector<Node*>& shown);
/// The part of a scroll bar that moves.
Rect thumb_of(const Node& scroll, const Metrics& metrics);
/// From `depth` up, which saves draw calls, and gives the first depth that it has left free. With none all is at depth
/// zero, in its turn among the layer's other calls.
float draw_nodes(const Tree& tree, RenderContext& context, int layer, std::optional<float> depth = {});

struct PointerInput {
    glm::vec2 position{};
    bool moved = false;
    bool pressed = false;
    bool down = false;
    glm::vec2 wheel{};
};

struct KeyInput {
    glm::ivec2 direction{};
    bool confirm = false;
    bool cancel = false;
};

/// The topmost node there that stops the pointer. Null also for one under a modal layer.
Node* node_at(const Tree& tree, glm::vec2 point);
/// True if the pointer is this interface's.
bool follow_pointer(Tree& tree, const PointerInput& input);
void lose_pointer(Tree& tree);
void list_clickables(const Tree& tree, std::vector<Clickable>& all);

void follow_keys(Tree& tree, const KeyInput& input);
/// Gives a root's focus to a node that asks for it, or to the nearest if it has lost its own.
void settle_focus(const Tree& tree, Node& root);
/// To the next widget in the order of building, or for -1 to the one before, round the ends. It may be null.
Node* focus_next(const Tree& tree, int step);

} // namespace septet::ui::detail

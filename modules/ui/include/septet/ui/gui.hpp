#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/input/text_edit.hpp>
#include <septet/ui/painter.hpp>
#include <septet/ui/style.hpp>

#include <span>

namespace septet::ui {

class Gui;
namespace detail {
class Tree;
}

struct GuiOptions {
    int layer = gui_layer;
    bool keys = true;            ///< Whether keyboard and pad control the interface. Turn it off for a HUD.
    bool pointer = true;         ///< Whether the mouse controls the interface.
    bool modal = false;          ///< Whether the interfaces under this one get no input.
    std::optional<int> player{}; ///< The only player who may use it. By default anyone may.
};

/// Shows an immediate-mode interface for this step, and gives false if `build` has called `Gui::close`. Call it in each
/// step, from a system or a routine. `name` identifies the interface from one step to the next. It adds `UiBundle`.
///
///     while (ui::show(scene, "Pause", [&](ui::Gui& gui) {
///         gui.panel([&] { if (gui.button("Resume")) gui.close(); });
///     })) co_await next_frame();
bool show(Scene& scene, std::string_view name, FunctionRef<void(Gui&)> build);
bool show(Scene& scene, std::string_view name, const GuiOptions& options, FunctionRef<void(Gui&)> build);

/// The labels of tabs or of a drop-down: `{"Easy", "Hard"}`, or a vector of strings. It does not own the labels, so use
/// it only as an argument.
class Choices {
public:
    Choices(std::initializer_list<std::string_view> labels) : views_(labels) {}
    Choices(std::span<const std::string_view> labels) : views_(labels) {}
    Choices(const std::vector<std::string>& labels) : strings_(labels) {}

    int size() const { return static_cast<int>(views_.size() + strings_.size()); }
    /// Empty for an index that is out of range.
    std::string_view operator[](int index) const;

private:
    std::span<const std::string_view> views_;
    std::span<const std::string> strings_;
};

struct SliderRange {
    float min = 0;
    float max = 1;
    float step = 0; ///< With 0 the mouse sets any value, and a key moves by a tenth of the range.
};

struct TextFieldOptions {
    int limit = 100;                ///< The longest text, in characters (grapheme clusters).
    std::string_view placeholder{}; ///< Shown while the text is empty.
};

/// What has happened to a text field in this step.
struct Typed {
    bool changed = false;
    bool entered = false; ///< The player pressed Enter.
};

/// What a draggable widget carries. It can be dropped on the drop targets of the same `kind`, which get its `value`.
struct Payload {
    std::string_view kind{};
    int value = 0;
};

/// Adds the widgets of one interface. A widget that gives a `bool` gives true in the step in which the player uses or
/// changes it.
class Gui {
public:
    using Content = FunctionRef<void()>;

    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui() = default;

    void row(const Style& style, Content content);
    void column(const Style& style, Content content);
    /// A box whose children lie on top of each other.
    void stack(const Style& style, Content content);
    void grid(int columns, const Style& style, Content content);
    /// A column on the theme's panel.
    void panel(const Style& style, Content content);
    /// A column, or a row, that scrolls if it has too little room.
    void scroll(const Style& style, Content content);
    void scroll_row(const Style& style, Content content);
    /// A scrolling list of `count` rows of equal height. It calls `row` only for the visible rows.
    void list(int count, const Style& style, FunctionRef<void(int)> row);
    /// While `open` is true, a panel over everything else that takes all input. `cancel` sets `open` to false.
    void modal(bool& open, const Style& style, Content content);
    void row(Content content) { row({}, content); }
    void column(Content content) { column({}, content); }
    void stack(Content content) { stack({}, content); }
    void panel(Content content) { panel({}, content); }

    /// Text, which wraps if it has too little room.
    void label(std::string_view text, const Style& style = {});
    /// A text that has been laid out already, or a part of it.
    void label(const TextLayout& layout, const TextPart& part, const Style& style = {});
    void title(std::string_view text, Style style = {});
    /// A picture. It keeps its aspect ratio, and is as large as its box allows.
    void image(const Icon& picture, const Style& style = {});
    void bar(float fraction, const Style& style = {});
    void arrow(Arrow direction, const Style& style = {});
    void separator();
    /// A spacer, which takes up the room that is left in a row or a column.
    void space();

    bool button(std::string_view label, const Style& style = {});
    /// A button with any content, which is laid out as a column.
    bool button(const Style& style, Content content);
    /// A flat button, for a row of a list. A `chosen` item is highlighted.
    bool item(std::string_view label, bool chosen = false, const Style& style = {});
    bool toggle(std::string_view label, bool& on, const Style& style = {});
    bool slider(std::string_view label, float& value, const SliderRange& range = {}, const Style& style = {});
    bool tabs(int& chosen, const Choices& labels, const Style& style = {});
    bool drop_down(std::string_view label, int& chosen, const Choices& choices, const Style& style = {});
    Typed text_field(std::string_view label, std::string& text, const TextFieldOptions& options = {},
                     const Style& style = {});

    /// A column that the player can drag. It gives true for a click, and for `confirm` if there is no drop target of
    /// its kind.
    bool draggable(const Payload& payload, const Style& style, Content content);
    /// A column on which a draggable of that kind can be dropped. It gives the payload's `value` in the step of the
    /// drop.
    std::optional<int> drop_target(std::string_view kind, const Style& style, Content content);

    /// The style of the box whose content is being built. It may still be changed.
    Style& style();
    /// Whether the pointer or the focus is on the box whose content is being built.
    bool highlighted() const;
    /// Whether the box whose content is being built is being dragged.
    bool dragged() const;
    /// Unscaled seconds since the box whose content is being built first appeared. Outside any box, since the interface
    /// did.
    float seconds() const;

    /// Whether `cancel` was pressed. While an interface calls this, the game does not get `cancel`.
    bool cancelled();
    /// Closes the interface: this call of `show` gives false.
    void close() { closed_ = true; }

private:
    friend bool show(Scene& scene, std::string_view name, const GuiOptions& options, FunctionRef<void(Gui&)> build);
    Gui(Scene& scene, detail::Tree& tree) : scene_(scene), tree_(tree) {}
    void letter_grid(std::vector<TextEdit>& edits);

    Scene& scene_;
    detail::Tree& tree_;
    bool closed_ = false;
};

} // namespace septet::ui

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
    bool keys = true;            ///< Whether keyboard and pad work it. Turn it off for a HUD.
    bool pointer = true;         ///< Whether the mouse does.
    bool modal = false;          ///< Whether the interfaces under it get no input.
    std::optional<int> player{}; ///< Who may use it. By default anyone.
};

/// Shows an interface for this step, and gives false if it has closed itself. Call it in each step, from a system or a
/// routine; `name` is what ties the steps together. It adds `UiBundle`.
///
///     while (ui::show(scene, "Pause", [&](ui::Gui& gui) {
///         gui.panel([&] { if (gui.button("Resume")) gui.close(); });
///     })) co_await next_frame();
bool show(Scene& scene, std::string_view name, FunctionRef<void(Gui&)> build);
bool show(Scene& scene, std::string_view name, const GuiOptions& options, FunctionRef<void(Gui&)> build);

/// The labels of tabs or of a drop-down, for the time of one call: `{"Easy", "Hard"}`, or a vector of strings.
class Choices {
public:
    Choices(std::initializer_list<std::string_view> labels) : views_(labels) {}
    Choices(std::span<const std::string_view> labels) : views_(labels) {}
    Choices(const std::vector<std::string>& labels) : strings_(labels) {}

    int size() const { return static_cast<int>(views_.size() + strings_.size()); }
    /// Empty for an index that it does not have.
    std::string_view operator[](int index) const;

private:
    std::span<const std::string_view> views_;
    std::span<const std::string> strings_;
};

struct SliderRange {
    float min = 0;
    float max = 1;
    float step = 0; ///< With none the mouse is free, and keys move it by tenths.
};

struct FieldOptions {
    int limit = 100; ///< In characters, as a reader counts them.
    std::string_view placeholder{};
};

/// What has happened to a text field in this step.
struct Typed {
    bool changed = false;
    bool entered = false;
};

/// What is dragged. It can be dropped on the targets of its kind.
struct Payload {
    std::string_view kind{};
    int value = 0;
};

/// The widgets of one interface. Those that give a `bool` give true in the step in which they are used or changed.
class Gui {
public:
    using Content = FunctionRef<void()>;

    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui() = default;

    void row(const Style& style, Content content);
    void column(const Style& style, Content content);
    /// Its children lie on top of each other.
    void stack(const Style& style, Content content);
    void grid(int columns, const Style& style, Content content);
    /// A column on the theme's panel.
    void panel(const Style& style, Content content);
    /// A column, or a row, that scrolls if it has too little room.
    void scroll(const Style& style, Content content);
    void scroll_row(const Style& style, Content content);
    /// Scrolls through rows of one height, and calls `row` only for those in sight.
    void list(int count, const Style& style, FunctionRef<void(int)> row);
    /// While `open`, a panel over all else that takes all input. `cancel` sets that to false.
    void modal(bool& open, const Style& style, Content content);
    void row(Content content) { row({}, content); }
    void column(Content content) { column({}, content); }
    void stack(Content content) { stack({}, content); }
    void panel(Content content) { panel({}, content); }

    /// It wraps if it has too little room.
    void label(std::string_view text, const Style& style = {});
    /// A text that has been laid out already, or a part of it.
    void label(const TextLayout& layout, const TextPart& part, const Style& style = {});
    void title(std::string_view text, Style style = {});
    /// It keeps its shape, and is as large as its box allows.
    void image(const Icon& picture, const Style& style = {});
    void bar(float fraction, const Style& style = {});
    void arrow(Arrow direction, const Style& style = {});
    void separator();
    /// Takes up the room that is left.
    void space();

    bool button(std::string_view label, const Style& style = {});
    /// A column that is one button.
    bool button(const Style& style, Content content);
    /// A flat button, as a row of a list is.
    bool item(std::string_view label, bool chosen = false, const Style& style = {});
    bool toggle(std::string_view label, bool& on, const Style& style = {});
    bool slider(std::string_view label, float& value, const SliderRange& range = {}, const Style& style = {});
    bool tabs(int& chosen, const Choices& labels, const Style& style = {});
    bool drop_down(std::string_view label, int& chosen, const Choices& choices, const Style& style = {});
    Typed text_field(std::string_view label, std::string& text, const FieldOptions& options = {},
                     const Style& style = {});

    /// A column that can be dragged. It gives true for a click, and for `confirm` if there is no target for it.
    bool draggable(const Payload& payload, const Style& style, Content content);
    /// Gives the value of what has been dropped on it.
    std::optional<int> drop_target(std::string_view kind, const Style& style, Content content);

    /// Of the box whose content is being built: its style, which may still be changed; whether the pointer or the
    /// focus is on it; and whether it is being dragged.
    Style& style();
    bool highlighted() const;
    bool dragged() const;
    /// Real seconds since that box, or outside any the interface, first appeared.
    float seconds() const;

    /// Whether `cancel` was pressed. The game does not get that from an interface that asks.
    bool cancelled();
    /// It is gone after this call of `show`, which gives false.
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

#include "commands/commands.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/ui/gui.hpp>
#include <septet/ui/menu.hpp>
#include <septet/ui/options.hpp>

#include <list>

namespace septet::ui {
namespace {

using Content = Command::Body;

/// All of a style but its two texts.
void visit_look(IVisitor& v, Style& style) {
    v.field("width", style.width, {.min = 0});
    v.field("height", style.height, {.min = 0});
    v.field("grow", style.grow, {.min = 0});
    v.field("anchor", style.anchor);
    v.field("margin", style.margin);
    v.field("padding", style.padding);
    v.field("gap", style.gap);
    v.field("color", style.color);
    v.field("background", style.background);
    v.field("picture", style.picture);
    v.field("text_scale", style.text_scale, {.min = 0, .max = 1000});
    v.field("align", style.align);
    v.field("markup", style.markup);
    v.field("translate", style.translate);
    v.field("offset", style.offset);
    v.field("rotation", style.rotation);
    v.field("scale", style.scale);
    v.field("pivot", style.pivot);
    v.field("opacity", style.opacity);
    v.field("tween", style.tween, {.min = 0});
    v.field("raised", style.raised);
    v.field("clip", style.clip);
    v.field("enabled", style.enabled);
    v.field("focus", style.focus);
}

/// A `Style` that owns its texts.
struct OwnedStyle {
    Style look{};
    std::string id{};
    std::string tooltip{};

    Style get() const {
        Style style = look;
        style.id = id;
        style.tooltip = tooltip;
        return style;
    }
    void visit(IVisitor& v) {
        v.field("id", id);
        visit_look(v, look);
        v.field("tooltip", tooltip);
    }
};
using MaybeStyle = std::optional<OwnedStyle>;

template <class Owned> Style style_in(const std::optional<Owned>& given) {
    return given ? given->style.get() : Style{};
}
Style style_in(const MaybeStyle& given) {
    return given ? given->get() : Style{};
}

struct ImageStyle {
    OwnedStyle style{};
    IntRect source{};

    void visit(IVisitor& v) {
        style.visit(v);
        v.field("source", source);
    }
};

struct SliderStyle {
    OwnedStyle style{};
    SliderRange range{};

    void visit(IVisitor& v) {
        style.visit(v);
        v.field("min", range.min);
        v.field("max", range.max);
        v.field("step", range.step, {.min = 0});
    }
};

struct FieldStyle {
    OwnedStyle style{};
    int limit = TextFieldOptions{}.limit;
    std::string placeholder{};

    void visit(IVisitor& v) {
        style.visit(v);
        v.field("limit", limit, {.min = 0});
        v.field("placeholder", placeholder);
    }
};

struct ShowOptions : GuiOptions {
    void visit(IVisitor& v) {
        v.field("layer", layer);
        v.field("keys", keys);
        v.field("pointer", pointer);
        v.field("modal", modal);
        v.field("player", player);
    }
};

/// An interface that a script is building.
struct Building {
    Gui& gui;
    bool entered = false;
    std::list<std::string> tooltips{}; ///< Those that `ui-style!` has set.
};

/// Scene component.
struct ScriptedGui {
    Building* building = nullptr;
};

Building& building_in(Scene& scene) {
    Building* building = scene.singleton<ScriptedGui>().building;
    if (building == nullptr) throw Error("a widget belongs inside (ui-show name {} ...)");
    return *building;
}

Gui& gui_in(Scene& scene) {
    return building_in(scene).gui;
}

bool show_scripted(Scene& scene, std::string_view name, const ShowOptions& options, const Content& content) {
    struct Restore {
        ScriptedGui& state;
        Building* outer;
        ~Restore() { state.building = outer; }
    };
    return show(scene, name, options, [&](Gui& gui) {
        auto& state = scene.singleton<ScriptedGui>();
        Building building{gui};
        const Restore restore{state, std::exchange(state.building, &building)};
        content();
    });
}

void restyle(Scene& scene, const Value& fields) {
    Building& building = building_in(scene);
    Style& style = building.gui.style();
    OwnedStyle changed{style};
    read_value(fields, changed, {.name = "ui-style!", .assets = &scene.assets()});
    style = changed.look;
    if (!changed.tooltip.empty()) style.tooltip = building.tooltips.emplace_back(std::move(changed.tooltip));
}

void add_box_commands(Commands& commands) {
    using Box = void (Gui::*)(const Style&, Gui::Content);
    const auto add_box = [&commands](std::string_view name, Box box) {
        commands.add(name, [box](Scene& scene, const OwnedStyle& style, const Content& content) {
            (gui_in(scene).*box)(style.get(), content);
        });
    };
    /// (ui-row STYLE BODY...): A box that lays out the body's widgets side by side.
    add_box("ui-row", &Gui::row);
    /// (ui-column STYLE BODY...): A box that lays out the body's widgets from the top down.
    add_box("ui-column", &Gui::column);
    /// (ui-stack STYLE BODY...): A box that puts the body's widgets on top of each other.
    add_box("ui-stack", &Gui::stack);
    /// (ui-panel STYLE BODY...): A column on the theme's panel.
    add_box("ui-panel", &Gui::panel);
    /// (ui-scroll STYLE BODY...): A column that scrolls if it has too little room.
    add_box("ui-scroll", &Gui::scroll);
    /// (ui-scroll-row STYLE BODY...): A row that scrolls if it has too little room.
    add_box("ui-scroll-row", &Gui::scroll_row);
    /// (ui-grid COLUMNS STYLE BODY...): A box that lays out the body's widgets row by row, in that many columns.
    commands.add("ui-grid", [](Scene& scene, int columns, const OwnedStyle& style, const Content& content) {
        gui_in(scene).grid(columns, style.get(), content);
    });
    /// (ui-list COUNT STYLE FUNCTION): A scrolling list of COUNT rows of equal height. It calls the function with the
    /// index of each visible row, to add that row's widgets.
    commands.add("ui-list", [](Scene& scene, int count, const OwnedStyle& style, const Command::Function& row) {
        gui_in(scene).list(count, style.get(), [&](int index) { row({Value(index)}); });
    });
    /// (ui-modal STYLE BODY...): A modal dialog: a panel over everything else that takes all input. Gives `#f` if the
    /// player pressed `cancel`, and else `#t`. To close the dialog, stop calling this.
    commands.add("ui-modal", [](Scene& scene, const OwnedStyle& style, const Content& content) {
        bool open = true;
        gui_in(scene).modal(open, style.get(), content);
        return open;
    });
    /// (ui-button-box STYLE BODY...): A button whose content is the body's widgets, in a column. Gives whether the
    /// button was pressed in this step.
    commands.add("ui-button-box", [](Scene& scene, const OwnedStyle& style, const Content& content) {
        return gui_in(scene).button(style.get(), content);
    });
    /// (ui-draggable KIND NUMBER STYLE BODY...): A column that the player can drag to a `ui-drop-target` of the same
    /// kind, which then gets the whole number NUMBER. Gives whether the column was clicked.
    commands.add("ui-draggable",
                 [](Scene& scene, std::string_view kind, int value, const OwnedStyle& style, const Content& content) {
                     return gui_in(scene).draggable({kind, value}, style.get(), content);
                 });
    /// (ui-drop-target KIND STYLE BODY...): A column on which a `ui-draggable` of that kind can be dropped. Gives the
    /// draggable's number in the step of the drop, and else `nil`.
    commands.add("ui-drop-target",
                 [](Scene& scene, std::string_view kind, const OwnedStyle& style, const Content& content) {
                     return gui_in(scene).drop_target(kind, style.get(), content);
                 });
}

void add_picture_commands(Commands& commands) {
    /// (ui-label TEXT [STYLE]): Text, which wraps if it has too little room.
    commands.add("ui-label", [](Scene& scene, std::string_view text, const MaybeStyle& style) {
        gui_in(scene).label(text, style_in(style));
    });
    /// (ui-title TEXT [STYLE]): A heading: centred text in the theme's accent colour.
    commands.add("ui-title", [](Scene& scene, std::string_view text, const MaybeStyle& style) {
        gui_in(scene).title(text, style_in(style));
    });
    /// (ui-image FILE [STYLE]): A picture, which keeps its aspect ratio. The style may also have `source`, a part of
    /// the picture as a map of `position` and `size`.
    commands.add("ui-image", [](Scene& scene, const Asset<Texture>& texture, const std::optional<ImageStyle>& style) {
        if (!texture) throw Error("ui-image needs the name of a picture");
        gui_in(scene).image({texture, style ? style->source : IntRect{}}, style_in(style));
    });
    /// (ui-bar FRACTION [STYLE]): A progress bar, filled by a fraction from 0 to 1.
    commands.add("ui-bar", [](Scene& scene, float fraction, const MaybeStyle& style) {
        gui_in(scene).bar(fraction, style_in(style));
    });
    /// (ui-arrow DIRECTION [STYLE]): A small arrow that points `left`, `right`, `up` or `down`.
    commands.add("ui-arrow",
                 [](Scene& scene, Arrow way, const MaybeStyle& style) { gui_in(scene).arrow(way, style_in(style)); });
    /// (ui-separator): A line across the row or the column.
    commands.add("ui-separator", [](Scene& scene) { gui_in(scene).separator(); });
    /// (ui-space): A spacer, which takes up the room that is left in the row or the column.
    commands.add("ui-space", [](Scene& scene) { gui_in(scene).space(); });
}

/// A script has no references, so a control takes its value and gives the new one.
void add_control_commands(Commands& commands) {
    using Labels = std::vector<std::string>;
    /// (ui-button LABEL [STYLE]): A button. Gives whether it was pressed in this step.
    commands.add("ui-button", [](Scene& scene, std::string_view label, const MaybeStyle& style) {
        return gui_in(scene).button(label, style_in(style));
    });
    /// (ui-item LABEL [CHOSEN] [STYLE]): A flat button for a row of a list, highlighted if CHOSEN is true. Gives
    /// whether it was pressed in this step.
    commands.add("ui-item",
                 [](Scene& scene, std::string_view label, std::optional<bool> chosen, const MaybeStyle& style) {
                     return gui_in(scene).item(label, chosen.value_or(false), style_in(style));
                 });
    /// (ui-toggle LABEL [ON] [STYLE]): A check box that shows the value ON. Gives the new value.
    commands.add("ui-toggle",
                 [](Scene& scene, std::string_view label, std::optional<bool> given, const MaybeStyle& style) {
                     bool on = given.value_or(false);
                     gui_in(scene).toggle(label, on, style_in(style));
                     return on;
                 });
    /// (ui-slider LABEL VALUE [STYLE]): A slider. Gives the new value. The style may also have `min` (0), `max` (1) and
    /// `step` (0, for none).
    commands.add("ui-slider", [](Scene& scene, std::string_view label, double given,
                                 const std::optional<SliderStyle>& style) {
        auto value = static_cast<float>(given);
        const bool changed = gui_in(scene).slider(label, value, style ? style->range : SliderRange{}, style_in(style));
        return changed ? static_cast<double>(value) : given;
    });
    /// (ui-tabs INDEX LABELS [STYLE]): A row of tabs from a list of labels, with the tab INDEX selected. Gives the new
    /// index.
    commands.add("ui-tabs", [](Scene& scene, int chosen, const Labels& labels, const MaybeStyle& style) {
        gui_in(scene).tabs(chosen, labels, style_in(style));
        return chosen;
    });
    /// (ui-drop-down LABEL INDEX CHOICES [STYLE]): A drop-down from a list of texts, with the choice INDEX selected.
    /// Gives the new index.
    commands.add("ui-drop-down",
                 [](Scene& scene, std::string_view label, int chosen, const Labels& labels, const MaybeStyle& style) {
                     gui_in(scene).drop_down(label, chosen, labels, style_in(style));
                     return chosen;
                 });
    /// (ui-text-field LABEL TEXT [STYLE]): A text input of one line. Gives the new text. The style may also have
    /// `limit` (100 characters) and `placeholder`.
    commands.add("ui-text-field",
                 [](Scene& scene, std::string_view label, std::string text, const std::optional<FieldStyle>& style) {
                     Building& building = building_in(scene);
                     const TextFieldOptions options =
                         style ? TextFieldOptions{style->limit, style->placeholder} : TextFieldOptions{};
                     building.entered = building.gui.text_field(label, text, options, style_in(style)).entered;
                     return text;
                 });
}

Task<std::optional<int>> scripted_menu(Scene& scene, const std::string& title, const Rest<std::string>& labels) {
    Menu shown{.title = title};
    for (const std::string& label : labels.items) shown.items.push_back({label});
    const int chosen = co_await menu(scene, shown);
    co_return chosen == cancelled ? std::nullopt : std::optional(chosen);
}

} // namespace

void add_gui_commands(Commands& commands) {
    /// (ui-show NAME OPTIONS BODY...): Shows an interface for this step. The body adds the widgets with the other `ui-`
    /// commands, which work only there, and cannot wait. Gives `#f` if the body called `ui-close`, and else `#t`.
    /// Options: `layer` (3100), `keys` (`#t`) and `pointer` (`#t`) for whether keyboard and pad, and the mouse, control
    /// it, `modal` (`#f`), and `player` (anyone). A widget's STYLE is a map with the fields of [a style](gui.md#style).
    commands.add("ui-show", show_scripted);
    add_box_commands(commands);
    add_picture_commands(commands);
    add_control_commands(commands);
    /// (ui-style! FIELDS): Changes the style of the enclosing box, by a map of style fields.
    commands.add("ui-style!", restyle);
    /// (ui-entered?): Gives whether the player pressed Enter in the `ui-text-field` that was added last.
    commands.add("ui-entered?", [](Scene& scene) { return building_in(scene).entered; });
    /// (ui-highlighted?): Gives whether the pointer or the focus is on the enclosing box.
    commands.add("ui-highlighted?", [](Scene& scene) { return gui_in(scene).highlighted(); });
    /// (ui-dragged?): Gives whether the enclosing box is being dragged.
    commands.add("ui-dragged?", [](Scene& scene) { return gui_in(scene).dragged(); });
    /// (ui-cancelled?): Gives whether `cancel` was pressed. While an interface asks this, the game does not get
    /// `cancel`.
    commands.add("ui-cancelled?", [](Scene& scene) { return gui_in(scene).cancelled(); });
    /// (ui-seconds): Gives the unscaled seconds since the enclosing box first appeared, or outside any box, since the
    /// interface did.
    commands.add("ui-seconds", [](Scene& scene) { return gui_in(scene).seconds(); });
    /// (ui-close): Closes the interface, so that its `ui-show` gives `#f`.
    commands.add("ui-close", [](Scene& scene) { gui_in(scene).close(); });
    /// (menu TITLE LABEL...): Shows a menu of the labels. Gives the index of the chosen label, or `nil` if the menu was
    /// cancelled.
    commands.add("menu", scripted_menu);
    /// (open-options): Shows the options menu, with volumes, fullscreen, language and controls.
    commands.add("open-options", options_menu);
    /// (controls-of ACTION [PLAYER]): Gives the names of an action's key and pad button, for a prompt. The default
    /// player is 0. An example is `Space / (A)`.
    commands.add("controls-of", [](Scene& scene, std::string_view action, std::optional<int> player) {
        return controls_of(scene, action, player.value_or(0));
    });
}

} // namespace septet::ui

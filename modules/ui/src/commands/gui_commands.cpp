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
    int limit = FieldOptions{}.limit;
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
    add_box("ui-row", &Gui::row);
    add_box("ui-column", &Gui::column);
    add_box("ui-stack", &Gui::stack);
    add_box("ui-panel", &Gui::panel);
    add_box("ui-scroll", &Gui::scroll);
    add_box("ui-scroll-row", &Gui::scroll_row);
    commands.add("ui-grid", [](Scene& scene, int columns, const OwnedStyle& style, const Content& content) {
        gui_in(scene).grid(columns, style.get(), content);
    });
    commands.add("ui-list", [](Scene& scene, int count, const OwnedStyle& style, const Command::Function& row) {
        gui_in(scene).list(count, style.get(), [&](int index) { row({Value(index)}); });
    });
    commands.add("ui-modal", [](Scene& scene, const OwnedStyle& style, const Content& content) {
        bool open = true;
        gui_in(scene).modal(open, style.get(), content);
        return open;
    });
    commands.add("ui-button-box", [](Scene& scene, const OwnedStyle& style, const Content& content) {
        return gui_in(scene).button(style.get(), content);
    });
    commands.add("ui-draggable",
                 [](Scene& scene, std::string_view kind, int value, const OwnedStyle& style, const Content& content) {
                     return gui_in(scene).draggable({kind, value}, style.get(), content);
                 });
    commands.add("ui-drop-target",
                 [](Scene& scene, std::string_view kind, const OwnedStyle& style, const Content& content) {
                     return gui_in(scene).drop_target(kind, style.get(), content);
                 });
}

void add_picture_commands(Commands& commands) {
    commands.add("ui-label", [](Scene& scene, std::string_view text, const MaybeStyle& style) {
        gui_in(scene).label(text, style_in(style));
    });
    commands.add("ui-title", [](Scene& scene, std::string_view text, const MaybeStyle& style) {
        gui_in(scene).title(text, style_in(style));
    });
    commands.add("ui-image", [](Scene& scene, const Asset<Texture>& texture, const std::optional<ImageStyle>& style) {
        if (!texture) throw Error("ui-image needs the name of a picture");
        gui_in(scene).image({texture, style ? style->source : IntRect{}}, style_in(style));
    });
    commands.add("ui-bar", [](Scene& scene, float fraction, const MaybeStyle& style) {
        gui_in(scene).bar(fraction, style_in(style));
    });
    commands.add("ui-arrow",
                 [](Scene& scene, Arrow way, const MaybeStyle& style) { gui_in(scene).arrow(way, style_in(style)); });
    commands.add("ui-separator", [](Scene& scene) { gui_in(scene).separator(); });
    commands.add("ui-space", [](Scene& scene) { gui_in(scene).space(); });
}

/// A script has no references, so a control takes its value and gives the new one.
void add_control_commands(Commands& commands) {
    using Labels = std::vector<std::string>;
    commands.add("ui-button", [](Scene& scene, std::string_view label, const MaybeStyle& style) {
        return gui_in(scene).button(label, style_in(style));
    });
    commands.add("ui-item",
                 [](Scene& scene, std::string_view label, std::optional<bool> chosen, const MaybeStyle& style) {
                     return gui_in(scene).item(label, chosen.value_or(false), style_in(style));
                 });
    commands.add("ui-toggle",
                 [](Scene& scene, std::string_view label, std::optional<bool> given, const MaybeStyle& style) {
                     bool on = given.value_or(false);
                     gui_in(scene).toggle(label, on, style_in(style));
                     return on;
                 });
    commands.add("ui-slider", [](Scene& scene, std::string_view label, double given,
                                 const std::optional<SliderStyle>& style) {
        auto value = static_cast<float>(given);
        const bool changed = gui_in(scene).slider(label, value, style ? style->range : SliderRange{}, style_in(style));
        return changed ? static_cast<double>(value) : given;
    });
    commands.add("ui-tabs", [](Scene& scene, int chosen, const Labels& labels, const MaybeStyle& style) {
        gui_in(scene).tabs(chosen, labels, style_in(style));
        return chosen;
    });
    commands.add("ui-drop-down",
                 [](Scene& scene, std::string_view label, int chosen, const Labels& labels, const MaybeStyle& style) {
                     gui_in(scene).drop_down(label, chosen, labels, style_in(style));
                     return chosen;
                 });
    commands.add("ui-text-field", [](Scene& scene, std::string_view label, std::string text,
                                     const std::optional<FieldStyle>& style) {
        Building& building = building_in(scene);
        const FieldOptions options = style ? FieldOptions{style->limit, style->placeholder} : FieldOptions{};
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
    commands.add("ui-show", show_scripted);
    add_box_commands(commands);
    add_picture_commands(commands);
    add_control_commands(commands);
    commands.add("ui-style!", restyle);
    commands.add("ui-entered?", [](Scene& scene) { return building_in(scene).entered; });
    commands.add("ui-highlighted?", [](Scene& scene) { return gui_in(scene).highlighted(); });
    commands.add("ui-dragged?", [](Scene& scene) { return gui_in(scene).dragged(); });
    commands.add("ui-cancelled?", [](Scene& scene) { return gui_in(scene).cancelled(); });
    commands.add("ui-seconds", [](Scene& scene) { return gui_in(scene).seconds(); });
    commands.add("ui-close", [](Scene& scene) { gui_in(scene).close(); });
    commands.add("menu", scripted_menu);
    commands.add("open-options", options_menu);
    commands.add("controls-of", [](Scene& scene, std::string_view action, std::optional<int> player) {
        return controls_of(scene, action, player.value_or(0));
    });
}

} // namespace septet::ui

#include <septet/ui/gui.hpp>

#include "gui/controls.hpp"
#include "gui/line_editor.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/scene/scene.hpp>

#include <algorithm>

namespace septet::ui {
namespace {

using detail::Editing;
using detail::Node;

/// A press puts the caret there, and dragging selects.
void follow_caret(detail::Tree& tree, const Node& line) {
    Editing& editing = tree.attention.editing;
    if (line.fresh || !editing.composed.empty()) return;
    editing.caret = line.layout.offset_at(line.transform.source_of(tree.attention.pointer) - line.text_corner());
    if (tree.response.just_pressed) editing.mark = editing.caret;
    editing.since = tree.scene().unscaled_time();
}

/// Scrolls the line just so far that the caret is in the box.
void show_caret(Editing& editing, Node& line, const Node& box) {
    const float room = std::max(box.size.x - 2 * box.is.padding.x, 1.0F);
    const float caret = line.layout.caret(editing.caret + editing.composed.size()).x;
    editing.scrolled = std::min(editing.scrolled, std::max(line.text_size.x - room, 0.0F));
    editing.scrolled = std::clamp(editing.scrolled, caret - room, caret);
    line.style.offset.x = -editing.scrolled;
}

} // namespace

/// For a player with only a pad.
void Gui::letter_grid(std::vector<TextEdit>& edits) {
    constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.!0123456789";
    constexpr std::string_view small = "abcdefghijklmnopqrstuvwxyz_,?&0123456789";
    bool& upper = tree_.attention.editing.capitals;
    const float unit = tree_.metrics().unit;
    grid(10, {.gap = unit}, [&] {
        for (std::size_t i = 0; i < capitals.size(); ++i) {
            const std::string_view letter = (upper ? capitals : small).substr(i, 1);
            const Style key{.id = capitals.substr(i, 1), .padding = glm::vec2(4, 1) * unit, .translate = false};
            if (button(letter, key)) edits.push_back({Edit::type, std::string(letter)});
        }
    });
    row({.gap = unit}, [&] {
        if (button("Aa", {.translate = false})) upper = !upper;
        if (button("Space", {.grow = 1})) edits.push_back({Edit::type, " "});
        if (button("Delete")) edits.push_back({Edit::backspace});
        if (button("Done")) edits.push_back({Edit::accept});
    });
}

Typed Gui::text_field(std::string_view label, std::string& text, const TextFieldOptions& options, const Style& style) {
    Typed typed;
    Editing& editing = tree_.attention.editing;
    const auto edit = [&](const Node& box) {
        const std::span<const TextEdit> keys = scene_.input().edits();
        std::vector<TextEdit> edits(keys.begin(), keys.end());
        if (editing.letter_grid && detail::add_popup(tree_, box, [&](Node& /*panel*/) { letter_grid(edits); }))
            editing.field = 0;
        detail::LineEditor editor(text, editing, options.limit);
        if (edits.empty()) return;
        const std::string before = text;
        editing.since = scene_.unscaled_time();
        for (const TextEdit& each : edits) {
            editor.apply(each, scene_.window());
            if (each.kind < Edit::accept) continue;
            if (each.kind == Edit::cancel) text = editing.original;
            typed.entered = each.kind == Edit::accept;
            tree_.attention.tabbed = each.kind == Edit::next ? 1 : each.kind == Edit::previous ? -1 : 0;
            editing.field = 0;
            break;
        }
        typed.changed = text != before;
    };

    detail::add_labelled(tree_, detail::Role::field, label, style, [&](const Node& row) {
        Node& box = detail::add_field_box(tree_);
        Node* line = nullptr;
        tree_.fill(box, [&] { line = &tree_.add({}, {.translate = false}); });
        const bool pressed = tree_.attention.pressed == row.id;
        const bool begins =
            editing.field != row.id && ((pressed && tree_.response.just_pressed) ||
                                        tree_.response.activated == row.id || (row.fresh && style.focus));
        if (begins)
            editing = {.field = row.id, .caret = text.size(), .original = text, .since = scene_.unscaled_time()};
        if (!row.is.enabled && editing.field == row.id) editing.field = 0;
        if (editing.field == row.id && pressed) follow_caret(tree_, *line);
        if (editing.field == row.id) edit(box);

        if (editing.field == row.id) {
            editing.shown.assign(text).insert(editing.caret, editing.composed);
            box.is.chosen = true;
            line->is.kind.face = detail::Face::edited;
            tree_.set_text(*line, editing.shown);
            show_caret(editing, *line, box);
            if (tree_.attention.may_type) scene_.input().edit_text(box.bounds);
        } else {
            line->style.translate = text.empty();
            if (text.empty()) line->is.ink = scene_.session<Theme>().muted;
            tree_.set_text(*line, text.empty() ? options.placeholder : text);
        }
        line->is.content.x = 0; // It does not widen the box, which clips it.
        line->style.grow = 1;
    });
    return typed;
}

} // namespace septet::ui

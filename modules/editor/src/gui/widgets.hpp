#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/geometry.hpp>

#include "gui/theme.hpp"
#include "gui/versions.hpp"

#include <string>

// Small widgets that the panels share. Text that they are given is shown as it is, with any `%` or `##`.
namespace septet::editor {

inline ImVec2 to_gui(glm::vec2 point) {
    return {point.x, point.y};
}
inline glm::vec2 from_gui(ImVec2 point) {
    return {point.x, point.y};
}
inline ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

/// Tells apart the widgets made while it lives from others with the same labels.
class IdScope {
public:
    explicit IdScope(std::string_view name) { ImGui::PushID(name.data(), name.data() + name.size()); }
    explicit IdScope(std::uint64_t number) : IdScope(std::to_string(number)) {}
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

void show_text(std::string_view text, Color color = palette::text);
void show_wrapped(std::string_view text, Color color = palette::faint);
/// Against the right edge of its column.
void show_figure(std::string_view text, Color color = palette::text);
/// For the widget before, while the pointer rests on it.
void show_tip(std::string_view text);
bool show_button(std::string_view label, bool enabled = true, float width = 0);
bool show_choice(std::string_view label, bool selected = false);
/// A field that is as wide as there is room for.
bool show_input(const char* id, const char* hint, std::string& text, ImGuiInputTextFlags flags = 0);

/// A window with no frame that covers the whole display.
void fill_display(FunctionRef<void()> contents);
/// A pane at a place in the current window.
void show_pane(const char* id, const Rect& place, FunctionRef<void()> contents);
/// A tab, whose contents scroll under the bar.
void show_tab(const char* label, FunctionRef<void()> contents, bool bring_forward = false);

struct Column {
    const char* title = "";
    float width = 0;      ///< Zero shares what the others leave.
    bool figures = false; ///< Its title stands on the right, as `show_figure` does.
};
/// A scrolling table that calls `rows(first, end)` only for those in view. All its rows must be one line high.
void show_table(const char* id, std::initializer_list<Column> columns, std::size_t count,
                FunctionRef<void(std::size_t, std::size_t)> rows);

/// Whether the word is somewhere in `text`, in any letter case.
bool contains_word(std::string_view text, std::string_view lower_word);

/// The outcome of the last thing that the user asked for.
class Status {
public:
    /// Gives whether `action` ended without throwing; if not, the message is the error's.
    bool attempt(FunctionRef<void()> action);
    void say(std::string message);
    void show() const;

private:
    std::string message_;
    bool failed_ = false;
};

} // namespace septet::editor

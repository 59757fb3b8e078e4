#include "gui/widgets.hpp"

#include "gui/gui_state.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

namespace septet::editor {
namespace {

ImVec2 size_of_text(std::string_view text) {
    return text.empty() ? ImVec2(0, ImGui::GetTextLineHeight())
                        : ImGui::CalcTextSize(text.data(), text.data() + text.size());
}

/// For widgets whose own label would end at a `##`.
void write_on_last_widget(std::string_view text, ImVec2 at) {
    if (text.empty() || !ImGui::IsItemVisible()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    list.AddText(at, ImGui::GetColorU32(ImGuiCol_Text), text.data(), text.data() + text.size());
    list.PopClipRect();
}

} // namespace

void show_text(std::string_view text, Color color) {
    if (text.empty()) text = "";
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void show_wrapped(std::string_view text, Color color) {
    ImGui::PushTextWrapPos();
    show_text(text, color);
    ImGui::PopTextWrapPos();
}

void show_figure(std::string_view text, Color color) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(ImGui::GetContentRegionAvail().x - size_of_text(text).x, 0.0F));
    show_text(text, color);
}

void show_tip(std::string_view text) {
    constexpr float delay = 0.25F;
    if (text.empty() || GuiState::current().pointer_rest < delay || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ImGui::GetFontSize() * 30);
    show_text(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool show_button(std::string_view label, bool enabled, float width) {
    const IdScope scope(label);
    const glm::vec2 padding = from_gui(ImGui::GetStyle().FramePadding);
    const float text_width = size_of_text(label).x;
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::Button("##button", {width != 0 ? width : text_width + 2 * padding.x, 0});
    const float margin = std::max((ImGui::GetItemRectSize().x - text_width) / 2, padding.x);
    write_on_last_widget(label, to_gui(glm::floor(from_gui(ImGui::GetItemRectMin()) + glm::vec2(margin, padding.y))));
    ImGui::EndDisabled();
    return clicked;
}

bool show_choice(std::string_view label, bool selected) {
    const IdScope scope(label);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = std::max(size_of_text(label).x, ImGui::GetContentRegionAvail().x);
    const bool clicked = ImGui::Selectable("##choice", selected, 0, {width, 0});
    write_on_last_widget(label, at);
    return clicked;
}

bool show_input(const char* id, const char* hint, std::string& text, ImGuiInputTextFlags flags) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    return ImGui::InputTextWithHint(id, hint, &text, flags);
}

void fill_display(FunctionRef<void()> contents) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("##display", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    contents();
    ImGui::End();
}

void show_pane(const char* id, const Rect& place, FunctionRef<void()> contents) {
    ImGui::SetCursorScreenPos(to_gui(place.position));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(palette::pane));
    const bool seen = begin_pane(id, to_gui(glm::max(place.size, 1.0F)));
    ImGui::PopStyleColor();
    if (seen) contents();
    ImGui::EndChild();
}

void show_tab(const char* label, FunctionRef<void()> contents, bool bring_forward) {
    if (!ImGui::BeginTabItem(label, nullptr, bring_forward ? ImGuiTabItemFlags_SetSelected : 0)) return;
    if (ImGui::BeginChild("##contents")) contents();
    ImGui::EndChild();
    ImGui::EndTabItem();
}

void show_table(const char* id, std::initializer_list<Column> columns, std::size_t count,
                FunctionRef<void(std::size_t, std::size_t)> rows) {
    constexpr ImGuiTableFlags flags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX;
    if (!ImGui::BeginTable(id, static_cast<int>(columns.size()), flags)) return;
    for (const Column& column : columns) {
        ImGui::TableSetupColumn(
            column.title, column.width > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
            column.width > 0 ? column.width : 1);
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (const Column& column : columns) {
        ImGui::TableNextColumn();
        column.figures ? show_figure(column.title, palette::faint) : show_text(column.title, palette::faint);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step())
        rows(static_cast<std::size_t>(clipper.DisplayStart), static_cast<std::size_t>(clipper.DisplayEnd));
    ImGui::EndTable();
}

bool contains_word(std::string_view text, std::string_view lower_word) {
    const auto same = [](char any, char lower) { return (any >= 'A' && any <= 'Z' ? any - 'A' + 'a' : any) == lower; };
    return lower_word.empty() ||
           std::search(text.begin(), text.end(), lower_word.begin(), lower_word.end(), same) != text.end();
}

bool Status::attempt(FunctionRef<void()> action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        message_ = error.what();
        failed_ = true;
        return false;
    }
}

void Status::say(std::string message) {
    message_ = std::move(message);
    failed_ = false;
}

void Status::show() const {
    show_text(std::string_view(message_).substr(0, message_.find('\n')), failed_ ? palette::error : palette::faint);
    show_tip(message_);
}

} // namespace septet::editor

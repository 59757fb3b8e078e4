#include "gui/theme.hpp"

#include "gui/widgets.hpp"

namespace septet::editor {

void apply_theme() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {6, 5};
    style.FramePadding = {5, 2};
    style.CellPadding = {3, 1};
    style.ItemSpacing = {5, 3};
    style.ItemInnerSpacing = {3, 3};
    style.IndentSpacing = 10;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 7;
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 2;
    style.ChildRounding = style.PopupRounding = 3;

    const auto paint = [&style](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    paint(palette::window, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(palette::pane, {ImGuiCol_Tab, ImGuiCol_TableHeaderBg});
    paint(colors::transparent, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
    paint(palette::control, {ImGuiCol_FrameBg, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight,
                             ImGuiCol_TableBorderStrong, ImGuiCol_TitleBgActive});
    paint(Color::rgb(0x38354d), {ImGuiCol_Button});
    paint(palette::hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderHovered,
                             ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab});
    paint(palette::chosen, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
                            ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram, selected_tab_color()});
    paint(palette::text, {ImGuiCol_Text});
    paint(palette::faint, {ImGuiCol_TextDisabled});
    paint(palette::accent, {ImGuiCol_CheckMark, ImGuiCol_DragDropTarget});
    paint(palette::accent.faded(0.6F), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(colors::white.faded(0.025F), {ImGuiCol_TableRowBgAlt});
    paint(colors::black.faded(0.55F), {ImGuiCol_ModalWindowDimBg});
}

} // namespace septet::editor

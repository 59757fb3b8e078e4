#include "inspector/console_panel.hpp"

#include <septet/engine/scene/tool_hooks.hpp>

#include <imgui_stdlib.h>

namespace septet::editor {

void ConsolePanel::show(InspectorContext& context) {
    if (ImGui::BeginChild("##lines", {0, -ImGui::GetFrameHeightWithSpacing()})) {
        for (const Line& line : lines_) show_wrapped(line.text, line.color);
        if (std::exchange(printed_, false)) ImGui::SetScrollHereY(1);
    }
    ImGui::EndChild();

    const std::string& language = std::as_const(context.scene()).singleton<ToolHooks>().console.language;
    const std::string hint = needs_more_ ? "Go on; something is still open" : "Type " + language + ", then Enter";
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::InputTextWithHint("##line", hint.c_str(), &typed_, flags, recall, this) || typed_.empty()) return;
    ImGui::SetKeyboardFocusHere(-1);
    run(context, std::exchange(typed_, {}));
}

void ConsolePanel::run(InspectorContext& context, const std::string& line) {
    print((needs_more_ ? "  " : "> ") + line, palette::faint);
    entered_.push_back(line);
    recalled_ = entered_.size();
    needs_more_ = false;
    context.change_without_undo([&] {
        try {
            Scene& scene = context.scene();
            const Console::Reply reply =
                context.in_game([&] { return scene.singleton<ToolHooks>().console.enter(scene, line); });
            needs_more_ = reply.needs_more;
            if (!reply.text.empty()) print(reply.text, palette::text);
        } catch (const std::exception& error) {
            print(error.what(), palette::error);
        }
    });
}

void ConsolePanel::print(std::string text, Color color) {
    if (lines_.size() == max_lines) lines_.pop_front();
    lines_.push_back({std::move(text), color});
    printed_ = true;
}

int ConsolePanel::recall(ImGuiInputTextCallbackData* data) {
    auto& panel = *static_cast<ConsolePanel*>(data->UserData);
    if (data->EventKey == ImGuiKey_UpArrow && panel.recalled_ > 0) --panel.recalled_;
    if (data->EventKey == ImGuiKey_DownArrow && panel.recalled_ < panel.entered_.size()) ++panel.recalled_;
    data->DeleteChars(0, data->BufTextLen);
    if (panel.recalled_ < panel.entered_.size()) data->InsertChars(0, panel.entered_[panel.recalled_].c_str());
    return 0;
}

} // namespace septet::editor

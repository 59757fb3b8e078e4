#include "inspector/name_menu.hpp"

#include <septet/engine/base/text.hpp>

#include "gui/widgets.hpp"

#include <algorithm>

namespace septet::editor {

std::optional<std::string> show_name_menu(const char* id, std::string& search,
                                          FunctionRef<std::vector<std::string>()> names) {
    ImGui::SetNextWindowSize({200, std::min(260.0F, ImGui::GetIO().DisplaySize.y)});
    if (!ImGui::BeginPopup(id)) return std::nullopt;
    if (ImGui::IsWindowAppearing()) {
        search.clear();
        ImGui::SetKeyboardFocusHere();
    }
    const bool entered = show_input("##search", "Type to narrow", search, ImGuiInputTextFlags_EnterReturnsTrue);
    const bool escaped = ImGui::IsItemDeactivated() && !entered && !ImGui::IsAnyMouseDown();
    std::vector<std::string> found = names();
    std::erase_if(found, [word = to_lower(search)](const std::string& name) { return !contains_word(name, word); });

    std::optional<std::string> chosen;
    if (entered && !found.empty()) chosen = std::count(found.begin(), found.end(), search) > 0 ? search : found.front();
    if (ImGui::BeginChild("##names")) {
        for (const std::string& name : found) {
            if (show_choice(name)) chosen = name;
        }
    }
    ImGui::EndChild();
    if (chosen || escaped) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return chosen;
}

} // namespace septet::editor

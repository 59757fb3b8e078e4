#pragma once

#include <septet/engine/platform/window.hpp>

#include <imgui.h>

namespace septet::editor {

/// What a `Gui` stores in its context, for widgets and callbacks that are given nothing else.
struct GuiState {
    IWindow* window = nullptr;
    std::string pasted{};
    float pointer_rest = 0; ///< Seconds since it moved. Negative from a click until it moves again.

    static GuiState& current() { return *static_cast<GuiState*>(ImGui::GetIO().UserData); }
};

} // namespace septet::editor

#pragma once

#include <septet/engine/input/controls.hpp>
#include <septet/engine/math/vectors.hpp>

#include <imgui.h>

namespace septet {
class ITexture;
}

// All that differs between the versions of Dear ImGui from 1.86 on. Each acts on the current context.
namespace septet::editor {

struct Modifiers {
    bool control = false;
    bool shift = false;
    bool alt = false;
};

void prepare_input();
void connect_clipboard();
void send_key(Key key, bool down, Modifiers held);
void send_button(int button, bool down);
void send_pointer(glm::vec2 position);
void send_wheel(glm::vec2 notches);

ImTextureID texture_id(const ITexture& texture);
const ITexture* texture_of(const ImDrawCmd& command);

/// A child window with a border and padding. Always end it with `ImGui::EndChild`.
bool begin_pane(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0);
ImGuiCol selected_tab_color();

} // namespace septet::editor

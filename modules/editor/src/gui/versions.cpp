#include "gui/versions.hpp"

#include "gui/gui_state.hpp"

#include <array>
#include <bit>

namespace septet::editor {
namespace {

struct KeyMeaning {
    Key ours;
    ImGuiKey theirs;
};

#if IMGUI_VERSION_NUM >= 18700
constexpr ImGuiKey keypad_enter = ImGuiKey_KeypadEnter;
#else
constexpr ImGuiKey keypad_enter = ImGuiKey_KeyPadEnter;
#endif

constexpr std::array<KeyMeaning, 22> key_meanings{{
    {Key::tab, ImGuiKey_Tab},
    {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow},
    {Key::down, ImGuiKey_DownArrow},
    {Key::page_up, ImGuiKey_PageUp},
    {Key::page_down, ImGuiKey_PageDown},
    {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End},
    {Key::insert, ImGuiKey_Insert},
    {Key::del, ImGuiKey_Delete},
    {Key::backspace, ImGuiKey_Backspace},
    {Key::space, ImGuiKey_Space},
    {Key::enter, ImGuiKey_Enter},
    {Key::escape, ImGuiKey_Escape},
    {Key::keypad_enter, keypad_enter},
    {Key::a, ImGuiKey_A},
    {Key::c, ImGuiKey_C},
    {Key::v, ImGuiKey_V},
    {Key::x, ImGuiKey_X},
    {Key::y, ImGuiKey_Y},
    {Key::z, ImGuiKey_Z},
}};

} // namespace

void connect_clipboard() {
    const auto get = [](auto*) {
        GuiState& state = GuiState::current();
        state.pasted = state.window->clipboard();
        return state.pasted.c_str();
    };
    const auto set = [](auto*, const char* text) { GuiState::current().window->set_clipboard(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

#if IMGUI_VERSION_NUM >= 18700

void prepare_input() {
    ImGui::GetIO().ConfigInputTrickleEventQueue = false; // `Gui` has already spread the events over frames
}

void send_key(Key key, bool down, Modifiers held) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, held.control);
    io.AddKeyEvent(ImGuiMod_Shift, held.shift);
    io.AddKeyEvent(ImGuiMod_Alt, held.alt);
#else
    io.AddKeyEvent(ImGuiKey_ModCtrl, held.control);
    io.AddKeyEvent(ImGuiKey_ModShift, held.shift);
    io.AddKeyEvent(ImGuiKey_ModAlt, held.alt);
#endif
    for (const KeyMeaning& meaning : key_meanings) {
        if (meaning.ours == key) io.AddKeyEvent(meaning.theirs, down);
    }
}

void send_button(int button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}

void send_pointer(glm::vec2 position) {
    ImGui::GetIO().AddMousePosEvent(position.x, position.y);
}

void send_wheel(glm::vec2 notches) {
    ImGui::GetIO().AddMouseWheelEvent(-notches.x, -notches.y);
}

#else

void prepare_input() {
    for (const KeyMeaning& meaning : key_meanings)
        ImGui::GetIO().KeyMap[meaning.theirs] = static_cast<int>(meaning.ours);
}

void send_key(Key key, bool down, Modifiers held) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = held.control;
    io.KeyShift = held.shift;
    io.KeyAlt = held.alt;
    io.KeysDown[static_cast<int>(key)] = down;
}

void send_button(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}

void send_pointer(glm::vec2 position) {
    ImGui::GetIO().MousePos = {position.x, position.y};
}

void send_wheel(glm::vec2 notches) {
    ImGui::GetIO().MouseWheelH -= notches.x;
    ImGui::GetIO().MouseWheel -= notches.y;
}

#endif

#if IMGUI_VERSION_NUM >= 19140

ImTextureID texture_id(const ITexture& texture) {
    return reinterpret_cast<std::uintptr_t>(&texture);
}

const ITexture* texture_of(const ImDrawCmd& command) {
    return std::bit_cast<const ITexture*>(static_cast<std::uintptr_t>(command.GetTexID()));
}

#else

ImTextureID texture_id(const ITexture& texture) {
    return const_cast<ITexture*>(&texture);
}

const ITexture* texture_of(const ImDrawCmd& command) {
    return static_cast<const ITexture*>(command.GetTexID());
}

#endif

bool begin_pane(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19110
    return ImGui::BeginChild(id, size, ImGuiChildFlags_Borders, flags);
#elif IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, ImGuiChildFlags_Border, flags);
#else
    return ImGui::BeginChild(id, size, true, flags);
#endif
}

ImGuiCol selected_tab_color() {
#if IMGUI_VERSION_NUM >= 19090
    return ImGuiCol_TabSelected;
#else
    return ImGuiCol_TabActive;
#endif
}

} // namespace septet::editor

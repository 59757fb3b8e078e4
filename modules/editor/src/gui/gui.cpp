#include "gui/gui.hpp"

#include "gui/theme.hpp"

#include <algorithm>
#include <cstring>

namespace septet::editor {
namespace {

class CurrentContext {
public:
    explicit CurrentContext(ImGuiContext* context) : outer_(ImGui::GetCurrentContext()) {
        ImGui::SetCurrentContext(context);
    }
    CurrentContext(const CurrentContext&) = delete;
    CurrentContext& operator=(const CurrentContext&) = delete;
    ~CurrentContext() { ImGui::SetCurrentContext(outer_); }

private:
    ImGuiContext* outer_;
};

Color color_of_vertex(ImU32 packed) {
    const auto channel = [packed](unsigned shift) { return static_cast<std::uint8_t>(packed >> shift); };
    return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT), channel(IM_COL32_A_SHIFT)};
}

/// A whole number, as the font is made of pixels: that of a high-DPI screen, or more for a very large window.
float scale_for(glm::ivec2 drawable, const IWindow& window) {
    constexpr int height_a_step = 700;
    const int density = window.drawable_size().y / std::max(window.size().y, 1);
    return static_cast<float>(std::max({1, density, drawable.y / height_a_step}));
}

} // namespace

Gui::Gui() {
    const CurrentContext none(nullptr);
    context_ = ImGui::CreateContext();
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigDragClickToInputText = true;
    io.UserData = &state_;
    prepare_input();
    connect_clipboard();
    apply_theme();
}

Gui::~Gui() {
    const CurrentContext current(context_);
    ImGui::DestroyContext(context_);
}

void Gui::frame(IRenderer& renderer, IWindow& window, float seconds, FunctionRef<void()> build) {
    const CurrentContext current(context_);
    if (renderer_identity_ != renderer.identity()) upload_font(renderer);
    scale_ = scale_for(renderer.size(), window);
    const glm::vec2 size = glm::max(glm::floor(glm::vec2(renderer.size()) / scale_), 1.0F);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {size.x, size.y};
    io.DeltaTime = seconds > 0 ? seconds : 1.0F / 60;
    state_.window = &window;
    input_.send(scale_);

    ImGui::NewFrame();
    if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) state_.pointer_rest = 0;
    state_.pointer_rest = ImGui::IsAnyMouseDown() || state_.pointer_rest < 0 ? -1 : state_.pointer_rest + io.DeltaTime;
    build();
    ImGui::Render();
    typing_ = io.WantTextInput;
    draw(renderer, *ImGui::GetDrawData());
}

void Gui::upload_font(IRenderer& renderer) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    // Its baked lines need a linear filter, which would blur the letters when they are enlarged.
    atlas.Flags |= ImFontAtlasFlags_NoBakedLines;
    unsigned char* pixels = nullptr;
    glm::ivec2 size{};
    atlas.GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
    Image image(size);
    std::memcpy(static_cast<void*>(image.pixels().data()), pixels, image.pixels().size_bytes());
    font_ = renderer.create_texture(image, {});
    mesh_ = renderer.create_mesh({});
    atlas.SetTexID(texture_id(*font_));
    renderer_identity_ = renderer.identity();
}

void Gui::draw(IRenderer& renderer, const ImDrawData& lists) {
    triangles_.vertices.clear();
    triangles_.indices.clear();
    for (int i = 0; i < lists.CmdListsCount; ++i) {
        const ImDrawList& list = *lists.CmdLists[i];
        const auto first_vertex = static_cast<std::uint32_t>(triangles_.vertices.size());
        for (const ImDrawVert& vertex : list.VtxBuffer) {
            triangles_.vertices.push_back({.position = {vertex.pos.x, vertex.pos.y, 0},
                                           .uv = {vertex.uv.x, vertex.uv.y},
                                           .color = color_of_vertex(vertex.col)});
        }
        for (const ImDrawCmd& command : list.CmdBuffer) {
            for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount))
                triangles_.indices.push_back(first_vertex + command.VtxOffset + index);
        }
    }
    if (triangles_.indices.empty()) return;
    mesh_->update(triangles_);

    renderer.begin_pass({});
    const MeshInstance once;
    DrawState state{.transform = projection_2d({glm::vec2(0), glm::vec2(renderer.size()) / scale_})};
    std::uint32_t first_index = 0;
    for (int i = 0; i < lists.CmdListsCount; ++i) {
        for (const ImDrawCmd& command : lists.CmdLists[i]->CmdBuffer) {
            const glm::ivec2 from(glm::vec2(command.ClipRect.x, command.ClipRect.y) * scale_);
            const glm::ivec2 to(glm::vec2(command.ClipRect.z, command.ClipRect.w) * scale_);
            state.scissor = IntRect{from, to - from};
            state.range = IndexRange{first_index, command.ElemCount};
            first_index += command.ElemCount;
            if (command.ElemCount == 0 || state.scissor->empty()) continue;
            state.textures[0] = texture_of(command);
            renderer.draw_mesh(*mesh_, {&once, 1}, state);
        }
    }
}

} // namespace septet::editor

#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/platform/renderer.hpp>

#include "gui/gui_input.hpp"
#include "gui/gui_state.hpp"

namespace septet::editor {

/// A Dear ImGui context, fed by device events and drawn through `IRenderer`. It is current only inside `frame`, so a
/// game may have one of its own.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Calls `build` for the widgets, and draws them over what the window has.
    void frame(IRenderer& renderer, IWindow& window, float seconds, FunctionRef<void()> build);

    GuiInput& input() { return input_; }
    /// Whether a text field had the keyboard in the last frame.
    bool typing() const { return typing_; }
    /// The drawable's pixels to one of Dear ImGui's.
    float scale() const { return scale_; }

private:
    void upload_font(IRenderer& renderer);
    void draw(IRenderer& renderer, const ImDrawData& lists);

    ImGuiContext* context_;
    GuiInput input_;
    GuiState state_;
    bool typing_ = false;
    float scale_ = 1;
    RendererId renderer_identity_{};
    std::unique_ptr<ITexture> font_;
    std::unique_ptr<IMesh> mesh_;
    MeshData triangles_;
};

} // namespace septet::editor

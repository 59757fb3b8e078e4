#include "tool/tool_view.hpp"

#include <septet/engine/states/state_stack.hpp>

#include <imgui_stdlib.h>

namespace septet::editor {

ToolView::ToolView(const GuiInput& input, std::shared_ptr<Document> document)
    : input_(input), document_(std::move(document)), controls_(input, status_), typed_path_(document_->path()) {
    status_.say(document_->on_disk() ? "Faint fields are not in the file." : document_->path() + " is a new file.");
}

bool ToolView::defers_quit() {
    if (document_->modified()) leaving_ = Leaving::to_quit;
    return document_->modified();
}

void ToolView::show(Scene& scene) {
    const glm::vec2 display = from_gui(ImGui::GetIO().DisplaySize);
    const float bar = ImGui::GetFrameHeight() + 10;
    const float line = ImGui::GetTextLineHeight() + 7;
    // Ctrl+S in a text field first commits the field, by taking the keyboard from it.
    const bool asked = input_.modifiers().control && input_.pressed(Key::s);
    if (asked) ImGui::SetWindowFocus(nullptr);
    fill_display([&] {
        show_bar(scene);
        show_pane("##document", Rect::between({4, bar}, display - glm::vec2(4, line)), [&] {
            const FormLook look{.stored = &document_->stored(), .name_share = 0.25F};
            const auto change = show_form([&](IVisitor& v) { document_->visit(v); }, controls_, scene, status_, look);
            if (!change) return;
            const auto setter = [this](const Value& patch) { return [this, patch] { document_->apply(patch); }; };
            History::Step step{change->fields.empty() ? "the edit" : change->label(""), setter(change->after),
                               setter(change->before)};
            status_.say({});
            if (status_.attempt(step.redo)) history_.record(std::move(step));
        });
        ImGui::SetCursorScreenPos({8, display.y - line + 3});
        status_.show();
        if (std::exchange(save_due_, asked)) save(typed_path_);
        show_question(scene);
    });
}

void ToolView::show_bar(Scene& scene) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x * 0.45F);
    const bool entered = ImGui::InputTextWithHint("##path", "File", &typed_path_, ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if (show_button("Open") || entered) {
        leaving_ = Leaving::to_open;
        if (!document_->modified()) leave(scene);
    }
    ImGui::SameLine();
    if (show_button(typed_path_ == document_->path() ? "Save" : "Save as")) save(typed_path_);
    show_tip("Ctrl+S");
    ImGui::SameLine(0, 16);
    show_history_buttons(history_, input_, status_);
    ImGui::SameLine(0, 16);
    show_text(document_->modified() ? "Unsaved changes" : "", palette::accent);
}

void ToolView::show_question(Scene& scene) {
    if (leaving_ != Leaving::no && !ImGui::IsPopupOpen("##leaving")) ImGui::OpenPopup("##leaving");
    ImGui::SetNextWindowPos(to_gui(from_gui(ImGui::GetIO().DisplaySize) / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {16, 14});
    const bool open =
        ImGui::BeginPopupModal("##leaving", nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar);
    ImGui::PopStyleVar();
    if (!open) return;
    show_text(document_->path() + " has changes that are not saved.");
    ImGui::Spacing();
    if (show_button("Keep them")) {
        if (save(document_->path())) leave(scene);
        leaving_ = Leaving::no;
    }
    ImGui::SameLine();
    if (show_button("Discard them")) leave(scene);
    ImGui::SameLine();
    if (show_button("Cancel") || input_.pressed(Key::escape)) leaving_ = Leaving::no;
    if (leaving_ == Leaving::no) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void ToolView::leave(Scene& scene) {
    if (std::exchange(leaving_, Leaving::no) == Leaving::to_quit) return scene.states().quit();
    if (!status_.attempt([&] { document_->open(typed_path_); })) return;
    history_ = {};
    status_.say(typed_path_ + (document_->on_disk() ? " is open." : " is a new file."));
}

bool ToolView::save(const std::string& path) {
    status_.say("Saved " + path + ".");
    return status_.attempt([&] { document_->save(path); });
}

} // namespace septet::editor

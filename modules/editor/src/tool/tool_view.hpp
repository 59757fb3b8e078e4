#pragma once

#include "forms/form_view.hpp"
#include "forms/history.hpp"
#include "tool/document.hpp"

namespace septet::editor {

/// The window of a tool that `edit_file` has made.
class ToolView {
public:
    ToolView(const GuiInput& input, std::shared_ptr<Document> document);

    const Document& document() const { return *document_; }
    void show(Scene& scene);
    /// When the user closes the window: true if there is unsaved work, which the next frame asks about.
    bool defers_quit();

private:
    enum class Leaving : std::uint8_t { no, to_open, to_quit };

    void show_bar(Scene& scene);
    void show_question(Scene& scene);
    void leave(Scene& scene);
    bool save(const std::string& path);

    const GuiInput& input_;
    std::shared_ptr<Document> document_;
    Status status_;
    Controls controls_;
    History history_;
    std::string typed_path_;
    Leaving leaving_ = Leaving::no;
    bool save_due_ = false;
};

} // namespace septet::editor

#pragma once

#include "gui/tree.hpp"

#include <septet/engine/platform/window.hpp>

namespace septet::ui::detail {

/// Edits one line of text, which it keeps within `limit` characters and never cuts inside one.
class LineEditor {
public:
    /// The caret and the selection are first brought into the text, which the game may have changed.
    LineEditor(std::string& text, Editing& editing, int limit);

    /// It leaves the edits from `accept` on to the caller. The window is for its clipboard.
    void apply(const TextEdit& edit, IWindow& window);

private:
    std::size_t goal_of(Edit move) const;
    std::string_view selection() const;
    void replace_selection(std::string_view typed);

    std::string& text_;
    Editing& editing_;
    std::size_t limit_;
};

} // namespace septet::ui::detail

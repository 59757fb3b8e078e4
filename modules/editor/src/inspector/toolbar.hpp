#pragma once

#include "inspector/inspector_context.hpp"

namespace septet::editor {

/// The row along the top: pause, step, speed, the timeline, undo and writing back.
class Toolbar {
public:
    void show(InspectorContext& context);
    /// Whether clicks on the picture select, and do not go to the game.
    bool selecting() const { return selecting_; }

private:
    void show_timeline(InspectorContext& context, float width);

    bool selecting_ = true;
    std::optional<std::uint64_t> scrubbed_; ///< Where the timeline's handle is held.
    std::optional<bool> paused_before_;     ///< Set while the game follows it.
};

} // namespace septet::editor

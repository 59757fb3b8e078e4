#pragma once

#include <septet/engine/states/overlay.hpp>

#include <memory>

namespace septet::editor {

struct InspectorOptions {
    bool open = false; ///< Whether the inspector starts open. F1 opens and closes it.
};

/// Makes the inspector that `septet::run` puts over every game; docs/editor.md describes it. It creates no Dear ImGui
/// context until it has something to show. Destroy the inspector before the renderer that it has drawn with.
std::unique_ptr<IOverlay> create_inspector(const InspectorOptions& options = {});

} // namespace septet::editor

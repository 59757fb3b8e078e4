#pragma once

#include <septet/engine/states/overlay.hpp>

#include <memory>

namespace septet::editor {

struct InspectorOptions {
    bool open = false; ///< F1 opens and closes it.
};

/// The overlay that `septet::run` puts over every game; docs/editor.md describes it. Until it has something to show it
/// makes no Dear ImGui context and draws nothing. Destroy it before the renderer that it has drawn with.
std::unique_ptr<IOverlay> create_inspector(const InspectorOptions& options = {});

} // namespace septet::editor

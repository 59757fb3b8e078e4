#pragma once

#include "gui/gui.hpp"
#include "inspector/console_panel.hpp"
#include "inspector/debug_panel.hpp"
#include "inspector/details.hpp"
#include "inspector/entity_tree.hpp"
#include "inspector/game_pane.hpp"
#include "inspector/layout.hpp"
#include "inspector/timings.hpp"
#include "inspector/toolbar.hpp"

namespace septet::editor {

/// The open inspector: all of its panels. It keeps their state while it is closed.
class InspectorView {
public:
    InspectorView(Gui& gui, const Services& services);

    /// `drawn` is what the renderer has drawn for the game since the last frame.
    void show(IPlayback& playback, Scene& scene, IRenderer& renderer, const RenderStats& drawn, float seconds);
    /// Detaches from the game, which then pays nothing for the inspector.
    void close();

    /// Whether it is attached to the game, so that the switches for `debug_draw` apply.
    bool attached() const { return link_ != nullptr; }
    std::optional<GameView> game_view() const { return attached() ? game_.view() : std::nullopt; }
    bool gives_pointer_to_game() const { return !toolbar_.selecting() && game_.hovered(); }

private:
    void attach(Scene& scene, bool new_scene);
    void show_tabs();

    Gui& gui_;
    InspectorContext context_;
    Layout layout_;
    Toolbar toolbar_;
    EntityTree tree_;
    GamePane game_;
    Details details_;
    Timings timings_;
    DebugPanel debug_;
    ConsolePanel console_;
    std::shared_ptr<septet::detail::IDebugTool> link_;
    std::shared_ptr<std::vector<septet::detail::EventRecord>> events_;
    std::string event_search_;
};

} // namespace septet::editor

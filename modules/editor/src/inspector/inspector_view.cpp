#include "inspector/inspector_view.hpp"

#include <septet/engine/scene/tool_hooks.hpp>
#include <septet/engine/states/state_stack.hpp>

#include "inspector/lists.hpp"

namespace septet::editor {

InspectorView::InspectorView(Gui& gui, const Services& services)
    : gui_(gui), context_(gui.input()), debug_(services.debug_draw) {
    context_.status.say("F1 closes this. The keys still play the game.");
}

void InspectorView::close() {
    link_.reset();
    events_.reset();
    timings_.restart();
}

void InspectorView::attach(Scene& scene, bool new_scene) {
    // It owns nothing: the game holds it weakly, and so finds it gone once the inspector is closed.
    if (!link_) link_ = {std::make_shared<char>(), &debug_};
    if (new_scene || !events_) events_ = std::make_shared<std::vector<septet::detail::EventRecord>>();
    *scene.services().tool_link = {link_, &scene, events_};
}

void InspectorView::show(IPlayback& playback, Scene& scene, IRenderer& renderer, const RenderStats& drawn,
                         float seconds) {
    const auto draw_game = [this, &playback, &renderer] {
        playback.states().render(renderer, {.target = game_.view()->target, .debug_draw = true});
    };
    const bool was_attached = attached();
    const bool new_scene = context_.begin_frame(playback, scene, draw_game);
    attach(scene, new_scene);
    timings_.sample(*scene.services().profiler, drawn, seconds);

    fill_display([&] {
        toolbar_.show(context_);
        const Panes panes = layout_.arrange();
        const bool blank = game_.arrange(renderer, std::as_const(scene).singleton<Screen>(), panes.game, gui_.scale());
        // The game has not been drawn into the pane, or not with this inspector's switches.
        if (blank || new_scene || !was_attached) draw_game();

        // The fields come first, so that a click elsewhere commits what was typed before it selects something else.
        show_pane("##details", panes.details, [&] { details_.show(context_); });
        show_pane("##tree", panes.tree, [&] {
            if (ImGui::BeginChild("##list", {0, -ImGui::GetFrameHeightWithSpacing()})) tree_.show(context_);
            ImGui::EndChild();
            game_.show_spawn_button(context_);
        });
        show_pane("##tabs", panes.tabs, [&] { show_tabs(); });
        game_.show(context_, toolbar_.selecting());
        ImGui::SetCursorScreenPos(to_gui(panes.status));
        context_.status.show();
    });
}

void InspectorView::show_tabs() {
    if (!ImGui::BeginTabBar("##tabs")) return;
    const Scene& scene = context_.scene();
    show_tab("Systems", [&] { timings_.show_systems(context_); });
    show_tab("Frame", [&] { timings_.show_graph(context_); });
    show_tab("Pools", [&] { show_pools(scene); });
    show_tab("Routines", [&] { show_routines(context_); });
    show_tab("Events", [&] { show_events(*events_, event_search_); });
    show_tab("Debug", [&] { debug_.show(context_); });
    show_tab("Tuned", [&] { show_tunings(context_); });
    if (scene.singleton<ToolHooks>().console.enter) show_tab("Console", [&] { console_.show(context_); });
    ImGui::EndTabBar();
}

} // namespace septet::editor

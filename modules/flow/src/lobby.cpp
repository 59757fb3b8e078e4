#include <septet/flow/lobby.hpp>

#include <septet/engine/routines/waits.hpp>
#include <septet/engine/states/match.hpp>
#include <septet/ui/gui.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/painter.hpp>
#include <septet/ui/ui_bundle.hpp>

#include <fmt/format.h>

namespace septet::flow {
namespace {

constexpr float lobby_width = 190;

/// Scene component. The network is only looked at while drawing, so the steps of a lobby replay like any others.
struct LobbyForm {
    int extra_players = 0; ///< Beyond two.
    std::string code;
    bool in_room = false;
};

void build_lobby_form(ui::Gui& gui, Scene& scene, int most_players) {
    auto& form = scene.singleton<LobbyForm>();
    gui.panel({.width = lobby_width * ui::unit_of(scene)}, [&] {
        gui.title("Play online");
        std::vector<std::string> counts;
        for (int count = 2; count <= most_players; ++count) counts.push_back(std::to_string(count));
        if (counts.size() > 1) gui.drop_down("Players", form.extra_players, counts);
        if (gui.button("Open a room", {.focus = true})) {
            lobby(scene).host(2 + form.extra_players);
            form.in_room = true;
        }
        gui.separator();
        const bool entered = gui.text_field("Room code", form.code, {.limit = 400}).entered;
        if ((gui.button("Join", {.enabled = !form.code.empty()}) || entered) && !form.code.empty()) {
            lobby(scene).join(form.code);
            form.in_room = true;
        }
        gui.separator();
        if (gui.button("Back") || gui.cancelled()) gui.close();
    });
}

void build_lobby_room(ui::Gui& gui, Scene& scene) {
    const ui::Style below{.anchor = ui::Anchor::bottom, .margin = glm::vec2(20 * ui::unit_of(scene)), .focus = true};
    if (!gui.button("Leave", below) && !gui.cancelled()) return;
    lobby(scene).leave();
    scene.singleton<LobbyForm>().in_room = false;
}

void draw_lobby(const Scene& scene, RenderContext& context) {
    ui::Painter paint(scene, context);
    paint.fill(paint.screen(), colors::black.faded(0.6F));
    if (!scene.singleton<LobbyForm>().in_room) return;

    using Stage = LobbyStatus::Stage;
    const LobbyStatus status = lobby(scene).status();
    const float unit = ui::unit_of(scene);
    const bool waiting = status.stage == Stage::waiting;
    const std::string heading = waiting                         ? status.code
                                : status.stage == Stage::failed ? ui::translate(scene, "No match")
                                                                : ui::translate(scene, "Connecting");
    const std::string rest = waiting
                                 ? fmt::format("{}\n{} {} / {}", ui::translate(scene, "Give your friends this code."),
                                               ui::translate(scene, "Players:"), status.players, status.seats)
                                 : status.problem;
    const ui::TextLayout large =
        ui::lay_out(scene, heading, {.anchor = ui::Anchor::top, .color = paint.theme().accent, .scale = 2});
    const ui::TextLayout small =
        ui::lay_out(scene, rest, {.anchor = ui::Anchor::top, .width = (lobby_width + 60) * unit});
    const float padding = 8 * unit;
    const glm::vec2 size(glm::max(large.size.x, small.size.x), large.size.y + padding / 2 + small.size.y);
    const glm::vec2 top = paint.screen().center() - glm::vec2(0, size.y / 2 + 2 * padding);
    paint.panel(Rect{top - glm::vec2(size.x / 2, 0), size}.grown(glm::vec2(padding)));
    paint.text(large, top);
    paint.text(small, top + glm::vec2(0, large.size.y + padding / 2));
}

Routine run_lobby(Scene& scene, int most_players) {
    scene.add_bundle<ui::UiBundle>();
    scene.add_system("Lobby", Pass::render, draw_lobby);
    const auto build = [&](ui::Gui& gui) {
        scene.singleton<LobbyForm>().in_room ? build_lobby_room(gui, scene)
                                             : build_lobby_form(gui, scene, most_players);
    };
    while (ui::show(scene, "Lobby", build)) co_await next_frame();
}

} // namespace

Routine lobby_screen(Scene& scene, int most_players) {
    if (most_players < 2 || most_players > septet::detail::max_match_players)
        throw Error(
            fmt::format("a lobby is for 2 to {} players, not {}", septet::detail::max_match_players, most_players));
    const StateSetup setup = [most_players](Scene& overlay) { return run_lobby(overlay, most_players); };
    StateHandle shown = scene.states().push(setup);
    co_await shown;
}

Entry online_entry(std::string label, int most_players) {
    return {.label = std::move(label),
            .run = [most_players](Scene& screen, Scene&) { return lobby_screen(screen, most_players); },
            .offered = [](const Scene& game) { return online_players(game) == 0; }};
}

} // namespace septet::flow
